// The world as the page knows it, and how that is read from the server's bytes.

import type { Frame, Scene } from '../protocol';

export interface Ground {
  width: number;
  depth: number;
  heights: Float32Array;
  obstacles: Float32Array;
  kinds: Uint8Array;
  /** Of a game's level, in place of the rest. */
  triangles: Float32Array;
}

/** In the order of the scene's NPCs. */
export interface Crowd {
  x: Float32Array;
  z: Float32Array;
  heading: Float32Array;
  state: Uint16Array;
  health: Uint8Array;
  /** 1 for one whose behaviour has failed. */
  faulted: Uint8Array;
  /** The height of its feet, in world units. */
  y: Float32Array;
}

export interface Stage {
  scene: Scene;
  ground: Ground;
  indexOf: Map<number, number>;
}

export interface Moment extends Stage {
  frame: Frame;
  crowd: Crowd;
}

export function readGround(bytes: ArrayBuffer, { width, depth }: Scene): Ground {
  const cells = width * depth;
  return {
    width,
    depth,
    heights: new Float32Array(bytes, 0, cells),
    obstacles: new Float32Array(bytes, 4 * cells, cells),
    kinds: new Uint8Array(bytes, 8 * cells, cells),
    triangles: new Float32Array(cells === 0 ? bytes : new ArrayBuffer(0)),
  };
}

export function readFrame(bytes: ArrayBuffer): { frame: Frame; crowd: Crowd } {
  const length = new DataView(bytes).getUint32(0, true);
  const frame = JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, 4, length))) as Frame;
  const count = frame.npcCount;
  const start = 4 + length;
  const crowd = {
    x: new Float32Array(bytes, start, count),
    z: new Float32Array(bytes, start + 4 * count, count),
    heading: new Float32Array(bytes, start + 8 * count, count),
    state: new Uint16Array(bytes, start + 12 * count, count),
    health: new Uint8Array(bytes, start + 14 * count, count),
    faulted: new Uint8Array(bytes, start + 15 * count, count),
    y: new Float32Array(bytes, start + 16 * count, count),
  };
  return { frame, crowd };
}

export function nameOf({ scene, indexOf }: Stage, npc: number): string {
  return scene.npcs[indexOf.get(npc) ?? -1]?.name ?? 'someone gone';
}

export function behaviourAt({ scene }: Stage, index: number): Scene['behaviours'][number] | undefined {
  return scene.behaviours[scene.npcs[index].behaviour];
}

export function stateAt(moment: Moment, index: number): string {
  const { state, health, faulted } = moment.crowd;
  if (health[index] === 0) {
    return 'dead';
  }
  return faulted[index] === 1 ? 'faulted' : (behaviourAt(moment, index)?.states[state[index]] ?? '');
}
