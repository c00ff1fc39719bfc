import type { Point } from '../../graph/geometry';
import type { State } from '../../graph/machine';
import { useShortcuts } from '../../shell/shortcuts';
import { discard, shift, toggleParallel } from '../commands';
import { useEditing } from '../editing';
import { canMoveInto, startAt } from '../text/edits';
import type { Part } from '../text/parts';
import { grid } from './drawing';
import { nudge, transfer } from './placing';
import type { Arrangement } from './useArrangement';

const nudges: Record<string, Point> = {
  ArrowRight: { x: grid, y: 0 },
  ArrowLeft: { x: -grid, y: 0 },
  ArrowUp: { x: 0, y: -grid },
  ArrowDown: { x: 0, y: grid },
};

export function useCanvasKeys({ add, addInside, addHistory, layOut, fit, toggleRoom }: Arrangement): void {
  const { open, machine, selection, active, isBroken } = useEditing();
  const { states } = machine;
  const { part } = selection;
  const onSelected = (run: (part: Part, key: string) => unknown) => (event: KeyboardEvent) => {
    if (part) {
      run(part, event.key);
    }
  };
  const onState = (run: (state: State, key: string) => unknown) =>
    onSelected(({ state }, key) => state in states && run(states[state], key));
  const reorder = (listed: Part, key: string) => listed.list && shift(open, listed, key === 'ArrowUp' ? -1 : 1);
  const selectNeighbour = ({ key }: KeyboardEvent) => {
    const isOnState = part && part.state in states;
    const state = isOnState ? (part.state + (key === ']' ? 1 : states.length - 1)) % states.length : 0;
    open.select({ state }, 'reveal');
  };
  const moveOut = (state: State) => {
    const outer = state.parent?.parent;
    return outer && canMoveInto(state, outer) && transfer(open, state, outer);
  };

  useShortcuts(
    'Graph',
    [
      { keys: 'N', label: 'Add a state (or double-click)', run: add },
      { keys: 'I', label: 'Add a state inside this one', run: onState(addInside) },
      { keys: 'O', label: 'Move it out of the state around it', run: onState(moveOut) },
      { keys: 'P', label: 'Make it parallel, or plain again', run: onState((state) => toggleParallel(open, state)) },
      { keys: 'H', label: 'Add a history', run: onState(addHistory) },
      { keys: [']', '['], label: 'Select the next state; [ goes back', run: selectNeighbour },
      { keys: 'F2', label: 'Rename or edit', run: onSelected((selected) => open.select(selected, 'edit')) },
      { keys: 'S', label: 'Start in this state', run: onState(({ index }) => open.edit(startAt(index))) },
      {
        keys: Object.keys(nudges),
        label: 'Move the state, by any arrow',
        run: onState((state, key) => nudge(open, state, nudges[key])),
      },
      { keys: ['Alt+ArrowUp', 'Alt+ArrowDown'], label: 'Reorder a call or transition', run: onSelected(reorder) },
      { keys: ['Delete', 'Backspace'], label: 'Delete', run: onSelected((selected) => discard(open, selected)) },
      { keys: 'Escape', label: 'Select nothing', run: () => open.select(null) },
      { keys: 'L', label: 'Lay out', run: layOut },
      { keys: 'F', label: 'Fit to the view', run: fit },
      { keys: 'M', label: 'Give the graph more room', run: toggleRoom },
    ],
    active && !isBroken,
  );
}
