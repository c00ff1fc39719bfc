import { useDocument } from '../../editor/documentContext';
import { useShortcuts } from '../../shell/shortcuts';
import { discard, newTree, shift, unwrap } from '../commands';
import { useTree } from '../treeEditing';
import { indexOf, nodeAt, parentOf, type Place } from '../treeFile';

export function useTreeKeys(fit: () => void): void {
  const editing = useTree();
  const { open, file, tree, trail, selection, stepInto, stepOut } = editing;
  const { active, isBroken } = useDocument();
  const { part } = selection;
  const onSelected = (run: (place: Place) => unknown) => () => void (part && run(part));
  const go = (next: (place: Place) => Place) => () => {
    const place = part ? next(part) : [tree];
    if (place[0] === tree && nodeAt(file, place)) {
      open.select(place);
    }
  };
  const sibling = (step: number) => (place: Place) => [...parentOf(place), indexOf(place) + step];
  useShortcuts(
    'Tree',
    [
      { keys: 'ArrowLeft', label: 'Select the parent', run: go(parentOf) },
      { keys: 'ArrowRight', label: 'Select the first child', run: go((place) => [...place, 0]) },
      { keys: 'ArrowUp', label: 'Select the node above', run: go(sibling(-1)) },
      { keys: 'ArrowDown', label: 'Select the node below', run: go(sibling(1)) },
      { keys: 'Alt+ArrowUp', label: 'Move it earlier', run: onSelected((place) => shift(editing, place, -1)) },
      { keys: 'Alt+ArrowDown', label: 'Move it later', run: onSelected((place) => shift(editing, place, 1)) },
      { keys: 'F2', label: 'Edit its ports', run: onSelected((place) => open.select(place, 'edit')) },
      { keys: ['Delete', 'Backspace'], label: 'Delete it', run: onSelected((place) => discard(editing, place)) },
      { keys: 'Shift+Delete', label: 'Delete it, keep its children', run: onSelected((one) => unwrap(editing, one)) },
      { keys: 'I', label: 'Step into the subtree', run: onSelected(stepInto) },
      { keys: 'O', label: 'Step out', run: () => stepOut(trail.length - 1) },
      { keys: 'N', label: 'New subtree', run: () => newTree(editing) },
      { keys: 'F', label: 'Fit to the view', run: fit },
      { keys: 'Escape', label: 'Select nothing', run: () => open.select(null) },
    ],
    active && !isBroken,
  );
}
