// A small picture of a machine, with one state lit up.
import { Handle, Position, ReactFlow, ReactFlowProvider, type Node, type NodeProps } from '@xyflow/react';
import { createContext, useContext, useEffect, useMemo } from 'react';

import { flowSettings, nodeAt, useView } from './flow';
import { boundsOf, boxAround, grown, overlap, type Box, type Size } from './geometry';
import { layOut } from './layout';
import type { Graph } from './machine';
import { routeLinks } from './routes';

interface Marks {
  current: string | null;
  /** Of a statechart, the names of all its active states. */
  active?: readonly string[];
  /** Those with a breakpoint. */
  marked?: readonly string[];
  onPick?: (name: string) => void;
}

const MarksContext = createContext<Marks>({ current: null });
const margin = 14;

function StatePill({ data: { name } }: NodeProps<Node<{ name: string }>>) {
  const { current, active, marked, onPick } = useContext(MarksContext);
  return (
    <button
      type="button"
      className="state-pill nopan"
      aria-current={name === current || active?.includes(name) === true}
      aria-pressed={marked?.includes(name)}
      onClick={() => onPick?.(name)}
    >
      <span className="clipped">{name}</span>
      <Handle type="source" position={Position.Right} isConnectable={false} />
    </button>
  );
}

const nodeTypes = { state: StatePill };

function sizeOf(name: string): Size {
  return { width: Math.min(160, Math.max(60, name.length * 7.5 + 22)), height: 26 };
}

/** The designer's own arrangement, squeezed into the view; or null if there is none, or it gets too tight. */
function squeezed(states: Graph['states'], view: Size): Box[] | null {
  const placed = states.flatMap(({ name, x, y }) => (x === undefined || y === undefined ? [] : { name, x, y }));
  if (placed.length < states.length) {
    return null;
  }
  const spread = boundsOf(placed.map(({ x, y }) => ({ x, y, width: 1, height: 1 })));
  const widest = Math.max(...placed.map(({ name }) => sizeOf(name).width));
  const across = Math.min(0.6, (view.width - widest - 2 * margin) / spread.width);
  const down = Math.min(0.6, (view.height - 26 - 2 * margin) / spread.height);
  const boxes = placed.map(({ name, x, y }) => boxAround({ x: x * across, y: y * down }, sizeOf(name)));
  const isTight = boxes.some((box) => boxes.some((other) => other !== box && overlap(grown(box, 20), other) > 0));
  return isTight ? null : boxes;
}

function draw({ states, transitions }: Graph, view: Size) {
  const names = states.map(({ name }) => name);
  const links = transitions
    .map(({ from, to, label }) => ({
      from: names.indexOf(from),
      to: names.indexOf(to),
      label: { width: 0, height: 0 },
      tip: label ? `${from} → ${to}: ${label}` : `${from} → ${to}`,
    }))
    .filter(({ from, to }) => from >= 0 && to >= 0);
  const boxes = squeezed(states, view) ?? layOut(names.map(sizeOf), links, view, 32);
  const routed = routeLinks(boxes, links);
  return {
    extent: [...boxes, ...routed.map(({ route }) => route.label)],
    nodes: boxes.map((box, index) => ({
      ...nodeAt(index, box),
      data: { name: names[index] },
      style: { pointerEvents: 'all' as const },
    })),
    edges: routed.map(({ from, to, route, tip }, index) => ({
      id: String(index),
      source: String(from),
      target: String(to),
      data: { route, tip },
    })),
  };
}

function Picture({ graphJson }: { graphJson: string }) {
  const { width, height, fit } = useView();
  const { nodes, edges, extent } = useMemo(
    () => draw(JSON.parse(graphJson) as Graph, { width, height }),
    [graphJson, width, height],
  );
  useEffect(() => {
    fit(extent, margin);
  }, [fit, extent]);
  return (
    <ReactFlow
      {...flowSettings}
      id="state-graph"
      className="state-graph"
      nodes={nodes}
      edges={edges}
      nodeTypes={nodeTypes}
      nodesDraggable={false}
      zoomOnScroll={false}
      preventScrolling={false}
    />
  );
}

/** Fills its parent. It is laid out again only when the content of `states` or `transitions` changes. */
export function StateGraph({ states, transitions, ...marks }: Graph & Marks) {
  const graphJson = JSON.stringify({ states, transitions });
  const picture = useMemo(
    () => (
      <ReactFlowProvider>
        <Picture graphJson={graphJson} />
      </ReactFlowProvider>
    ),
    [graphJson],
  );
  return <MarksContext value={marks}>{picture}</MarksContext>;
}
