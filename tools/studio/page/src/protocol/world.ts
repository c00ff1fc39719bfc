// The world that is shown, and how its time is run.

import type { Happenings } from './happenings';

export interface Cell {
  x: number;
  z: number;
}

/** GET /api/scene?version=…: what changes seldom. Ask again for a frame's `sceneVersion`; 0 gives the latest. */
export interface Scene {
  version: number;
  /** Differs whenever GET /api/ground would. */
  groundVersion: number;
  title: string;
  /** The name of the scenario's or the recording's file; empty for a game. */
  file: string;
  isRecording: boolean;
  isCutShort: boolean;
  /** Whether it is the world of a running game; and whether there is one, which a recording may be shown in place of. */
  isGame: boolean;
  hasGame: boolean;
  tickRate: number;
  /** Both are 0 for a world with no map, whose cells may be negative. */
  width: number;
  depth: number;
  cellSize: number;
  kinds: { name: string; colour: string | null }[];
  /** `tags` are separated by spaces. `slots` are the places that NPCs can claim. */
  objects: ({ name: string; radius: number; tags: string; slots: Cell[] } & Cell)[];
  behaviours: { name: string; kind: string; states: string[]; machine: string | null }[];
  /** In the order of a frame's arrays. `behaviour` is an index into `behaviours`, or -1. */
  npcs: { handle: number; name: string; side: number; type: number; behaviour: number }[];
  /** Whom to offer to take over: the story's first hero, or else the first NPC with actions; or 0. */
  hero: number;
}

// GET /api/ground is binary and little-endian, row by row: Float32 heights (NaN for no ground), Float32 obstacle
// heights, and Uint8 kinds. With no map it is the triangles of a game's level, if any: Float32 x, y and z of each
// corner, in world units.

/**
 * GET /api/frame?after=SERIAL&npc=HANDLE waits up to a second for a frame later than that one. It is binary: a Uint32
 * length, that many bytes of a `Frame` as JSON (padded with spaces to a multiple of four), and for its `npcCount` NPCs
 * one array after another: Float32 x and Float32 z (in cells; 0.5 is the middle of the first), Float32 heading, Uint16
 * state (an index into its behaviour's), Uint8 health (0 for the dead, or else 1 to 255), Uint8 faulted (0 or 1), and
 * Float32 y (in world units).
 */
export interface Frame extends Happenings {
  serial: number;
  sceneVersion: number;
  npcCount: number;
  tick: number;
  /** Scrubbing can reach any tick from `firstTick` to `lastTick`. */
  firstTick: number;
  lastTick: number;
  playing: boolean;
  /** The game as it is now, and not its past. */
  isLive: boolean;
  /** Why the world does not take up the files that have been edited; or null. */
  reloadRefusal: string | null;
  speed: number;
  /** Why it paused by itself, or why the last tick failed; or null. */
  notice: { text: string; npc: number } | null;
  /** Over about the last second of play. */
  costs: { behaviour: number; npcs: number; thinkNs: number | null; wholeThinkNs: number | null; bytesPerNpc: number }[];
  phases: { name: string; ms: number }[];
  breakpoints: Breakpoint[];
  /** Whom the user has taken over, or 0. */
  possessed: number;
}

/** With an `npc` of 0 it holds for any NPC of the behaviour. */
export interface Breakpoint {
  behaviour: string;
  state: string;
  npc: number;
}

/** POST /api/control answers `{}`. Only the present takes orders, and a game's only `assign`. */
export type Control =
  | { do: 'play' | 'pause' | 'step' | 'restart' }
  /** Makes the tick that is shown the present, and drops the future. */
  | { do: 'branch' }
  /** Back to the game as it is now. */
  | { do: 'live' }
  | { do: 'speed'; speed: number }
  | { do: 'seek'; tick: number }
  | { do: 'breakpoints'; breakpoints: Breakpoint[] }
  /** The orders. An `npc` of 0 lets go. */
  | { do: 'possess'; npc: number }
  | ({ do: 'walk' } & Cell)
  | { do: 'cast'; action: string; target: number }
  | { do: 'assign'; npc: number; machine: string }
  /** A scenario or a recording, from GET /api/worlds, which answers `{ paths: string[] }`. */
  | { do: 'open'; path: string };
