import { useShortcuts } from '../../shell/shortcuts';
import { discard, shift } from '../commands';
import { useEditing } from '../editing';
import { startAt } from '../text/edits';
import type { Part } from '../text/parts';
import { grid } from './drawing';
import type { Arrangement } from './useArrangement';

const nudges: Record<string, [number, number]> = {
  ArrowRight: [grid, 0],
  ArrowLeft: [-grid, 0],
  ArrowUp: [0, -grid],
  ArrowDown: [0, grid],
};

export function useCanvasKeys({ boxes, move, add, layOut, fit }: Arrangement): void {
  const { open, selection, active, isBroken } = useEditing();
  const { part } = selection;
  const onSelected = (run: (part: Part, key: string) => unknown) => (event: KeyboardEvent) => {
    if (part) {
      run(part, event.key);
    }
  };
  const nudge = ({ state }: Part, key: string) =>
    move(state, { x: boxes[state].x + nudges[key][0], y: boxes[state].y + nudges[key][1] });
  const reorder = (listed: Part, key: string) => listed.list && shift(open, listed, key === 'ArrowUp' ? -1 : 1);
  const selectNeighbour = ({ key }: KeyboardEvent) => {
    const state = part ? (part.state + (key === ']' ? 1 : boxes.length - 1)) % boxes.length : 0;
    open.select({ state }, 'reveal');
  };

  useShortcuts(
    'Graph',
    [
      { keys: 'N', label: 'Add a state (or double-click)', run: () => add() },
      { keys: [']', '['], label: 'Select the next state; [ goes back', run: selectNeighbour },
      { keys: 'F2', label: 'Rename or edit', run: onSelected((selected) => open.select(selected, 'edit')) },
      { keys: 'S', label: 'Start in this state', run: onSelected(({ state }) => open.edit(startAt(state))) },
      { keys: Object.keys(nudges), label: 'Move the state, by any arrow', run: onSelected(nudge) },
      { keys: ['Alt+ArrowUp', 'Alt+ArrowDown'], label: 'Reorder a call or transition', run: onSelected(reorder) },
      { keys: ['Delete', 'Backspace'], label: 'Delete', run: onSelected((selected) => discard(open, selected)) },
      { keys: 'Escape', label: 'Select nothing', run: () => open.select(null) },
      { keys: 'L', label: 'Lay out', run: layOut },
      { keys: 'F', label: 'Fit to the view', run: fit },
    ],
    active && !isBroken,
  );
}
