// What the canvas, the inspector, the palette and the keys can all do: an edit, and the selection that follows it.
import { counted } from '../format';
import { valueOf } from '../graph/xml';
import { ask } from '../shell/Dialog';
import { toast } from '../shell/Toasts';
import {
  addNode,
  addTree,
  deleteNode,
  isMove,
  moveNode,
  placeAfterMove,
  renameTree,
  setMainTree,
  unwrapNode,
  wrapNode,
  type Blank,
  type Edit,
} from './edits';
import type { TreeEditing } from './treeEditing';
import { allNodes, indexOf, liesWithin, mainTreeOf, nodeAt, parentOf, samePlace, type Place } from './treeFile';

/** A new node, or one that is being moved. */
export type Cargo = Blank | { from: Place };

/** Where it goes, as seen from another node. */
export type Spot = 'before' | 'after' | 'into' | 'around';

/** How many more children it can take. One of an unknown kind can take any if it has some. */
function roomIn({ file, kinds }: TreeEditing, place: Place): number {
  const node = nodeAt(file, place);
  const most = node && (kinds.get(node.type)?.mostChildren ?? (node.children.length > 0 ? Infinity : 0));
  return (most ?? 0) - (node?.children.length ?? 0);
}

function placeOf({ file }: TreeEditing, target: Place, spot: Spot): Place {
  if (spot === 'into') {
    return [...target, nodeAt(file, target)?.children.length ?? 0];
  }
  return [...parentOf(target), indexOf(target) + (spot === 'after' ? 1 : 0)];
}

export function canPut(editing: TreeEditing, cargo: Cargo, target: Place, spot: Spot): boolean {
  if (target.length === 1 && spot !== 'into') {
    return false;
  }
  if (spot === 'around') {
    return 'type' in cargo && (editing.kinds.get(cargo.type)?.mostChildren ?? 0) > 0;
  }
  const parent = parentOf(placeOf(editing, target, spot));
  if ('type' in cargo) {
    return roomIn(editing, parent) > 0;
  }
  return !liesWithin(target, cargo.from) && (roomIn(editing, parent) > 0 || samePlace(parent, parentOf(cargo.from)));
}

export function put(editing: TreeEditing, cargo: Cargo, target: Place, spot: Spot): void {
  const { open, kinds } = editing;
  const place = placeOf(editing, target, spot);
  if ('type' in cargo) {
    const needsTyping = kinds.get(cargo.type)?.ports.some(({ name, fallback }) => fallback === '' && name !== 'result');
    open.edit(spot === 'around' ? wrapNode(place, cargo) : addNode(place, cargo));
    open.select(place, needsTyping ? 'edit' : 'reveal');
  } else if (isMove(cargo.from, place)) {
    open.edit(moveNode(cargo.from, place));
    open.select(placeAfterMove(cargo.from, place), 'reveal');
  }
}

/** Where it fits best at a node. */
export function nearestSpot(editing: TreeEditing, cargo: Cargo, target: Place): Spot | undefined {
  const isDecorator = 'type' in cargo && editing.kinds.get(cargo.type)?.category === 'decorator';
  const spots: Spot[] = isDecorator ? ['into', 'around'] : ['into', 'after', 'around'];
  return spots.find((spot) => canPut(editing, cargo, target, spot));
}

export function addToSelection(editing: TreeEditing, blank: Blank): void {
  const { selection, tree, file } = editing;
  const wanted = selection.part ?? [tree];
  const target = wanted.length === 1 && nodeAt(file, [tree, 0]) ? [tree, 0] : wanted;
  const spot = nearestSpot(editing, blank, target);
  if (spot) {
    put(editing, blank, target, spot);
  } else {
    toast('warning', `There is no room for ${blank.id ?? blank.type} there. Add a Sequence or a Fallback first.`);
  }
}

export function canShift({ file }: TreeEditing, place: Place, step: -1 | 1): boolean {
  return place.length > 1 && nodeAt(file, [...parentOf(place), indexOf(place) + step]) !== undefined;
}

export function shift(editing: TreeEditing, from: Place, step: -1 | 1): void {
  if (canShift(editing, from, step)) {
    put(editing, { from }, [...parentOf(from), indexOf(from) + step], step < 0 ? 'before' : 'after');
  }
}

export function canUnwrap(editing: TreeEditing, place: Place): boolean {
  const count = nodeAt(editing.file, place)?.children.length ?? 0;
  return place.length > 1 && count > 0 && roomIn(editing, parentOf(place)) >= count - 1;
}

export function unwrap(editing: TreeEditing, place: Place): void {
  if (canUnwrap(editing, place)) {
    editing.open.edit(unwrapNode(place));
    editing.open.select(place);
  }
}

/** A whole tree asks first, as what uses it may be out of sight. */
export async function discard({ open, file }: TreeEditing, place: Place): Promise<void> {
  if (place.length > 1) {
    open.edit(deleteNode(place));
    open.select(parentOf(place));
    return;
  }
  const { id } = file.trees[place[0]];
  const nodes = allNodes(file);
  const own = nodes.filter((one) => one.place[0] === place[0]).length - 1;
  const users = nodes.filter(({ node }) => node.type === 'SubTree' && node.id === id).length;
  const answer = await ask({
    title: `Delete the tree ${id}?`,
    text: `It holds ${counted(own, 'node')}, and is used in ${counted(users, 'place')} of this file.`,
    answers: [{ label: 'Delete', variant: 'danger' }],
  });
  if (answer !== null && open.snapshot.get().text === file.text) {
    open.edit(deleteNode(place));
    open.arriveAt([Math.max(mainTreeOf(open.snapshot.get().tree, open.snapshot.get().origin.path), 0)]);
  }
}

/** An unnamed main tree is found by the IDs of all, so it is named before those change. */
function keepMainTree({ open, file }: TreeEditing): Edit[] {
  const main = file.trees[mainTreeOf(file, open.snapshot.get().origin.path)]?.id;
  return main && valueOf(file.root, 'main_tree_to_execute') === '' ? [setMainTree(main)] : [];
}

export function newTree(editing: TreeEditing): void {
  const { open, file, subtrees } = editing;
  let id = 'Subtree';
  for (let number = 2; subtrees.some((other) => other.id === id); ++number) {
    id = `Subtree${number}`;
  }
  open.edit(...keepMainTree(editing), addTree(id));
  open.select([file.trees.length], 'edit');
}

export function rename(editing: TreeEditing, index: number, id: string): void {
  const { open, file, subtrees } = editing;
  if (id === '' || id === file.trees[index].id) {
    return;
  }
  if (subtrees.some((other) => other.id === id)) {
    toast('warning', `There is a tree named ${id} already`);
  } else {
    open.edit(...(file.trees.length > 1 ? keepMainTree(editing) : []), renameTree(index, id));
  }
}
