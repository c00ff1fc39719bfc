// Each behaviour's cost over the last half minute of play, gathered whichever tab is open.

import { Store } from '../store';
import { shown } from '../world/feed';
import { rowsOf } from './figures';

const sampleMs = 500;
const mostSamples = 60;

/** By the behaviour's name, in nanoseconds, the latest last. */
export const trends = new Store(new Map<string, number[]>());

let sampledAt = 0;
let groundVersion = -1;

shown.subscribe(() => {
  const { scene, frame } = shown.get()!;
  if (scene.groundVersion !== groundVersion) {
    groundVersion = scene.groundVersion;
    trends.set(new Map());
  }
  if (frame.playing && performance.now() - sampledAt >= sampleMs) {
    sampledAt = performance.now();
    const longer = rowsOf(scene, frame.costs).map(({ name, thinkNs }) => {
      const samples = [...(trends.get().get(name) ?? []), ...(thinkNs === null ? [] : [thinkNs])];
      return [name, samples.slice(-mostSamples)] as const;
    });
    trends.set(new Map(longer));
  }
});
