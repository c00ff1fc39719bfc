// The graph as it is drawn, and the edits that need to know where things stand.
import { useMemo, useState } from 'react';

import { boxAround, contains, grown, middleOf, overlap, type Point } from '../../graph/geometry';
import { canHold, covers, stateAt, type State } from '../../graph/machine';
import { shifted } from '../../graph/nesting';
import { toast } from '../../shell/Toasts';
import { join, leadFirstTo, mayHold } from '../commands';
import { useEditing } from '../editing';
import { addState, addTransition, canMoveInto, freeStateName, placeStates } from '../text/edits';
import { cardWidth } from './arrows';
import {
  anyStateBox,
  columnHeight,
  emptyCard,
  headHeight,
  placedAfresh,
  placedAsWritten,
  routed,
  snapped,
} from './drawing';
import { between, corner, nudge, pin, placeIn, transfer, vacancyIn } from './placing';
import { useFraming } from './useFraming';

/** A state that is being dragged. */
interface Held {
  state: number;
  /** The corner of its box. */
  corner: Point;
  /** The state that it would lie in, if it were dropped. */
  parent: number;
}

export type Arrangement = ReturnType<typeof useArrangement>;

const handleReach = 16;

export function useArrangement() {
  const { open, machine } = useEditing();
  const { states, whole } = machine;
  const [held, setHeld] = useState<Held | null>(null);
  const resting = placedAsWritten(machine);
  const drawing = useMemo(() => {
    const still = resting.map(({ box }) => box);
    const lifted = held && machine.states.at(held.state);
    const boxes = still.map((box, index) =>
      lifted && covers(lifted, machine.states[index]) ? shifted(box, between(still[held.state], held.corner)) : box,
    );
    const anyState = anyStateBox(machine, still);
    return { boxes, anyState, ...routed(machine, boxes, anyState) };
  }, [machine, resting, held]);
  const { fitAfter, view, visibleBox, bringIntoView, ...framing } = useFraming(drawing);

  /** The innermost at that point of those that `counts`. */
  const stateUnder = (point: Point, counts: (state: State) => boolean = () => true) =>
    states.findLast((state) => counts(state) && contains(resting[state.index].box, point)) ?? whole;

  const parentAt = (state: State, pointer: Point) => {
    const under = stateUnder(pointer, (other) => canMoveInto(state, other));
    return canMoveInto(state, under) ? under : state.parent!;
  };

  const hold = (state: number, to: Point, pointer: Point) =>
    setHeld({ state, corner: to, parent: parentAt(states[state], pointer).index });

  const drop = (index: number, to: Point, pointer: Point) => {
    const state = states[index];
    const parent = parentAt(state, pointer);
    setHeld(null);
    if (parent === state.parent) {
      nudge(open, state, between(resting[index].box, to));
    } else {
      transfer(open, state, parent, parent.children.length > 0 ? placeIn(machine, parent, to) : corner);
    }
  };

  /** The one nearest the middle of the view that leaves room for a label on each side. */
  const freeSpot = (): Point => {
    const middle = middleOf(visibleBox());
    const steps = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6];
    const spots = steps.flatMap((down) => steps.map((across) => ({ x: across * 140, y: down * 110 })));
    const isFree = (spot: Point) =>
      resting.every(({ box }) => overlap(grown(box, 90), boxAround(spot, emptyCard)) === 0);
    const nearestFirst = spots
      .sort((one, other) => Math.hypot(one.x, one.y) - Math.hypot(other.x, other.y))
      .map((spot) => shifted(spot, middle));
    const free = nearestFirst.find(isFree);
    return free ? snapped(boxAround(free, emptyCard)) : vacancyIn(machine, whole);
  };

  /** With `from`, a transition leads to it from that state. */
  const create = (parent: State, place: Point, kind: 'State' | 'History', from?: number) => {
    const name = freeStateName(machine, kind);
    // The transition comes first, as the new state may change the index of its source.
    const leading = from === undefined ? [] : [addTransition(from, name)];
    open.edit(pin(machine, parent), ...leading, addState(name, place, parent.index, kind));
    const now = open.snapshot.get().machine;
    const index = now.states.findIndex((state) => state.name === name);
    open.select({ state: index }, 'edit');
    bringIntoView(placedAsWritten(now)[index].box);
  };

  const add = () => create(whole, freeSpot(), 'State');

  const addAt = (middle: Point, from?: number) => {
    const parent = stateUnder(middle, ({ children }) => children.length > 0);
    const { x, y } = placeIn(machine, parent, boxAround(middle, emptyCard));
    create(parent, parent === whole ? { x, y } : { x: Math.max(x, 0), y: Math.max(y, 0) }, 'State', from);
  };

  const addInside = (parent: State) => mayHold(parent) && create(parent, vacancyIn(machine, parent), 'State');

  /** A state that holds none gets it as a neighbour. */
  const addHistory = (state: State) => {
    const parent = state.children.length > 0 ? state : state.parent!;
    if (parent === whole || !canHold(parent)) {
      toast('warning', 'A history belongs in a state that has states within it');
    } else {
      create(parent, vacancyIn(machine, parent), 'History');
    }
  };

  /** Whether the point is on the open ground among the states within it. */
  const isOnFloor = (state: State, point: Point) => {
    const { x, y } = between(resting[state.index].box, point);
    const isInColumn = x < cardWidth && y < headHeight + columnHeight(machine, state, drawing.arrows);
    return state.children.length > 0 && y > headHeight && !isInColumn;
  };

  /** To the state at that point; or to a new one, if it is on the ground that the source stands on. */
  const drawTransition = (from: number, end: Point) => {
    const source = stateAt(machine, from)!;
    const isNear = ({ index, children }: State) =>
      children.length === 0 && contains(grown(resting[index].box, handleReach), end);
    const target = states.findLast(isNear) ?? stateUnder(end);
    if (source.kind === 'History') {
      leadFirstTo(open, source, target);
    } else if (target === whole || (isOnFloor(target, end) && covers(target, source))) {
      addAt(end, from);
    } else {
      join(open, from, target.name);
    }
  };

  const layOut = () => fitAfter(() => open.edit(placeStates(placedAfresh(machine, view).map(({ place }) => place))));

  const edits = { hold, drop, add, addAt, addInside, addHistory, drawTransition, layOut };
  return { ...drawing, ...edits, ...framing, held, stateUnder };
}
