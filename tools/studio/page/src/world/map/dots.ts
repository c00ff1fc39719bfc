// Thousands of NPCs, as dots written straight into pixels: without a GPU, a canvas takes many times as long to fill
// that many circles.

import { clamp } from '../../format';
import { backdrop, ink, mix, pixelOf, rgbOf } from './colours';
import type { Sheet } from './sheet';

export interface Batch {
  colour: string;
  /** Indices into the crowd. */
  members: number[];
}

/** A dot with a dark rim: its pixels, and where each lies from the dot's middle. */
function stampOf(colour: string, radius: number, rim: number, rowLength: number) {
  const [inside, outside] = [rgbOf(colour), rgbOf(ink)];
  const reach = Math.ceil(radius + rim);
  const offsets = [];
  const pixels = [];
  for (let down = -reach; down <= reach; ++down) {
    for (let across = -reach; across <= reach; ++across) {
      const beyond = Math.hypot(across, down) - radius;
      const cover = clamp(rim + 0.5 - beyond, 0, 1);
      if (cover > 0.25) {
        offsets.push(down * rowLength + across);
        pixels.push(pixelOf(...mix(inside, outside, clamp(beyond + 0.5, 0, 1)), 255 * cover));
      }
    }
  }
  return { reach, offsets: Int32Array.from(offsets), pixels: Uint32Array.from(pixels) };
}

let image = new ImageData(1, 1);

/** It replaces all that the canvas holds. `veil`, from 0 to 1, dims the ground, so that small dots stand out. */
export function drawDots({ context, camera, motion, density }: Sheet, batches: Batch[], veil: number): void {
  const { width, height } = context.canvas;
  if (image.width !== width || image.height !== height) {
    image = new ImageData(width, height);
  }
  const screen = new Uint32Array(image.data.buffer).fill(pixelOf(...rgbOf(backdrop), 255 * veil));
  const radius = Math.min(0.9 + 0.42 * camera.zoom, 8) * density;
  for (const { colour, members } of batches) {
    const { reach, offsets, pixels } = stampOf(colour, radius, 0.6 * density, width);
    for (const index of members) {
      const x = Math.floor(camera.screenX(motion.x[index]) * density);
      const y = Math.floor(camera.screenY(motion.z[index]) * density);
      if (x >= reach && y >= reach && x < width - reach && y < height - reach) {
        const middle = y * width + x;
        for (let pixel = 0; pixel < pixels.length; ++pixel) {
          screen[middle + offsets[pixel]] = pixels[pixel];
        }
      }
    }
  }
  context.putImageData(image, 0, 0);
}
