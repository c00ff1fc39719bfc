// Which colour each NPC has, on the map and in the panels.

import type { Scene } from '../protocol';
import { Store } from '../store';
import type { Crowd, Moment } from './moment';

export const colourModes = ['Side', 'State'] as const;

type ColourMode = (typeof colourModes)[number];

export const colourMode = new Store<ColourMode>('Side');

/** The label of the only group that the map shows in colour. */
export const isolated = new Store<string | null>(null);

colourMode.subscribe(() => isolated.set(null));

interface Group {
  label: string;
  colour: string;
  /** Who is in it, where the label does not say. */
  note?: string;
}

interface Colouring {
  groups: Group[];
  groupOf: (crowd: Crowd, index: number) => number;
}

// Bright, and far from the ground's greens and browns. Beyond these they come round again.
const palette = [
  '#ff5a52',
  '#3fd8f2',
  '#ffd23f',
  '#c77dff',
  '#5b8cff',
  '#ff9a3d',
  '#ff7ac6',
  '#f4efe2',
  '#b6f25c',
  '#2fe0b0',
  '#b9c4ff',
  '#ffc2a1',
  '#d63d8a',
  '#8a5cf5',
  '#1f9fc4',
  '#c9a227',
  '#a8f0e0',
  '#e0703a',
  '#f0c8ff',
  '#fff3a0',
  '#3d5fe0',
  '#38d14a',
  '#c23030',
  '#8fc7ff',
  '#e84cff',
  '#d9a87c',
];

const seriesColour = (index: number) => palette[index % palette.length];

/** The name of a side's only NPC, or else its commonest behaviour. */
function noteOn(side: number, { npcs, behaviours }: Scene): string | undefined {
  const members = npcs.filter((npc) => npc.side === side);
  const counts = behaviours.map((_, index) => members.filter(({ behaviour }) => behaviour === index).length);
  const most = Math.max(...counts, 1);
  return members.length === 1 ? members[0].name : behaviours[counts.indexOf(most)]?.name;
}

function bySide(scene: Scene): Colouring {
  const { npcs } = scene;
  const sides = [...new Set(npcs.map(({ side }) => side))].sort((first, second) => first - second);
  const groupOfSide = new Map(sides.map((side, group) => [side, group]));
  const groups = Uint32Array.from(npcs, ({ side }) => groupOfSide.get(side)!);
  return {
    groups: sides.map((side, group) => ({
      label: `Side ${side}`,
      colour: seriesColour(group),
      note: noteOn(side, scene),
    })),
    groupOf: (_, index) => groups[index],
  };
}

const stateless = { label: 'No state', colour: '#9aa3b2' };

// States of one name share a colour, whichever behaviour they are of.
function byState({ npcs, behaviours }: Scene): Colouring {
  const used = new Set(npcs.map(({ behaviour }) => behaviour));
  const names = [...new Set(behaviours.flatMap(({ states }, index) => (used.has(index) ? states : [])))];
  const tables = behaviours.map(({ states }) => states.map((state) => names.indexOf(state)));
  const groups = names.map((label, group) => ({ label, colour: seriesColour(group) }));
  return {
    groups: [...groups, stateless],
    groupOf: ({ state }, index) => tables[npcs[index].behaviour]?.[state[index]] ?? names.length,
  };
}

const colourings = new WeakMap<Scene, Record<ColourMode, Colouring>>();

export function colouringOf(scene: Scene, mode: ColourMode): Colouring {
  const both = colourings.get(scene) ?? { Side: bySide(scene), State: byState(scene) };
  colourings.set(scene, both);
  return both[mode];
}

/** The groups, each with the number of its living. */
export function censusOf({ scene, crowd }: Pick<Moment, 'scene' | 'crowd'>, mode: ColourMode) {
  const { groups, groupOf } = colouringOf(scene, mode);
  const counts = new Uint32Array(groups.length);
  crowd.health.forEach((health, index) => {
    counts[groupOf(crowd, index)] += Math.sign(health);
  });
  return groups.flatMap((group, index) =>
    group === stateless && counts[index] === 0 ? [] : { ...group, living: counts[index] },
  );
}
