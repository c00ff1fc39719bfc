// The graph as it is drawn, and the edits that need to know where things stand.
import { useReactFlow, useStoreApi } from '@xyflow/react';
import { useEffect, useMemo, useRef, useState } from 'react';

import { useView } from '../../graph/flow';
import { boxAround, contains, grown, middleOf, overlap, type Box, type Point } from '../../graph/geometry';
import { routeLinks } from '../../graph/routes';
import { join } from '../commands';
import { useEditing } from '../editing';
import { addState, addTransition, freeStateName, placeStates } from '../text/edits';
import { samePart } from '../text/parts';
import { arranged, arrowsOf, boxesOf, emptyCard, snapped } from './drawing';

const margin = 36;

export type Arrangement = ReturnType<typeof useArrangement>;

export function useArrangement() {
  const { open, machine } = useEditing();
  const view = useView();
  const flow = useStoreApi();
  const { setCenter } = useReactFlow();
  const [held, hold] = useState<{ state: number; place: Point } | null>(null);
  const resting = useMemo(() => boxesOf(machine), [machine]);
  const { boxes, arrows } = useMemo(() => {
    const moved = resting.map((box, state) => (state === held?.state ? { ...box, ...held.place } : box));
    return { boxes: moved, arrows: routeLinks(moved, arrowsOf(machine)) };
  }, [machine, resting, held]);

  const fit = () => view.fit([...boxes, ...arrows.map(({ route }) => route.label)], margin);
  const wantsFit = useRef(true);
  useEffect(() => {
    if (wantsFit.current && view.width > 0) {
      wantsFit.current = false;
      fit();
    }
  });

  const visibleBox = (): Box => {
    const [x, y, zoom] = flow.getState().transform;
    return { x: -x / zoom, y: -y / zoom, width: view.width / zoom, height: view.height / zoom };
  };
  const bringIntoView = (box: Box) => {
    if (overlap(box, visibleBox()) < 0.9 * box.width * box.height) {
      const { x, y } = middleOf(box);
      void setCenter(x, y, { zoom: flow.getState().transform[2], duration: 200 });
    }
  };
  useEffect(() =>
    open.selection.subscribe(() => {
      const { part, purpose } = open.selection.get();
      const box = part && (arrows.find((arrow) => samePart(part, arrow.part))?.route.label ?? boxes.at(part.state));
      if (box && purpose === 'reveal') {
        bringIntoView(box);
      }
    }),
  );

  // States that the file gives no place get the one that they are shown at, or they would jump when another moves.
  const pin = placeStates(machine.states.map(({ place }, state) => (place ? null : resting[state])));

  const move = (state: number, place: Point) =>
    open.edit(pin, placeStates(resting.map((_, index) => (index === state ? place : null))));

  /** The one nearest the middle of the view that leaves room for a label on each side. */
  const freeSpot = (): Point => {
    const middle = middleOf(visibleBox());
    const steps = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6];
    const spots = steps.flatMap((down) => steps.map((across) => ({ x: across * 140, y: down * 110 })));
    const isFree = (spot: Point) => boxes.every((box) => overlap(grown(box, 90), boxAround(spot, emptyCard)) === 0);
    const nearestFirst = spots
      .sort((one, other) => Math.hypot(one.x, one.y) - Math.hypot(other.x, other.y))
      .map(({ x, y }) => ({ x: middle.x + x, y: middle.y + y }));
    return nearestFirst.find(isFree) ?? middle;
  };

  /** With `from`, a transition leads to it from that state. */
  const add = (middle = freeSpot(), from?: number) => {
    const name = freeStateName(machine);
    const box = boxAround(middle, emptyCard);
    open.edit(pin, addState(name, snapped(box)), ...(from === undefined ? [] : [addTransition(from, name)]));
    open.select({ state: machine.states.length }, 'edit');
    bringIntoView(box);
  };

  /** To the state at that point, or else to a new one there. */
  const drawTransition = (from: number, end: Point) => {
    const to = boxes.findLastIndex((box) => contains(grown(box, 16), end));
    if (to < 0) {
      add(end, from);
    } else if (to !== from) {
      join(open, from, machine.states[to].name);
    }
  };

  const layOut = () => {
    fit();
    open.edit(placeStates(arranged(machine, view)));
    wantsFit.current = open.snapshot.get().machine !== machine;
  };

  return { boxes, arrows, hold, move, add, drawTransition, layOut, fit };
}
