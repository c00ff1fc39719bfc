// The bare ground: its kinds, lit from the north-west.

import { pixelOf } from './colours';
import { cellAt, type Landscape, type Patch, shade, sunlight, tints } from './landscape';

const underObstacle = 256;
const kindShare = 0.8;

/** Of the patch's cells, with one more all round. */
interface Samples {
  side: number;
  hasGround: Uint8Array;
  /** From 0 to 255. */
  heights: Float32Array;
  /** Towards sunlight if positive, or else towards shade. */
  lights: Float32Array;
  kinds: Uint16Array;
}

function lightOf(eastSlope: number, southSlope: number): number {
  const level = Math.SQRT1_2;
  const light = (0.5 * (eastSlope + southSlope) + level) / Math.sqrt(eastSlope ** 2 + southSlope ** 2 + 1) - level;
  return light > 0 ? 0.8 * light : Math.max(0.85 * light, -0.75);
}

function samplesOf(land: Landscape, { size, level, west, north }: Patch): Samples {
  const stride = Math.max(1, 1 / level);
  const side = size / Math.max(1, level) + 2;
  const count = side * side;
  const samples = {
    side,
    hasGround: new Uint8Array(count),
    heights: new Float32Array(count),
    lights: new Float32Array(count),
    kinds: new Uint16Array(count),
  };
  const steepness = land.peak / land.span / (2 * stride);
  for (let index = 0; index < count; ++index) {
    const x = west + ((index % side) - 1) * stride;
    const z = north + (Math.floor(index / side) - 1) * stride;
    const cell = cellAt(land, x, z);
    const east = land.heights[cellAt(land, x + stride, z)] - land.heights[cellAt(land, x - stride, z)];
    const south = land.heights[cellAt(land, x, z + stride)] - land.heights[cellAt(land, x, z - stride)];
    samples.hasGround[index] = x < land.width && z < land.depth && !Number.isNaN(land.heights[cell]) ? 1 : 0;
    samples.heights[index] = (255 * (land.heights[cell] - land.lowest)) / land.span || 0;
    samples.lights[index] = lightOf(east * steepness || 0, south * steepness || 0);
    samples.kinds[index] = land.obstacles[cell] > 0 ? underObstacle : land.kinds[cell];
  }
  return samples;
}

/** For each pixel across a cell: the say of the cell before, of its own, and of the next. They add up to 1. */
function saysAcross(pixels: number): Float32Array[] {
  return Array.from({ length: pixels }, (_, pixel) => {
    const offset = (pixel + 0.5) / pixels - 0.5;
    return Float32Array.of((0.5 - offset) ** 2 / 2, 0.75 - offset ** 2, (0.5 + offset) ** 2 / 2);
  });
}

const votes = new Float32Array(underObstacle + 1);

// The nine cells around the pixel vote, so that the borders between kinds are smooth and yet sharp.
function groundPixel(land: Landscape, samples: Samples, middle: number, across: Float32Array, down: Float32Array) {
  const { side, heights, lights, kinds } = samples;
  let height = 0;
  let light = 0;
  for (let row = 0; row < 3; ++row) {
    for (let column = 0; column < 3; ++column) {
      const sample = middle + (row - 1) * side + column - 1;
      const say = across[column] * down[row];
      height += say * heights[sample];
      light += say * lights[sample];
      votes[kinds[sample]] += say;
    }
  }
  votes[underObstacle] = 0;

  const tint = tints[height | 0];
  let red = 0;
  let green = 0;
  let blue = 0;
  let total = 0;
  for (let row = -side; row <= side; row += side) {
    for (let sample = middle + row - 1; sample <= middle + row + 1; ++sample) {
      const vote = votes[kinds[sample]];
      if (vote > 0) {
        const colour = land.colours[kinds[sample]] ?? tint;
        const squared = vote * vote;
        const weight = squared * squared * squared * squared * squared * squared;
        red += weight * colour[0];
        green += weight * colour[1];
        blue += weight * colour[2];
        total += weight;
        votes[kinds[sample]] = 0;
      }
    }
  }

  const glow = light > 0 ? sunlight : shade;
  const ofGlow = Math.abs(light);
  const ofKinds = total > 0 ? ((1 - ofGlow) * kindShare) / total : 0;
  const ofTint = 1 - ofGlow - ofKinds * total;
  return pixelOf(
    ofKinds * red + ofTint * tint[0] + ofGlow * glow[0],
    ofKinds * green + ofTint * tint[1] + ofGlow * glow[1],
    ofKinds * blue + ofTint * tint[2] + ofGlow * glow[2],
  );
}

export function paintRelief(land: Landscape, patch: Patch): void {
  const samples = samplesOf(land, patch);
  const perSample = Math.max(1, patch.level);
  const says = saysAcross(perSample);
  for (let row = 0; row < patch.size; ++row) {
    const first = (Math.floor(row / perSample) + 1) * samples.side + 1;
    for (let column = 0; column < patch.size; ++column) {
      const middle = first + Math.floor(column / perSample);
      if (samples.hasGround[middle]) {
        const pixel = groundPixel(land, samples, middle, says[column % perSample], says[row % perSample]);
        patch.pixels[row * patch.size + column] = pixel;
      }
    }
  }
}
