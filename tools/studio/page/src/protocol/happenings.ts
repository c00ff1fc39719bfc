// What a frame tells of the NPCs, and of the one that is selected.

import type { Cell } from './world';

export interface Happenings {
  story: string | null;
  missiles: { id: number; x: number; z: number; heading: number; action: string }[];
  /** Of the last few seconds of game time, the latest 200 at most. */
  speech: { npc: number; tick: number; text: string }[];
  hits: { npc: number; tick: number; damage: number }[];
  /** Claims, links and refusals, in words. */
  incidents: { npc: number; tick: number; text: string }[];
  /** Such as 'Fireball misses'; or it fizzles, backfires or is interrupted. */
  failedCasts: { npc: number; tick: number; text: string }[];
  /** Of those whose behaviour is stopped now, 200 at most. The `npc` of the task script is 0. */
  faults: { npc: number; tick: number; text: string }[];
  /** The slots that are held. */
  claims: [npc: number, x: number, z: number][];
  /** `bearers` are indices into the crowd. */
  statuses: { name: string; bearers: number[] }[];
  /** Of the NPC that was asked about. */
  detail: Detail | null;
}

/** A transition, a condition or a behaviour's reason, with the values that it saw. */
export interface Cause {
  text: string;
  seen: { name: string; text: string }[];
}

/** A node of a tree, as the NPC's last think left it. `file` is one of the paths in `Detail.source`. */
export interface LiveNode {
  file: string;
  line: number;
  name: string;
  kind: string;
  depth: number;
  status: 'running' | 'success' | 'failure' | 'skipped' | 'idle';
}

/** A question for a place. Its places are in cells, and 0.5 is the middle of the first. */
export interface Query {
  name: string;
  tick: number;
  isWaiting: boolean;
  subject: Cell;
  best: (Cell & { score: number }) | null;
  /** Why a candidate may be dropped. */
  objections: string[];
  /** `objection` is an index into those, or -1. */
  candidates: [x: number, z: number, score: number, objection: number][];
}

export interface Detail {
  handle: number;
  character: string;
  /** The one that it has taken, which it may still be stepping to. */
  cell: Cell;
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
  /** Its last few up to this tick, the latest last. A change within one state, such as of branch, has `from` = `to`. */
  transitions: { tick: number; from: string; to: string; cause: Cause | null }[];
  /** The ticks of all of those in the run, also ahead of this tick. More than 1,000 are thinned out. */
  marks: number[];
  /** All that its behaviour has been seen to make, by any NPC: the graph of a native machine. */
  graph: { from: string; to: string; count: number }[];
  /**
   * By the rating selector, as things stand: the lowest wins. One is `allowed` if the behaviour has offered it to the
   * selector in this state, and `obstacle` says why it still cannot be chosen.
   */
  ratings: {
    action: string;
    aimed: boolean;
    rating: number;
    allowed: boolean;
    obstacle: string | null;
    best: boolean;
  }[];
  /** Its statuses and then its cooldowns, each with the time left in words. */
  statuses: { name: string; text: string }[];
  /** The selector that it really uses, if that is another. */
  selector: string | null;
  /** Its active states, nodes and lasting actions, each before those within it. `depth` is how many hold it. */
  active: { name: string; kind: string; depth: number }[];
  /** Of its last change. */
  cause: (Cause & { tick: number }) | null;
  /** Every node of the trees that it runs, depth first, with each subtree below its SubTree node. A root's depth is 0. */
  nodes: LiveNode[];
  /**
   * The files of its machine or tree as they run at this tick, its own first. Only a frame that is asked for with
   * `after=0` has their texts, and `useSource` keeps them by their editions.
   */
  source: { path: string; edition: string; text: string | null }[];
  /** Its last. */
  query: Query | null;
  claim: { object: string; slot: number; arrived: boolean } | null;
  /** The variables of a machine or a tree; or a native behaviour's memory, if it lists them. */
  fields: { name: string; text: string }[];
}
