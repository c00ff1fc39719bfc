// From the server's bytes to what is drawn and counted.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { byKind, rowsOf } from '../src/cost/figures';
import { clock, duration, figure, memory } from '../src/format';
import type { Frame, Scene } from '../src/protocol';
import { censusOf } from '../src/world/colouring';
import { floorAt, FloorFinder } from '../src/world/map/floors';
import { Motion } from '../src/world/map/motion';
import { type Moment, readFrame, readGround, stateAt } from '../src/world/moment';

const scene = {
  tickRate: 30,
  width: 3,
  depth: 1,
  behaviours: [
    { name: 'watch.lua', kind: 'lua', states: ['Wait', 'Fight'] },
    { name: 'GuardFSM', kind: 'plugin', states: ['Fight', 'Return'] },
    { name: 'BeastFSM', kind: 'plugin', states: ['Graze'] },
  ],
  npcs: [
    { side: 7, behaviour: 0 },
    { side: 2, behaviour: 1 },
    { side: 7, behaviour: 1 },
  ],
} as Scene;

/** As protocol/ lays it out. */
function frameBytes(frame: Partial<Frame>, x: number[]): ArrayBuffer {
  const json = Buffer.from(JSON.stringify({ npcCount: 3, missiles: [], ...frame }));
  const padding = Buffer.from(' '.repeat((4 - (json.length % 4)) % 4));
  const parts = [
    Uint32Array.of(json.length + padding.length),
    Uint8Array.from([...json, ...padding]),
    Float32Array.of(...x, 4.5, 5.5, 6.5, 0, 90, 270),
    Uint16Array.of(1, 0, 1),
    Uint8Array.of(255, 1, 0),
    Uint8Array.of(0, 0, 1),
    Float32Array.of(0, 4, -2),
  ];
  return Uint8Array.from(parts.flatMap(({ buffer }) => [...new Uint8Array(buffer)])).buffer;
}

const momentOf = (frame: Partial<Frame>, x = [1, 2, 3]) => ({ scene, ...readFrame(frameBytes(frame, x)) }) as Moment;

void test('a frame is read whole, whatever the length of its text', () => {
  for (const story of ['', 'a', 'ab', 'abc', 'Žofie 🐺']) {
    const { frame, crowd } = momentOf({ story });
    assert.equal(frame.story, story);
    assert.deepEqual(crowd, {
      x: Float32Array.of(1, 2, 3),
      z: Float32Array.of(4.5, 5.5, 6.5),
      heading: Float32Array.of(0, 90, 270),
      state: Uint16Array.of(1, 0, 1),
      health: Uint8Array.of(255, 1, 0),
      faulted: Uint8Array.of(0, 0, 1),
      y: Float32Array.of(0, 4, -2),
    });
  }
});

void test('the ground is read as heights, obstacles and kinds', () => {
  const floats = new Uint8Array(Float32Array.of(1, NaN, 3, 0, 0, 6).buffer);
  const { heights, obstacles, kinds } = readGround(Uint8Array.of(...floats, 2, 0, 9).buffer, scene);
  assert.deepEqual([...heights, ...obstacles, ...kinds], [1, NaN, 3, 0, 0, 6, 2, 0, 9]);
});

void test('states of one name are one group, and the dead are not counted', () => {
  const moment = momentOf({});
  const census = (mode: 'Side' | 'State') => censusOf(moment, mode).map(({ label, living }) => `${label}: ${living}`);
  assert.deepEqual(census('State'), ['Wait: 0', 'Fight: 2', 'Return: 0']);
  assert.deepEqual(census('Side'), ['Side 2: 1', 'Side 7: 1']);
  assert.deepEqual([stateAt(moment, 0), stateAt(moment, 2)], ['Fight', 'dead']);
});

void test('a walker glides between frames, but a respawn or a pause jumps', () => {
  const motion = new Motion();
  const show = (tick: number, playing: boolean, x: number[], atMs: number) => {
    motion.aim(momentOf({ tick, playing }, x), atMs);
    return motion.advance(atMs + 10);
  };
  show(0, false, [1, 2, 3], 0);
  assert.equal(show(1, true, [2, 2, 300], 33), true);
  assert.ok(motion.x[0] > 1 && motion.x[0] < 2);
  assert.equal(motion.x[2], 300);
  assert.equal(show(2, false, [2.5, 2, 300], 66), false);
  assert.equal(motion.x[0], 2.5);
});

void test('floors are found where NPCs stay on the level, and not on the stairs between them', () => {
  const finder = new FloorFinder();
  assert.deepEqual(finder.see(0, Float32Array.of(0, 0.2, -4)), [-4, 0]);
  for (let tick = 1; tick <= 8; ++tick) {
    assert.deepEqual(finder.see(tick, Float32Array.of(0, tick / 2, -4)), [-4, 0]);
  }
  const floors = finder.see(9, Float32Array.of(0, 4, -4));
  assert.deepEqual(floors, [-4, 0, 4]);
  assert.deepEqual(
    [-9, 1.9, 2.1, 9].map((y) => floorAt(floors, y)),
    [0, 1, 2, 2],
  );
});

void test('plugins are listed first, and a kind’s cost is the mean of its NPCs', () => {
  const rows = rowsOf(scene, [
    { behaviour: 0, npcs: 2, thinkNs: null, wholeThinkNs: null, bytesPerNpc: 500 },
    { behaviour: 1, npcs: 3, thinkNs: 10, wholeThinkNs: 50, bytesPerNpc: 8 },
    { behaviour: 2, npcs: 1, thinkNs: 50, wholeThinkNs: 90, bytesPerNpc: 0 },
  ]);
  assert.equal(rows.map(({ name }) => name).join(), 'BeastFSM,GuardFSM,watch.lua');
  assert.deepEqual(byKind(rows), [
    { name: 'plugin', kind: 'plugin', npcs: 4, thinkNs: 20, wholeThinkNs: 60, bytesPerNpc: 6 },
    { name: 'lua', kind: 'lua', npcs: 2, thinkNs: null, wholeThinkNs: null, bytesPerNpc: 500 },
  ]);
});

void test('figures have three digits and a unit', () => {
  assert.deepEqual([0.12345, 12.345, 12345.6].map(figure), ['0.123', '12.3', '12,346']);
  assert.deepEqual([0, 999, 1000, 2.5e6].map(duration), ['0 ns', '999 ns', '1 µs', '2.5 ms']);
  assert.equal(memory(1536), '1.5 KiB');
  assert.deepEqual([clock(1799, 30), clock(1800, 30)], ['0:59.9', '1:00.0']);
});
