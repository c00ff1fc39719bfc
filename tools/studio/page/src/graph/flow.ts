// What the editor's graph and the read-only one ask of React Flow alike.
import { ConnectionMode, getViewportForBounds, useReactFlow, useStore, type ReactFlowProps } from '@xyflow/react';
import '@xyflow/react/dist/base.css';
import { useCallback } from 'react';

import { boundsOf, grown, type Box } from './geometry';
import { TransitionEdge } from './TransitionEdge';

/** Selection and keys are left to the owner. */
export const flowSettings = {
  edgeTypes: { default: TransitionEdge },
  connectionMode: ConnectionMode.Loose,
  minZoom: 0.1,
  elementsSelectable: false,
  nodesFocusable: false,
  edgesFocusable: false,
  zoomOnDoubleClick: false,
  disableKeyboardA11y: true,
  deleteKeyCode: null,
  selectionKeyCode: null,
  panActivationKeyCode: null,
  proOptions: { hideAttribution: true },
} satisfies ReactFlowProps;

/** Sizes are known beforehand, so that a graph can be laid out while it is hidden. */
export function nodeAt(index: number, { x, y, width, height }: Box) {
  return { id: String(index), type: 'state', position: { x, y }, width, height, measured: { width, height } };
}

/** Arrows are at 0: over the boxes that hold others, and under the rest. */
export function layerOf(depth: number, holdsOthers: boolean): number {
  return holdsOthers ? depth - 100 : 0;
}

/** `fit` zooms in as far as `mostZoom`. */
export function useView(mostZoom = 1) {
  const { setViewport } = useReactFlow();
  const width = useStore((flow) => flow.width);
  const height = useStore((flow) => flow.height);
  const fit = useCallback(
    (boxes: readonly Box[], margin: number, coveredLeft = 0) => {
      if (boxes.length > 0 && width > 0) {
        const bounds = grown(boundsOf(boxes), margin);
        const { x, y, zoom } = getViewportForBounds(
          bounds,
          width - coveredLeft,
          height,
          flowSettings.minZoom,
          mostZoom,
          0,
        );
        void setViewport({ x: x + coveredLeft, y, zoom });
      }
    },
    [width, height, mostZoom, setViewport],
  );
  return { width, height, fit };
}
