// What the page and `ebertan studio` say to each other. It is private to the two, and may change with any release.
//
// The address that the command prints ends in `#token=…`. Each request under /api carries that token in the header
// X-Ebertan-Token. Bodies are JSON, but where a route says otherwise. A refusal has a status of 400 or more, and a
// `Refusal` as its body. Paths are relative to the scenario's folder, with forward slashes.

export interface Refusal {
  error: string;
}

// ---- Machines ----

/** GET /api/project */
export interface Project {
  title: string;
  folder: string;
  /** Those in the scenario's `machines/`, and then the installed ones, which can be opened but only saved as copies. */
  machines: { name: string; path: string; installed: boolean }[];
  functions: NamedFunction[];
  /** What a condition can read of `senses` and `intent`, each with a condition that uses it. */
  senses: { name: string; help: string; example: string }[];
  variables: string[];
  actions: string[];
}

export interface NamedFunction {
  name: string;
  kind: 'query' | 'command';
  help: string;
  library: string;
  /** 'number', 'boolean', 'name', 'place', 'point', 'npc', any of those with ' list' after it, or 'none'. */
  result: string;
  parameters: { name: string; type: string; help: string }[];
}

/** GET /api/machine?path=… */
export interface MachineFile {
  /** Decoded, whatever the file's encoding. */
  text: string;
  /** Tells one content of the file from another; null for an installed machine. */
  revision: string | null;
}

/**
 * PUT /api/machine?path=… answers a `Saved`; or 409 with a `Conflict` if the file is not at `revision`, where null
 * means that there is none. To overwrite, send it again with the conflict's revision. A machine with errors is saved
 * too, and the running world then keeps the one that it has.
 */
export interface SaveRequest {
  text: string;
  revision: string | null;
}

export interface Saved {
  revision: string;
  /** Whether the running world has taken it up; 'unused' if no NPC has it. */
  reload: 'done' | 'refused' | 'unused';
  message: string;
}

export interface Conflict extends Refusal {
  revision: string | null;
  text: string | null;
}

/** POST /api/review with `{ name, text }`. Nothing is written. */
export interface Review {
  /** A line is that of the element at fault, from 1; or 0. */
  messages: { level: 'error' | 'warning'; line: number; text: string }[];
  /** What `ebertan export` would write; empty while there are errors, or if it cannot be exported. */
  lua: { name: string; text: string }[];
}

// ---- The world ----

export interface Cell {
  x: number;
  z: number;
}

/** GET /api/scene: what changes seldom. Ask again when a frame's `sceneVersion` differs. */
export interface Scene {
  version: number;
  /** Differs whenever GET /api/ground would. */
  groundVersion: number;
  title: string;
  isRecording: boolean;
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
// heights, and Uint8 kinds.

/**
 * GET /api/frame?after=SERIAL&npc=HANDLE waits up to a second for a frame later than that one. It is binary: a Uint32
 * length, that many bytes of a `Frame` as JSON (padded with spaces to a multiple of four), and for its `npcCount` NPCs
 * one array after another: Float32 x and Float32 z (in cells; 0.5 is the middle of the first), Float32 heading, Uint16
 * state (an index into its behaviour's), Uint8 health (0 for the dead, or else 1 to 255).
 */
export interface Frame {
  serial: number;
  sceneVersion: number;
  npcCount: number;
  tick: number;
  /** Scrubbing can reach any tick from `firstTick` to `lastTick`. */
  firstTick: number;
  lastTick: number;
  playing: boolean;
  speed: number;
  /** Why it paused by itself, or why the last tick failed; or null. */
  notice: { text: string; npc: number } | null;
  story: string | null;
  missiles: { id: number; x: number; z: number; heading: number; action: string }[];
  /** Of the last few seconds of game time, the latest 200 at most. */
  speech: { npc: number; tick: number; text: string }[];
  hits: { npc: number; tick: number; damage: number }[];
  /** Links, interrupted actions and refusals, in words. */
  incidents: { npc: number; tick: number; text: string }[];
  faults: { npc: number; tick: number; text: string }[];
  /** Over about the last second of play. */
  costs: { behaviour: number; npcs: number; thinkNs: number | null; bytesPerNpc: number }[];
  phases: { name: string; ms: number }[];
  breakpoints: Breakpoint[];
  /** Whom the user has taken over, or 0. */
  possessed: number;
  /** Of the NPC that was asked about. */
  detail: Detail | null;
}

/** With an `npc` of 0 it holds for any NPC of the behaviour. */
export interface Breakpoint {
  behaviour: string;
  state: string;
  npc: number;
}

export interface Detail {
  handle: number;
  character: string;
  state: string | null;
  fault: string | null;
  variables: { name: string; value: number; max: number }[];
  sight: number;
  fieldOfView: number;
  /** Such as 'under way' or 'no path'. */
  movement: string;
  target: number;
  casting: string | null;
  task: { kind: string; places: Cell[]; next: Cell; target: number; secondsLeft: number | null } | null;
  /** Two that follow each other and are not neighbours are the ends of a link. */
  path: Cell[];
  /** What is left of a route that the game gave. 0.5 is the middle of the first cell. */
  wayPoints: Cell[];
  seen: { npc: number; relation: 'enemy' | 'ally' | 'neutral' }[];
  /** Its own, the latest last. */
  transitions: { tick: number; from: string; to: string }[];
  /** All that its behaviour has been seen to make, by any NPC: the graph of a native machine. */
  graph: { from: string; to: string; count: number }[];
  /** By the rating selector, as things stand: the lowest wins. `obstacle` says why one cannot be chosen. */
  ratings: { action: string; aimed: boolean; rating: number; obstacle: string | null; best: boolean }[];
  /** Its statuses and then its cooldowns, each with the time left in words. */
  statuses: { name: string; text: string }[];
  /** The selector that it really uses, if that is another. */
  selector: string | null;
  /** Its active states, nodes and lasting actions, each before those within it. `depth` is how many hold it. */
  active: { name: string; kind: string; depth: number }[];
  /** The transition or the condition behind its last change, with the values that it saw. */
  cause: { text: string; tick: number; seen: { name: string; text: string }[] } | null;
  /** The variables of a machine or a tree; or a native behaviour's memory, if it lists them. */
  fields: { name: string; text: string }[];
}

/** POST /api/control answers `{}`. An order given in the past drops the future. A recording takes no orders. */
export type Control =
  | { do: 'play' | 'pause' | 'step' | 'restart' }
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
