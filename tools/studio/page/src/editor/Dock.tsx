import { useState, type PointerEvent, type ReactNode } from 'react';

import { clamp } from '../format';

const lowest = 37;
const roomAbove = 220;

/** The panes under the graph, whose upper edge can be dragged. */
export function Dock({ children }: { children: ReactNode }) {
  const [height, setHeight] = useState(() => Math.round(innerHeight * 0.26));
  const onPointerMove = ({ currentTarget, pointerId, clientY }: PointerEvent) => {
    if (currentTarget.hasPointerCapture(pointerId)) {
      setHeight(clamp(innerHeight - clientY, lowest, innerHeight - roomAbove));
    }
  };
  return (
    <div className="dock" style={{ height }}>
      <div
        className="dock-edge"
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={onPointerMove}
      />
      {children}
    </div>
  );
}
