import { Background, ConnectionLineType, ReactFlow, useReactFlow, useStore, type OnConnectEnd } from '@xyflow/react';
import { Columns2, History, Maximize2, Network, Plus, Scan, SquarePlus, TriangleAlert, Workflow } from 'lucide-react';
import { useMemo, type CSSProperties, type ReactNode } from 'react';

import { flowSettings, layerOf, nodeAt } from '../../graph/flow';
import { covers, holdersOf, isFlat, statesAround, wholeMachine } from '../../graph/machine';
import { TransitionEdge } from '../../graph/TransitionEdge';
import { Button, EmptyState } from '../../shell/controls';
import { toggleParallel } from '../commands';
import { useEditing } from '../editing';
import { columnHeight, grid } from './drawing';
import { LabelledEdge } from './LabelledEdge';
import { StateCard, type Card } from './StateCard';
import { useArrangement, type Arrangement } from './useArrangement';
import { useCanvasKeys } from './useCanvasKeys';
import './canvas.css';

const nodeTypes = { state: StateCard };
const edgeTypes = { default: LabelledEdge, plain: TransitionEdge };
const snapGrid: [number, number] = [grid, grid];
const heldLayer = 200;

function useNodes({ boxes, anyState, arrows, held }: Arrangement) {
  const { machine, selection } = useEditing();
  const selected = selection.part?.state;
  return useMemo(() => {
    const lifted = held && machine.states.at(held.state);
    return holdersOf(machine).flatMap((state) => {
      const { index, children } = state;
      const box = index === wholeMachine ? anyState : boxes[index];
      const isFrame = index !== wholeMachine && children.length > 0;
      const layer = layerOf(statesAround(state).length, isFrame) + (index === selected && !isFrame ? 1 : 0);
      const data: Card = {
        column: columnHeight(machine, state, arrows),
        isReceiving: held?.parent === index && lifted?.parent !== state,
      };
      return box
        ? {
            ...nodeAt(index, box),
            data,
            zIndex: layer + (lifted && covers(lifted, state) && !isFrame ? heldLayer : 0),
            draggable: index !== wholeMachine,
            // The floor of a state that holds others is the background's, to pan and to add states on.
            style: { pointerEvents: 'none' as const },
          }
        : [];
    });
  }, [machine, boxes, anyState, arrows, held, selected]);
}

function useEdges({ arrows, defaults, held }: Arrangement) {
  const { machine } = useEditing();
  return useMemo(() => {
    const lifted = held && machine.states.at(held.state);
    // React Flow does not route them, so it needs only some node to hang them on.
    const hungOn = (state: number) => ({ source: String(state), target: String(state) });
    return [
      ...arrows.map((arrow) => ({
        id: `${arrow.part.state}.${arrow.part.index}`,
        ...hungOn(arrow.part.state),
        data: {
          arrow,
          layer: arrow.isListed ? 2 + (lifted && covers(lifted, arrow.source) ? heldLayer : 0) : undefined,
        },
      })),
      ...defaults.map(({ from, to, route }, index) => ({
        id: `default ${index}`,
        type: 'plain',
        className: 'history-default',
        ...hungOn(from),
        data: { route, tip: `The first time, ${machine.states[from].name} leads to ${machine.states[to].name}` },
      })),
    ];
  }, [machine, arrows, defaults, held]);
}

function Tools({ add, addInside, addHistory, layOut, fit, isRoomy, toggleRoom }: Arrangement) {
  const { open, machine, selection } = useEditing();
  const state = selection.part ? machine.states[selection.part.state] : undefined;
  return (
    <div className="canvas-tools floating">
      <Button icon={Plus} tip="Add a state" keys="N" onClick={add} />
      <Button icon={SquarePlus} tip="Add a state inside" keys="I" disabled={!state} onClick={() => addInside(state!)} />
      <Button
        icon={Columns2}
        tip="Run the states inside at once"
        keys="P"
        disabled={!state}
        pressed={state?.kind === 'Parallel'}
        onClick={() => toggleParallel(open, state!)}
      />
      <Button icon={History} tip="Add a history" keys="H" disabled={!state} onClick={() => addHistory(state!)} />
      <hr />
      <Button icon={Network} tip="Lay out" keys="L" onClick={layOut} />
      <Button icon={Scan} tip="Fit to the view" keys="F" onClick={fit} />
      <Button icon={Maximize2} tip="Give the graph more room" keys="M" pressed={isRoomy} onClick={toggleRoom} />
    </div>
  );
}

/** The names of a statechart grow as it is zoomed out, so that they can still be read. */
function Content({ children }: { children: ReactNode }) {
  const { machine, isBroken } = useEditing();
  const zoom = useStore(({ transform }) => Math.round(transform[2] * 20) / 20);
  return (
    <div className="canvas-content" inert={isBroken} style={{ '--zoom': isFlat(machine) ? 1 : zoom } as CSSProperties}>
      {children}
    </div>
  );
}

type Pointing = { clientX: number; clientY: number } | TouchEvent;

const pointerOf = (event: Pointing) => ('changedTouches' in event ? event.changedTouches[0] : event);

/** `notice` floats over it. It needs a ReactFlowProvider. */
export function Canvas({ notice }: { notice: ReactNode }) {
  const { open, isBroken } = useEditing();
  const { screenToFlowPosition } = useReactFlow();
  const arrangement = useArrangement();
  const { hold, drop, addAt, drawTransition, stateUnder } = arrangement;
  const nodes = useNodes(arrangement);
  const edges = useEdges(arrangement);
  useCanvasKeys(arrangement);

  const pointOf = (event: Pointing) =>
    screenToFlowPosition({ x: pointerOf(event).clientX, y: pointerOf(event).clientY }, { snapToGrid: false });
  const onConnectEnd: OnConnectEnd = (event, { fromNode }) => {
    const under = document.elementFromPoint(pointerOf(event).clientX, pointerOf(event).clientY);
    if (fromNode && under?.closest('.canvas') && !under.closest(`.react-flow__handle[data-nodeid="${fromNode.id}"]`)) {
      drawTransition(Number(fromNode.id), pointOf(event));
    }
  };
  const selectUnder = (event: Pointing) => {
    const { index } = stateUnder(pointOf(event));
    open.select(index === wholeMachine ? null : { state: index });
  };

  return (
    <section className={arrangement.isRoomy ? 'canvas roomy' : 'canvas'} aria-label="Graph">
      <Content>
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
          onNodeDrag={(event, { id, position }) => hold(Number(id), position, pointOf(event))}
          onNodeDragStop={(event, { id, position }) => drop(Number(id), position, pointOf(event))}
          onPaneClick={(event) => (event.detail === 2 ? addAt(pointOf(event)) : selectUnder(event))}
        >
          <Background id="editor" gap={2 * grid} size={1.2} color="var(--line)" />
        </ReactFlow>
        {nodes.length === 0 && (
          <EmptyState icon={Workflow} title="Double-click to add a state">
            Then drag actions into it, and draw transitions from the handle on its side.
          </EmptyState>
        )}
        <Tools {...arrangement} />
      </Content>
      {isBroken ? (
        <div className="notice floating" role="status">
          <TriangleAlert size={15} className="warning" />
          The XML cannot be read as a machine. Fix it below, or undo.
        </div>
      ) : (
        notice
      )}
    </section>
  );
}
