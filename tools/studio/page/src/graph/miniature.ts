// Where everything stands in the small picture of a machine. The sizes here are those of graph.css.
import { boundsOf, boxAround, grown, overlap, type Box, type Link, type Size } from './geometry';
import type { Graph, Kind } from './machine';
import { nestedToFit, type Nest } from './nesting';
import { roomForLoops, routeLinks } from './routes';

export type Pill = {
  /** Null for the one that stands for any state. */
  name: string | null;
  text: string;
  kind: Kind;
  depth: number;
  holdsOthers: boolean;
  /** Whether its parent is a `<Parallel>`. */
  isRegion: boolean;
};

export const margin = 14;

const pillHeight = 26;
const padding = 16;
const noLabel = { width: 0, height: 0 };

function sizeOf({ text, kind }: Pill): Size {
  const mark = kind === 'State' || kind === 'Machine' ? 0 : 18;
  return { width: Math.min(160, Math.max(60, text.length * 7.5 + 22 + mark)), height: pillHeight };
}

/** The designer's own arrangement, squeezed into the view; or null if there is none, or it gets too tight. */
function squeezed(states: Graph['states'], sizes: Size[], view: Size): Box[] | null {
  const places = states.flatMap(({ x, y, parent }) => (x === undefined || y === undefined || parent ? [] : { x, y }));
  if (places.length < states.length || places.length === 0) {
    return null;
  }
  const spreadOf = () => boundsOf(places.map((place) => ({ ...place, width: 1, height: 1 })));
  if (sizes.length > states.length) {
    places.push({ x: spreadOf().x, y: spreadOf().y - 200 }); // any state
  }
  const widest = Math.max(...sizes.map(({ width }) => width));
  const across = Math.min(0.6, (view.width - widest - 2 * margin) / spreadOf().width);
  const down = Math.min(0.6, (view.height - pillHeight - 2 * margin) / spreadOf().height);
  const boxes = places.map(({ x, y }, index) => boxAround({ x: x * across, y: y * down }, sizes[index]));
  const isTight = boxes.some((box) => boxes.some((other) => other !== box && overlap(grown(box, 20), other) > 0));
  return isTight ? null : boxes;
}

/** One for each pair of states, whose tip lists its transitions. */
function linksOf({ transitions }: Graph, pills: Pill[]) {
  const indexOf = (name: string | null) => pills.findIndex((pill) => pill.name === name);
  const links = new Map<string, Link & { tip: string }>();
  for (const { from, to, label } of transitions) {
    const ends = { from: indexOf(from), to: indexOf(to) };
    const key = `${ends.from} ${ends.to}`;
    const earlier = links.get(key)?.tip;
    const route = `${from ?? 'Any state'} → ${to}`;
    const tip = earlier === undefined ? route + (label ? `: ${label}` : '') : `${earlier}; or ${label || 'always'}`;
    links.set(key, { ...ends, label: noLabel, tip });
  }
  return [...links.values()].filter(({ from, to }) => from >= 0 && to >= 0);
}

export function miniatureOf(graph: Graph, view: Size) {
  const { states, transitions } = graph;
  const parents = states.map(({ parent }, index) =>
    states.slice(0, index).findLastIndex(({ name }) => name === parent),
  );
  const depthOf = (index: number): number => (parents[index] < 0 ? 0 : 1 + depthOf(parents[index]));
  const pills: Pill[] = states.map(({ name, parent, kind = 'State' }, index) => ({
    name,
    text: parent && name.startsWith(`${parent}.`) ? name.slice(parent.length + 1) : name,
    kind,
    depth: depthOf(index),
    holdsOthers: parents.includes(index),
    isRegion: states[parents[index]]?.kind === 'Parallel',
  }));
  if (transitions.some(({ from }) => from === null)) {
    pills.push({ name: null, text: 'Any state', kind: 'Machine', depth: 0, holdsOthers: false, isRegion: false });
  }
  const links = linksOf(graph, pills);
  const nests = pills.map((pill, index): Nest => ({
    parent: parents[index] ?? -1,
    size: sizeOf(pill),
    inset: { x: padding, y: pillHeight + 6 },
    headroom: roomForLoops(links.filter(({ from, to }) => from === index && to === index).map(() => noLabel)),
    place: null,
  }));
  const gap = pills.some(({ holdsOthers }) => holdsOthers) ? 24 : 32;
  const boxes =
    squeezed(states, pills.map(sizeOf), view) ??
    nestedToFit(nests, links, { gap, padding, grid: 1, view }).map(({ box }) => box);
  const titles = pills.flatMap((pill, index) => (pill.holdsOthers ? { ...boxes[index], ...sizeOf(pill) } : []));
  return { pills, boxes, arrows: routeLinks([...boxes, ...titles], links) };
}
