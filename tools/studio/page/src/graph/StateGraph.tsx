// A small picture of a machine, with its active states lit up.
import { Handle, Position, ReactFlow, ReactFlowProvider, useReactFlow, type Node, type NodeProps } from '@xyflow/react';
import { Columns2, History, Maximize2 } from 'lucide-react';
import { createContext, useContext, useEffect, useMemo, useState } from 'react';

import { clamp } from '../format';
import { Button } from '../shell/controls';
import { Dialog } from '../shell/Dialog';
import { flowSettings, layerOf, nodeAt, useView } from './flow';
import { boundsOf, grown, type Box } from './geometry';
import type { Graph } from './machine';
import { margin, miniatureOf, type Pill } from './miniature';

interface Marks {
  current: string | null;
  /** Of a statechart, the names of all its active states. */
  active?: readonly string[];
  /** Those with a breakpoint. */
  marked?: readonly string[];
  onPick?: (name: string) => void;
}

const MarksContext = createContext<Marks>({ current: null });

/** Names cannot be read at less. */
const legibleZoom = 0.72;
const enlargedZoom = 1.6;

function StatePill({ data: { name, text, kind, holdsOthers, isRegion } }: NodeProps<Node<Pill>>) {
  const { current, active, marked, onPick } = useContext(MarksContext);
  const isLit = name !== null && (name === current || active?.includes(name) === true);
  return (
    <div className={holdsOthers ? 'state-frame' : 'state-leaf'} data-lit={isLit} data-region={isRegion}>
      {name === null || kind === 'History' ? (
        <span className="state-pill pseudo">
          {kind === 'History' && <History size={12} aria-label="History" />}
          <span className="clipped">{text}</span>
        </span>
      ) : (
        <button
          type="button"
          className="state-pill nopan"
          aria-current={isLit}
          aria-pressed={marked?.includes(name)}
          onClick={() => onPick?.(name)}
        >
          {kind === 'Parallel' && <Columns2 size={12} />}
          <span className="clipped">{text}</span>
        </button>
      )}
      <Handle type="source" position={Position.Right} isConnectable={false} />
    </div>
  );
}

const nodeTypes = { state: StatePill };

/** Shows all of it if that can be read, or else the part around the current state. */
function Framing({ extent, pills, boxes, zoom }: { extent: Box[]; pills: Pill[]; boxes: Box[]; zoom: number }) {
  const { width, height, fit } = useView(zoom);
  const { setCenter } = useReactFlow();
  const { current } = useContext(MarksContext);
  const all = useMemo(() => grown(boundsOf(extent), margin), [extent]);
  const isLegible = Math.min(width / all.width, height / all.height) >= legibleZoom;
  const followed = isLegible ? undefined : boxes[pills.findIndex(({ name }) => name !== null && name === current)];
  useEffect(() => {
    if (!followed) {
      fit(extent, margin);
      return;
    }
    const middleOn = (axis: 'x' | 'y', side: 'width' | 'height') => {
      const half = Math.min({ width, height }[side] / legibleZoom, all[side]) / 2;
      return clamp(followed[axis] + followed[side] / 2, all[axis] + half, all[axis] + all[side] - half);
    };
    void setCenter(middleOn('x', 'width'), middleOn('y', 'height'), { zoom: legibleZoom });
  }, [fit, setCenter, extent, all, followed, width, height]);
  return null;
}

function Picture({ graphJson, isEnlarged }: { graphJson: string; isEnlarged: boolean }) {
  const { width, height } = useView();
  const zoom = isEnlarged ? enlargedZoom : 1;
  const { nodes, edges, ...drawn } = useMemo(() => {
    const { pills, boxes, arrows } = miniatureOf(JSON.parse(graphJson) as Graph, {
      width: width / zoom,
      height: height / zoom,
    });
    return {
      pills,
      boxes,
      extent: [...boxes, ...arrows.map(({ route }) => route.label)],
      nodes: pills.map((pill, index) => ({
        ...nodeAt(index, boxes[index]),
        data: pill,
        zIndex: layerOf(pill.depth, pill.holdsOthers),
      })),
      edges: arrows.map(({ from, to, route, tip }, index) => ({
        id: String(index),
        source: String(from),
        target: String(to),
        data: { route, tip },
      })),
    };
  }, [graphJson, width, height, zoom]);
  return (
    <ReactFlow
      {...flowSettings}
      id={isEnlarged ? 'enlarged-graph' : 'state-graph'}
      className="state-graph"
      nodes={nodes}
      edges={edges}
      nodeTypes={nodeTypes}
      nodesDraggable={false}
      zoomOnScroll={isEnlarged}
      preventScrolling={isEnlarged}
    >
      <Framing {...drawn} zoom={zoom} />
    </ReactFlow>
  );
}

function usePicture(graphJson: string, isEnlarged: boolean) {
  return useMemo(
    () => (
      <ReactFlowProvider>
        <Picture graphJson={graphJson} isEnlarged={isEnlarged} />
      </ReactFlowProvider>
    ),
    [graphJson, isEnlarged],
  );
}

/** Fills its parent. It is laid out again only when the content of `states` or `transitions` changes. */
export function StateGraph({ states, transitions, ...marks }: Graph & Marks) {
  const [isEnlarged, setIsEnlarged] = useState(false);
  const graphJson = JSON.stringify({ states, transitions });
  const small = usePicture(graphJson, false);
  const large = usePicture(graphJson, true);
  return (
    <MarksContext value={marks}>
      {small}
      <Button className="graph-enlarge" icon={Maximize2} tip="Enlarge the graph" onClick={() => setIsEnlarged(true)} />
      {isEnlarged && (
        <Dialog title="States" onClose={() => setIsEnlarged(false)}>
          <div className="enlarged-graph">{large}</div>
        </Dialog>
      )}
    </MarksContext>
  );
}
