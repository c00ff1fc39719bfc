// The floors of a world that has no map, as told by the heights at which NPCs stand or walk on the level.

import { Store } from '../../store';

/** In world units: a floor has room for someone to stand under the next. */
const leastGap = 2.1;
const mostFloors = 12;
const level = 0.01;

/** Their heights, from the lowest. */
export const floors = new Store<number[]>([]);

/** The height of the one that is looked at, or null for all. */
export const chosenFloor = new Store<number | null>(null);

/** The index of the nearest. */
export function floorAt(heights: number[], y: number): number {
  let floor = 0;
  while (floor + 1 < heights.length && y > (heights[floor] + heights[floor + 1]) / 2) {
    ++floor;
  }
  return floor;
}

/** The height of the one whose plan is drawn. */
export const floorInView = (): number => chosenFloor.get() ?? floors.get().at(-1) ?? 0;

export function isOnChosenFloor(y: number): boolean {
  const chosen = chosenFloor.get();
  return chosen === null || floorAt(floors.get(), y) === floorAt(floors.get(), chosen);
}

export class FloorFinder {
  /** How often someone was seen at each height, in tenths of a unit. */
  private readonly sightings = new Map<number, number>();
  private last: { tick: number; y: Float32Array } | null = null;
  private found: number[] = [];

  /** Gives the floors so far, and the same array while they stay the same. */
  see(tick: number, y: Float32Array): number[] {
    const before = this.last?.y ?? y;
    if (tick !== this.last?.tick) {
      y.forEach((height, index) => {
        if (Math.abs(height - before[index]) < level) {
          const tenths = Math.round(10 * height);
          this.sightings.set(tenths, (this.sightings.get(tenths) ?? 0) + 1);
        }
      });
      this.last = { tick, y };
      const heights = this.commonest();
      this.found = heights.join() === this.found.join() ? this.found : heights;
    }
    return this.found;
  }

  private commonest(): number[] {
    const heights: number[] = [];
    for (const [tenths] of [...this.sightings].sort((first, second) => second[1] - first[1])) {
      if (heights.length < mostFloors && heights.every((height) => Math.abs(height - tenths / 10) >= leastGap)) {
        heights.push(tenths / 10);
      }
    }
    return heights.sort((first, second) => first - second);
  }
}
