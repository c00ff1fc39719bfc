// The ground is painted in tiles, as sharp as the zoom needs, and only where it is looked at.

import { clamp } from '../../format';
import type { Stage } from '../moment';
import type { Camera } from './camera';
import { type Landscape, landscapeOf } from './landscape';
import { drawTrees, paintBuildings } from './obstacles';
import { paintRelief } from './relief';

const tileSize = 256;
const finestLevel = 64;
const mostTiles = 400;
const paintingMsPerFrame = 10;

interface Tile {
  level: number;
  column: number;
  row: number;
}

const keyOf = ({ level, column, row }: Tile) => `${level} ${column} ${row}`;

/** Level ground has nothing else by which to see that the view moves. */
function drawGrid(context: CanvasRenderingContext2D): void {
  context.globalCompositeOperation = 'source-atop';
  context.fillStyle = '#ffffff14';
  for (let at = 0; at < tileSize; at += finestLevel) {
    context.fillRect(at, 0, 1.5, tileSize);
    context.fillRect(0, at, tileSize, 1.5);
  }
  context.globalCompositeOperation = 'source-over';
}

export class GroundTiles {
  private readonly land: Landscape;
  /** The level at which one tile holds the whole map. */
  private readonly coarsestLevel: number;
  /** The least recently drawn first. */
  private readonly images = new Map<string, HTMLCanvasElement>();

  constructor(stage: Stage) {
    this.land = landscapeOf(stage);
    const fitting = tileSize / Math.max(this.land.width, this.land.depth);
    this.coarsestLevel = Math.min(2 ** Math.floor(Math.log2(fitting)), finestLevel);
  }

  /** In the canvas's own pixels. Gives false if time ran out, so that coarser tiles had to stand in for some. */
  draw(context: CanvasRenderingContext2D, camera: Camera, density: number): boolean {
    const deadline = performance.now() + paintingMsPerFrame;
    const level = clamp(2 ** Math.ceil(Math.log2(camera.zoom * density) - 0.2), this.coarsestLevel, finestLevel);
    const cells = tileSize / level;
    const first = camera.placeAt(0, 0);
    const last = camera.placeAt(camera.width, camera.height);
    const edgeX = (column: number) => Math.round(camera.screenX(column * cells) * density);
    const edgeY = (row: number) => Math.round(camera.screenY(row * cells) * density);

    let isSharp = true;
    const firstColumn = Math.max(Math.floor(first.x / cells), 0);
    for (let row = Math.max(Math.floor(first.z / cells), 0); row * cells < Math.min(last.z, this.land.depth); ++row) {
      for (let column = firstColumn; column * cells < Math.min(last.x, this.land.width); ++column) {
        const source = performance.now() < deadline ? { level, column, row } : this.atHand({ level, column, row });
        const part = (tileSize * source.level) / level;
        const [left, top] = [edgeX(column), edgeY(row)];
        context.drawImage(
          this.imageOf(source),
          ...([(column * part) % tileSize, (row * part) % tileSize, part, part] as const),
          ...([left, top, edgeX(column + 1) - left, edgeY(row + 1) - top] as const),
        );
        isSharp &&= source.level === level;
      }
    }
    return isSharp;
  }

  /** The tile itself if it is painted, or else the finest painted one that covers it. */
  private atHand(tile: Tile): Tile {
    return this.images.has(keyOf(tile)) || tile.level <= this.coarsestLevel
      ? tile
      : this.atHand({ level: tile.level / 2, column: tile.column >> 1, row: tile.row >> 1 });
  }

  private imageOf(tile: Tile): HTMLCanvasElement {
    const key = keyOf(tile);
    const image = this.images.get(key) ?? this.paint(tile);
    this.images.delete(key);
    this.images.set(key, image);
    if (this.images.size > mostTiles) {
      this.images.delete(this.images.keys().next().value!);
    }
    return image;
  }

  private paint({ level, column, row }: Tile): HTMLCanvasElement {
    const data = new ImageData(tileSize, tileSize);
    const cells = tileSize / level;
    const pixels = new Uint32Array(data.data.buffer);
    const patch = { pixels, size: tileSize, level, west: column * cells, north: row * cells };
    paintRelief(this.land, patch);
    paintBuildings(this.land, patch);

    const canvas = Object.assign(document.createElement('canvas'), { width: tileSize, height: tileSize });
    const context = canvas.getContext('2d')!;
    context.putImageData(data, 0, 0);
    if (this.land.isLevel) {
      drawGrid(context);
    }
    drawTrees(context, this.land, patch);
    return canvas;
  }
}
