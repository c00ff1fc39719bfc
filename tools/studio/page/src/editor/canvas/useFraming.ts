// Which part of the graph is in view.
import { useReactFlow, useStoreApi } from '@xyflow/react';
import { useEffect, useRef, useState } from 'react';

import { useView } from '../../graph/flow';
import { middleOf, overlap, type Box } from '../../graph/geometry';
import { useEditing } from '../editing';
import { samePart, withoutStep } from '../text/parts';
import type { DrawnArrow } from './drawing';

const margin = 36;
/** The tools float over this much of the left edge. */
const toolsWidth = 40;

export function useFraming({ boxes, anyState, arrows }: { boxes: Box[]; anyState: Box | null; arrows: DrawnArrow[] }) {
  const { open, isBroken } = useEditing();
  const view = useView();
  const flow = useStoreApi();
  const { setCenter } = useReactFlow();

  const fit = () =>
    view.fit([...boxes, ...(anyState ? [anyState] : []), ...arrows.map(({ box }) => box)], margin, toolsWidth);
  const wantsFit = useRef(true);
  useEffect(() => {
    if (wantsFit.current && view.width > 0) {
      wantsFit.current = false;
      fit();
    }
  });
  const fitAfter = (edit: () => void) => {
    const before = open.snapshot.get().text;
    fit();
    edit();
    wantsFit.current = open.snapshot.get().text !== before;
  };

  // The panes around it give way; but not while the XML needs fixing.
  const [wantsRoom, setWantsRoom] = useState(false);
  const widthBeforeToggling = useRef<number>(null);
  const toggleRoom = () => {
    widthBeforeToggling.current = view.width;
    setWantsRoom(!wantsRoom);
  };
  useEffect(() => {
    if (widthBeforeToggling.current !== null && widthBeforeToggling.current !== view.width) {
      widthBeforeToggling.current = null;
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
      const zoom = Math.min(
        flow.getState().transform[2],
        (0.9 * view.width) / box.width,
        (0.9 * view.height) / box.height,
      );
      void setCenter(x, y, { zoom, duration: 200 });
    }
  };
  useEffect(() =>
    open.selection.subscribe(() => {
      const { part, purpose } = open.selection.get();
      const box = part && (arrows.find((arrow) => samePart(withoutStep(part), arrow.part))?.box ?? boxes[part.state]);
      if (box && purpose === 'reveal') {
        bringIntoView(box);
      }
    }),
  );

  return { view, fit, fitAfter, visibleBox, bringIntoView, isRoomy: wantsRoom && !isBroken, toggleRoom };
}
