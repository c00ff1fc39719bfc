// What the ground is painted with: the style of `ebertan run --picture`, at dusk, so that NPCs stand out.

import { clamp } from '../../format';
import type { Ground, Stage } from '../moment';
import { mix, type Rgb, rgbOf } from './colours';

export const sunlight: Rgb = [255, 246, 214];
export const shade: Rgb = [16, 22, 38];

export interface Landscape extends Ground {
  lowest: number;
  span: number;
  isLevel: boolean;
  /** How many cells high the span is drawn. */
  peak: number;
  /** For each kind; null leaves it to the tint of its height. */
  colours: (Rgb | null)[];
  obstacleColours: Rgb[];
}

/** A square of pixels. At a `level` below 1, a pixel stands for several cells. */
export interface Patch {
  pixels: Uint32Array;
  size: number;
  /** Pixels to a cell: a power of two. */
  level: number;
  /** The cell in its top left corner. */
  west: number;
  north: number;
}

const atDusk = (hex: string) => mix(rgbOf(hex), shade, 0.3);

const ramp = ['#47745a', '#668c60', '#8c9c6c', '#a09472', '#968a84', '#c4c4c4'].map(atDusk);
const spares = ['#4c84b8', '#9c9088', '#2f6b45', '#d0b468', '#a070a8', '#58b0a8'];
const masonry = atDusk('#6f747e');

/** For heights from 0 to 255. */
export const tints = Array.from({ length: 256 }, (_, height) => {
  const place = (height / 256) * (ramp.length - 1);
  return mix(ramp[Math.floor(place)], ramp[Math.floor(place) + 1], place % 1);
});

export function landscapeOf({ scene, ground }: Stage): Landscape {
  let lowest = Infinity;
  let highest = -Infinity;
  const openCells = new Uint32Array(256);
  ground.heights.forEach((height, cell) => {
    lowest = height < lowest ? height : lowest;
    highest = height > highest ? height : highest;
    openCells[ground.kinds[cell]] += ground.obstacles[cell] > 0 ? 0 : 1;
  });

  const uncoloured = scene.kinds.map(({ colour }, kind) => (colour === null ? openCells[kind] : -1));
  const commonest = uncoloured.indexOf(Math.max(...uncoloured));
  const colours = scene.kinds.map(({ colour }, kind) =>
    colour === null && kind === commonest ? null : atDusk(colour ?? spares[kind % spares.length]),
  );
  const span = highest > lowest ? highest - lowest : 1;
  const breadth = Math.max(ground.width, ground.depth);
  return {
    ...ground,
    lowest,
    span,
    isLevel: highest === lowest,
    peak: clamp(span / scene.cellSize, breadth / 64, breadth / 8),
    colours,
    obstacleColours: colours.map((colour, kind) => (openCells[kind] === 0 && colour ? colour : masonry)),
  };
}

/** Beyond an edge it gives the cell at that edge. */
export function cellAt({ width, depth }: Ground, x: number, z: number): number {
  return clamp(z, 0, depth - 1) * width + clamp(x, 0, width - 1);
}
