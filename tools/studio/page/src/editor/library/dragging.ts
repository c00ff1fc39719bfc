import { useState, type DragEvent } from 'react';

import { Store, useStore } from '../../store';
import type { Word } from './words';

const dragged = new Store<Word | null>(null);

export function dragSource(word: Word) {
  return {
    draggable: true,
    onDragStart: ({ dataTransfer }: DragEvent) => {
      dataTransfer.setData('application/x-ebertan-word', word.name);
      dataTransfer.effectAllowed = 'copy';
      dragged.set(word);
    },
    onDragEnd: () => dragged.set(null),
  };
}

/** The properties of an element that takes words of one kind. Its `data-drop` is 'ready' or 'over' meanwhile. */
export function useDropTarget(kind: Word['kind'], onDrop: (word: Word) => void) {
  const word = useStore(dragged);
  const [isOver, setIsOver] = useState(false);
  if (word?.kind !== kind) {
    return {};
  }
  const accept = (event: DragEvent) => {
    event.preventDefault();
    event.stopPropagation();
    setIsOver(event.type !== 'drop');
  };
  return {
    'data-drop': isOver ? 'over' : 'ready',
    onDragEnter: accept,
    onDragOver: accept,
    onDragLeave: () => setIsOver(false),
    onDrop: (event: DragEvent) => {
      accept(event);
      dragged.set(null);
      onDrop(word);
    },
  };
}
