import { useState, type DragEvent } from 'react';

import { canPut, nearestSpot, put, type Cargo, type Spot } from './commands';
import { useTree, type TreeEditing } from './treeEditing';
import type { Place } from './treeFile';

let dragged: Cargo | null = null;

const dataType = 'application/x-ebertan-node';

export function dragSource(cargo: Cargo) {
  return {
    draggable: true,
    onDragStart: ({ dataTransfer }: DragEvent) => {
      dataTransfer.setData(dataType, 'node');
      dataTransfer.effectAllowed = 'from' in cargo ? 'move' : 'copy';
      dragged = cargo;
    },
  };
}

/** The upper and the lower edge are beside it, the left edge is around it, and the middle is wherever fits. */
function spotUnder(editing: TreeEditing, cargo: Cargo, target: Place, event: DragEvent): Spot | undefined {
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  const [across, down] = [(event.clientX - left) / width, (event.clientY - top) / height];
  const edges: [Spot, boolean][] = [
    ['around', across < 0.2],
    ['before', down < 0.3],
    ['after', down > 0.7],
  ];
  const edge = edges.find(([spot, isThere]) => isThere && canPut(editing, cargo, target, spot));
  return edge?.[0] ?? nearestSpot(editing, cargo, target);
}

/** The properties of an element that stands for a node. Its `data-drop` is the `Spot` that a drop would take. */
export function useDropTarget(target: Place, only?: Spot) {
  const editing = useTree();
  const [spot, setSpot] = useState<Spot>();
  const aim = (event: DragEvent) => {
    const cargo = event.dataTransfer.types.includes(dataType) ? dragged : null;
    const found = cargo ? (only ?? spotUnder(editing, cargo, target, event)) : undefined;
    const fits = cargo && found && canPut(editing, cargo, target, found);
    if (fits) {
      event.preventDefault();
    }
    setSpot(fits && event.type !== 'drop' ? found : undefined);
    return fits ? () => put(editing, cargo, target, found) : undefined;
  };
  return {
    'data-drop': spot,
    onDragEnter: aim,
    onDragOver: aim,
    onDragLeave: () => setSpot(undefined),
    onDrop: (event: DragEvent) => aim(event)?.(),
  };
}
