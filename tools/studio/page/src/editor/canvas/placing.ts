// The edits that move states, which must know where the states are drawn.
import { boundsOf, type Point } from '../../graph/geometry';
import { covers, stateAt, statesWithin, type Machine, type State } from '../../graph/machine';
import { shifted } from '../../graph/nesting';
import type { OpenMachine } from '../OpenMachine';
import { confineStart, moveInto, placeStates, type Edit } from '../text/edits';
import { cardWidth } from './arrows';
import { gap, placedAsWritten, snapped } from './drawing';

export const corner: Point = { x: 0, y: 0 };

export const between = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });

/** A point of the graph, as a place within a state. */
export function placeIn(machine: Machine, { parent, index }: State, point: Point): Point {
  return snapped(between(parent ? placedAsWritten(machine)[index].origin : corner, point));
}

/** The states in and around these get the place that they are shown at, or they would jump when one of them moves. */
export function pin(machine: Machine, ...holders: State[]): Edit {
  const isAffected = ({ parent }: State) => holders.some((holder) => covers(parent!, holder));
  return placeStates(
    placedAsWritten(machine).map(({ place }, index) => (isAffected(machine.states[index]) ? place : null)),
  );
}

function placing({ states }: Machine, state: State, place: Point): Edit {
  return placeStates(states.map((other) => (other === state ? place : null)));
}

/** A place beside or below the states that it has. */
export function vacancyIn(machine: Machine, parent: State): Point {
  if (parent.children.length === 0) {
    return corner;
  }
  const { x, y, width, height } = boundsOf(parent.children.map(({ index }) => placedAsWritten(machine)[index].box));
  const isNarrow = width < 3 * height + cardWidth;
  return placeIn(machine, parent, isNarrow ? { x: x + width + 3 * gap, y } : { x, y: y + height + 1.5 * gap });
}

export function nudge(open: OpenMachine, state: State, by: Point): void {
  const { machine } = open.snapshot.get();
  const { place } = placedAsWritten(machine)[state.index];
  open.edit(pin(machine, state.parent!), placing(machine, state, shifted(place, by)));
}

export function transfer(open: OpenMachine, state: State, parent: State, place?: Point): void {
  const { machine } = open.snapshot.get();
  open.edit(
    pin(machine, state.parent!, parent),
    placing(machine, state, place ?? vacancyIn(machine, parent)),
    confineStart(state.index, parent.index),
    moveInto(state.index, parent.index),
  );
  const parentNow = parent.index - (parent.index > state.index ? 1 + statesWithin(state).length : 0);
  open.select({ state: stateAt(open.snapshot.get().machine, parentNow)!.children.at(-1)!.index });
}
