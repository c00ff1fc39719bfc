import { Background, ConnectionLineType, ReactFlow, useReactFlow, type OnConnectEnd } from '@xyflow/react';
import { Network, Plus, Scan, TriangleAlert, Workflow } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';

import { flowSettings, nodeAt } from '../../graph/flow';
import { Button, EmptyState } from '../../shell/controls';
import { useEditing } from '../editing';
import { grid } from './drawing';
import { LabelledEdge } from './LabelledEdge';
import { StateCard } from './StateCard';
import { useArrangement } from './useArrangement';
import { useCanvasKeys } from './useCanvasKeys';
import './canvas.css';

const nodeTypes = { state: StateCard };
const edgeTypes = { default: LabelledEdge };
const snapGrid: [number, number] = [grid, grid];

/** `notice` floats over it. It needs a ReactFlowProvider. */
export function Canvas({ notice }: { notice: ReactNode }) {
  const { open, isBroken, selection } = useEditing();
  const { screenToFlowPosition } = useReactFlow();
  const arrangement = useArrangement();
  const { boxes, arrows, hold, move, add, drawTransition, layOut, fit } = arrangement;
  useCanvasKeys(arrangement);

  const raised = selection.part?.state;
  const nodes = useMemo(
    () => boxes.map((box, index) => ({ ...nodeAt(index, box), zIndex: index === raised ? 1 : 0, data: {} })),
    [boxes, raised],
  );
  const edges = useMemo(
    () =>
      arrows.map((arrow) => ({
        id: `${arrow.from}.${arrow.part.index}`,
        source: String(arrow.from),
        target: String(arrow.to),
        data: { arrow },
      })),
    [arrows],
  );
  const pointOf = ({ clientX, clientY }: { clientX: number; clientY: number }) =>
    screenToFlowPosition({ x: clientX, y: clientY });
  const onConnectEnd: OnConnectEnd = (event, { fromNode }) => {
    const end = 'changedTouches' in event ? event.changedTouches[0] : event;
    if (fromNode && document.elementFromPoint(end.clientX, end.clientY)?.closest('.canvas')) {
      drawTransition(Number(fromNode.id), pointOf(end));
    }
  };

  return (
    <section className="canvas" aria-label="Graph">
      <div className="canvas-content" inert={isBroken}>
        <ReactFlow
          {...flowSettings}
          id="editor"
          nodes={nodes}
          edges={edges}
          nodeTypes={nodeTypes}
          edgeTypes={edgeTypes}
          snapToGrid
          snapGrid={snapGrid}
          connectOnClick={false}
          connectionLineType={ConnectionLineType.Straight}
          onConnectEnd={onConnectEnd}
          onNodeDragStart={(_, { id }) => open.select({ state: Number(id) })}
          onNodeDrag={(_, { id, position }) => hold({ state: Number(id), place: position })}
          onNodeDragStop={(_, { id, position }) => {
            move(Number(id), position);
            hold(null);
          }}
          onPaneClick={(event) => (event.detail === 2 ? add(pointOf(event)) : open.select(null))}
        >
          <Background id="editor" gap={2 * grid} size={1.2} color="var(--line)" />
        </ReactFlow>
        {boxes.length === 0 && (
          <EmptyState icon={Workflow} title="Double-click to add a state">
            Then drag actions into it, and draw transitions from the handle on its side.
          </EmptyState>
        )}
        <div className="canvas-tools floating">
          <Button icon={Plus} tip="Add a state" keys="N" onClick={() => add()} />
          <Button icon={Network} tip="Lay out" keys="L" onClick={layOut} />
          <Button icon={Scan} tip="Fit to the view" keys="F" onClick={fit} />
        </div>
      </div>
      {isBroken ? (
        <div className="notice floating" role="status">
          <TriangleAlert size={15} className="warning" />
          The XML cannot be read as a machine. Mend it below, or undo.
        </div>
      ) : (
        notice
      )}
    </section>
  );
}
