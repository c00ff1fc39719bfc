// Where everything in the editor's graph stands. The sizes here are those of canvas.css.
import { boundsOf, boxAround, middleOf, type Box, type Link, type Point, type Size } from '../../graph/geometry';
import { isFlat, phases, statesIn, wholeMachine, type Machine, type Phase, type State } from '../../graph/machine';
import { nested, nestedToFit, onGrid, type Nest, type Placed } from '../../graph/nesting';
import { roomForLoops, routeLinks, type Route } from '../../graph/routes';
import { valueOf } from '../../graph/xml';
import { arrowsOf, cardWidth, listMargin, type Arrow } from './arrows';

export type DrawnArrow = Arrow & { box: Box; routes: Route[] };

export const grid = 10;
export const gap = 60;
export const headHeight = 35;
export const emptyCard: Size = { width: cardWidth, height: 119 };

const rowHeight = 28;
const stepHeight = 19;
const padding = 30;
const historyPill: Size = { width: 180, height: 34 };
const noLabel: Size = { width: 0, height: 0 };
const usualView: Size = { width: 900, height: 600 };
/** States with no place are laid out for this label, so that they stay put while a condition is typed. */
const usualLabel: Size = { width: 180, height: 40 };

export const snapped = (point: Point) => onGrid(point, grid);

/** What a state runs, by its attributes. */
export function worksOf({ element }: State) {
  return (['do', 'tree', 'machine'] as const).filter((name) => valueOf(element, name) !== '');
}

/** A statechart needs its room, so it shows only those that have something in them. */
export function shownPhases(machine: Machine, state: State): Phase[] {
  return phases.filter((phase) => state.kind !== 'Machine' && (isFlat(machine) || state.steps[phase].length > 0));
}

function rowsHeight(machine: Machine, state: State): number {
  const heightOf = (phase: Phase) => rowHeight + Math.max(state.steps[phase].length - 1, 0) * stepHeight;
  return shownPhases(machine, state).reduce((sum, phase) => sum + heightOf(phase), worksOf(state).length * rowHeight);
}

function listedIn(state: State, arrows: readonly Arrow[]): Arrow[] {
  return arrows.filter(({ source, isListed }) => source === state && isListed);
}

const listHeight = (listed: Arrow[]) => listed.reduce((sum, { label }) => sum + label.height + listMargin, 0);

/** Of all that is below its name, or beside the states within it. */
export function columnHeight(machine: Machine, state: State, arrows: readonly Arrow[]): number {
  const listed = listedIn(state, arrows);
  return rowsHeight(machine, state) + listHeight(listed) + (listed.length > 0 ? listMargin : 0);
}

function nestOf(machine: Machine, state: State, arrows: Arrow[]): Nest {
  const column = columnHeight(machine, state, arrows);
  const leadsIn = listedIn(state, arrows).some(({ targets }) => targets.length > 0);
  const loops = arrows.filter(({ source, targets, isListed }) => !isListed && source === state && targets[0] === state);
  return {
    parent: state.parent!.index,
    size: state.kind === 'History' ? historyPill : { width: cardWidth, height: headHeight + column },
    inset: { x: 40 + (column > 0 ? cardWidth : 0) + (leadsIn ? 40 : 0), y: 60 },
    headroom: Math.ceil(roomForLoops(loops.map(({ label }) => label)) / grid) * grid,
    place: state.place,
  };
}

/** From each history to where it leads the first time. */
function defaultsOf(machine: Machine): Link[] {
  return machine.states
    .filter(({ kind }) => kind === 'History')
    .flatMap(({ index, element }) =>
      statesIn(machine, valueOf(element, 'start')).map((start) => ({ from: index, to: start.index, label: noLabel })),
    );
}

function placed(machine: Machine, view: Size, isAfresh: boolean): Placed[] {
  const arrows = arrowsOf(machine);
  const links = arrows.flatMap(({ source, targets, isListed, label }) =>
    targets.flatMap(({ index }) =>
      isListed ? [] : { from: source.index, to: index, label: isAfresh ? label : usualLabel },
    ),
  );
  const nests = machine.states.map((state) => ({
    ...nestOf(machine, state, arrows),
    ...(isAfresh && { place: null }),
  }));
  return (isAfresh ? nestedToFit : nested)(nests, [...links, ...defaultsOf(machine)], { gap, padding, grid, view });
}

const known = new WeakMap<Machine, Placed[]>();

/** Where the file puts the states, as far as it does. */
export function placedAsWritten(machine: Machine): Placed[] {
  const all = known.get(machine) ?? placed(machine, usualView, false);
  known.set(machine, all);
  return all;
}

export const placedAfresh = (machine: Machine, view: Size) => placed(machine, view, true);

/** The card that lists the transitions from any state, if there are any. The file has no place for it. */
export function anyStateBox(machine: Machine, boxes: readonly Box[]): Box | null {
  const height = headHeight + columnHeight(machine, machine.whole, arrowsOf(machine));
  const { x, y } = boxes.length > 0 ? boundsOf(boxes) : { x: 0, y: 0 };
  return height > headHeight ? { x: x - cardWidth - 1.5 * gap, y, width: cardWidth, height } : null;
}

/** `boxes` are those of the states. */
export function routed(machine: Machine, boxes: readonly Box[], anyState: Box | null) {
  const arrows = arrowsOf(machine);
  const all = [...boxes, ...(anyState ? [anyState] : [])];
  for (const state of machine.states.filter(({ children }) => children.length > 0)) {
    const box = boxes[state.index];
    const column = columnHeight(machine, state, arrows);
    all.push(
      { ...box, height: headHeight },
      ...(column > 0 ? [{ ...box, width: cardWidth, height: headHeight + column }] : []),
    );
  }

  const crossing = arrows.filter(({ isListed }) => !isListed);
  const trunks = routeLinks(
    all,
    crossing.map(({ source, targets, label }) => ({ from: source.index, to: targets[0].index, label })),
  );
  const drawn = arrows.map((arrow): DrawnArrow => {
    const { source, label, isListed } = arrow;
    if (!isListed) {
      const { route } = trunks[crossing.indexOf(arrow)];
      return { ...arrow, box: route.label, routes: [route] };
    }
    const { x, y } = source.index === wholeMachine ? anyState! : boxes[source.index];
    const listed = listedIn(source, arrows);
    const above = headHeight - 1 + rowsHeight(machine, source) + listHeight(listed.slice(0, listed.indexOf(arrow)));
    return { ...arrow, box: { x: x + listMargin, y: y + above + listMargin, ...label }, routes: [] };
  });

  // The other lines branch from a label.
  const branches = drawn.flatMap((arrow) => {
    const { box, targets, isListed } = arrow;
    const port = boxAround({ x: box.x + box.width + listMargin, y: middleOf(box).y }, { width: 1, height: 1 });
    const from = all.push(isListed ? port : box) - 1;
    return targets.slice(isListed ? 0 : 1).map(({ index }) => ({ from, to: index, label: noLabel, arrow }));
  });
  for (const { arrow, route } of routeLinks(all, branches)) {
    arrow.routes.push(route);
  }
  return { arrows: drawn, defaults: routeLinks(all, defaultsOf(machine)) };
}
