// What stands on the ground. A green obstacle is drawn as a tree, and any other as a roof.

import { cssOf, mix, pixelOf, type Rgb } from './colours';
import { cellAt, type Landscape, type Patch, shade, sunlight } from './landscape';

const finestFlatLevel = 2;
const widestSlope = 8;

function colourAt(land: Landscape, x: number, z: number): Rgb | null {
  const cell = cellAt(land, x, z);
  const isInside = x >= 0 && z >= 0 && x < land.width && z < land.depth;
  return isInside && land.obstacles[cell] > 0 ? land.obstacleColours[land.kinds[cell]] : null;
}

const isGreen = ([red, green, blue]: Rgb) => green > red + 12 && green > blue + 12;

/** Those just outside the patch too, whose crowns and shadows reach into it. */
function eachObstacle(land: Landscape, patch: Patch, visit: (x: number, z: number, colour: Rgb) => void): void {
  const cells = patch.size / patch.level;
  for (let z = patch.north - 2; z < patch.north + cells + 2; ++z) {
    for (let x = patch.west - 2; x < patch.west + cells + 2; ++x) {
      const colour = colourAt(land, x, z);
      if (colour) {
        visit(x, z, colour);
      }
    }
  }
}

/** From afar an obstacle is only a dark spot. */
function paintSpots(land: Landscape, { pixels, size, level, west, north }: Patch): void {
  for (let index = 0; index < pixels.length; ++index) {
    const colour = colourAt(land, west + Math.floor((index % size) / level), north + Math.floor(index / size / level));
    if (colour) {
      pixels[index] = pixelOf(colour[0] * 0.85, colour[1] * 0.85, colour[2] * 0.85);
    }
  }
}

function paintCell(patch: Patch, x: number, z: number, paint: (across: number, down: number, old: number) => number) {
  const { pixels, size, level } = patch;
  const left = Math.floor((x - patch.west) * level);
  const top = Math.floor((z - patch.north) * level);
  for (let row = Math.max(top, 0); row < Math.min(top + level, size); ++row) {
    for (let column = Math.max(left, 0); column < Math.min(left + level, size); ++column) {
      pixels[row * size + column] = paint(column - left, row - top, pixels[row * size + column]);
    }
  }
}

const shadowed = (pixel: number) => pixel - ((pixel >>> 2) & 0x3f3f3f);

// A pixel lies on the slope that runs down to the nearest eaves.
function paintRoof(land: Landscape, patch: Patch, x: number, z: number, colour: Rgb): void {
  const pixelsBeyond = (east: number, south: number) => {
    let cells = 0;
    while (cells < widestSlope && colourAt(land, x + east * (cells + 1), z + south * (cells + 1))) {
      ++cells;
    }
    return cells * patch.level;
  };
  const last = patch.level - 1;
  const [north, south, west, east] = [pixelsBeyond(0, -1), pixelsBeyond(0, 1), pixelsBeyond(-1, 0), pixelsBeyond(1, 0)];
  const lit = (glow: Rgb, share: number) => pixelOf(...mix(colour, glow, share));
  const slopes = [lit(sunlight, 0.22), lit(shade, 0.22), lit(sunlight, 0.1), lit(shade, 0.38)];
  paintCell(patch, x, z, (across, down) => {
    const toEaves = [north + down, south + last - down, west + across, east + last - across];
    return slopes[toEaves.indexOf(Math.min(...toEaves))];
  });
}

export function paintBuildings(land: Landscape, patch: Patch): void {
  if (patch.level <= finestFlatLevel) {
    paintSpots(land, patch);
    return;
  }
  eachObstacle(land, patch, (x, z, colour) => {
    if (!isGreen(colour)) {
      paintCell(patch, x + 0.35, z + 0.35, (_across, _down, old) => shadowed(old));
      paintRoof(land, patch, x, z, colour);
    }
  });
}

export function drawTrees(context: CanvasRenderingContext2D, land: Landscape, patch: Patch): void {
  if (patch.level <= finestFlatLevel) {
    return;
  }
  eachObstacle(land, patch, (x, z, colour) => {
    if (!isGreen(colour)) {
      return;
    }
    const variety = ((x * 7 + z * 13 + (x ^ z)) % 4) / 3;
    const radius = patch.level * (0.7 + 0.3 * variety);
    const leaves = mix(colour, sunlight, 0.08 * (1 - variety));
    const disc = (style: string, share: number, towardsSun: number) => {
      const at = (cell: number) => (cell + 0.5) * patch.level - towardsSun * radius;
      context.fillStyle = style;
      context.beginPath();
      context.arc(at(x - patch.west), at(z - patch.north), share * radius, 0, 2 * Math.PI);
      context.fill();
    };
    disc(cssOf(shade, 0.3), 1, -0.35);
    disc(cssOf(mix(leaves, shade, 0.25)), 1, 0);
    disc(cssOf(leaves), 0.8, 0.12);
    disc(cssOf(mix(leaves, sunlight, 0.1)), 0.45, 0.3);
  });
}
