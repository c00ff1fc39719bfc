// What stands in for the ground of a world that has no map: a grid, over the area where anyone has been; and the
// game's level, if it has given that.

import type { Crowd, Moment } from '../moment';
import type { Area, Camera } from './camera';
import { floorInView } from './floors';
import { Level } from './level';

/** The area grows by so many cells at a time, so that the view seldom jumps. */
const block = 16;
const margin = 2;
const leastPixelsBetweenLines = 48;

function spanOver(places: Float32Array, known: [number, number] | null): [number, number] {
  let [first, end] = known ?? [Infinity, -Infinity];
  for (const place of places) {
    first = Math.min(first, Math.floor((place - margin) / block) * block);
    end = Math.max(end, Math.ceil((place + margin) / block) * block);
  }
  return [first, end];
}

export class OpenGround {
  private across: [number, number] | null = null;
  private down: [number, number] | null = null;
  private readonly level: Level | null = null;

  constructor(moment?: Moment) {
    if (moment && moment.ground.triangles.length > 0) {
      this.level = new Level(moment.ground.triangles, moment.scene.cellSize);
      this.cover(this.level.corners());
    }
  }

  /** Gives the area of this crowd and of all before it. */
  cover({ x, z }: Pick<Crowd, 'x' | 'z'>): Area {
    if (x.length > 0) {
      this.across = spanOver(x, this.across);
      this.down = spanOver(z, this.down);
    }
    const [west, east] = this.across ?? [-block, block];
    const [north, south] = this.down ?? [-block, block];
    return { west, north, width: east - west, depth: south - north };
  }

  /** As `GroundTiles.draw`. */
  draw(context: CanvasRenderingContext2D, camera: Camera, density: number): boolean {
    const { width, height } = context.canvas;
    const cells = 2 ** Math.max(Math.ceil(Math.log2(leastPixelsBetweenLines / camera.zoom)), 0);
    const first = camera.placeAt(0, 0);
    const last = camera.placeAt(camera.width, camera.height);
    context.fillStyle = '#232a30';
    context.fillRect(0, 0, width, height);
    context.fillStyle = '#313a42';
    for (let column = Math.ceil(first.x / cells); column * cells < last.x; ++column) {
      context.fillRect(Math.round(camera.screenX(column * cells) * density), 0, density, height);
    }
    for (let row = Math.ceil(first.z / cells); row * cells < last.z; ++row) {
      context.fillRect(0, Math.round(camera.screenY(row * cells) * density), width, density);
    }
    this.level?.draw(context, camera, density, floorInView());
    return true;
  }
}
