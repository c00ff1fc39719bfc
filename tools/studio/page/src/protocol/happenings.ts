// What a frame tells of the NPCs, and of the one that is selected.

import type { Cell } from './world';

export interface Happenings {
  story: string | null;
  missiles: { id: number; x: number; z: number; heading: number; action: string }[];
  /** Of the last few seconds of game time, the latest 200 at most. */
  speech: { npc: number; tick: number; text: string }[];
  hits: { npc: number; tick: number; damage: number }[];
  /** Links, interrupted actions and refusals, in words. */
  incidents: { npc: number; tick: number; text: string }[];
  faults: { npc: number; tick: number; text: string }[];
  /** Of the NPC that was asked about. */
  detail: Detail | null;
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
