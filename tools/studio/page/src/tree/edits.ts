// Each edit of a tree, as the smallest changes to its text.
import {
  escaped,
  indentAt,
  indentStep,
  insertChild,
  remove,
  reparent,
  setAttribute,
  setTag,
  withComments,
  type Change,
} from '../editor/text/elements';
import { valueOf, type Span } from '../graph/xml';
import {
  allNodes,
  indexOf,
  liesWithin,
  nodeAt,
  parentOf,
  samePlace,
  type Place,
  type TreeFile,
  type TreeNode,
} from './treeFile';

export type Edit = (file: TreeFile) => Change[];

/** A node that is yet to be written. */
export interface Blank {
  type: string;
  /** Of a `SubTree`. */
  id?: string;
}

export function emptyTreeFile(name: string): string {
  const id = escaped(name, '"');
  return `<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="${id}">
  <BehaviorTree ID="${id}">
  </BehaviorTree>
</root>
`;
}

function onNode(place: Place, edit: (node: TreeNode, file: TreeFile) => Change[]): Edit {
  return (file) => {
    const node = nodeAt(file, place);
    return node ? edit(node, file) : [];
  };
}

const tagOf = ({ type, id }: Blank) => (id === undefined ? type : `${type} ID="${escaped(id, '"')}"`);

const isAloneOnItsLines = (text: string, { from, to }: Span) =>
  text.slice(text.lastIndexOf('\n', from - 1) + 1, from).trim() === '' && /^[ \t]*\n/.test(text.slice(to));

/** The starts of the lines that begin within a span, and are not empty. */
function lineStartsIn(text: string, { from, to }: Span): number[] {
  return [...text.slice(from, to).matchAll(/\n(?!\n)/g)].map(({ index }) => from + index + 1);
}

/** So that it comes to be at `place`. */
export function addNode(place: Place, blank: Blank): Edit {
  return onNode(parentOf(place), (parent, { text }) =>
    insertChild(text, parent.element, parent.children[indexOf(place) - 1]?.element, [`<${tagOf(blank)}/>`]),
  );
}

export function wrapNode(place: Place, blank: Blank): Edit {
  return (file) => {
    const { text } = file;
    const [parent, node] = [nodeAt(file, parentOf(place)), nodeAt(file, place)];
    if (!parent || !node) {
      return [];
    }
    const span = withComments(text, parent.element, node.element);
    const [gap, step] = isAloneOnItsLines(text, span) ? [`\n${indentAt(text, span.from)}`, indentStep(text)] : ['', ''];
    return [
      { from: span.from, to: span.from, insert: `<${tagOf(blank)}>${gap}${step}` },
      ...lineStartsIn(text, span).map((at) => ({ from: at, to: at, insert: step })),
      { from: span.to, to: span.to, insert: `${gap}</${blank.type}>` },
    ];
  };
}

/** Its children take its place. */
export function unwrapNode(place: Place): Edit {
  return onNode(place, ({ element, children }, { text }) => {
    const { inside } = element;
    if (!inside || children.length === 0) {
      return remove(text, element);
    }
    const content = text.slice(inside.from, inside.to);
    const kept = { from: inside.to - content.trimStart().length, to: inside.from + content.trimEnd().length };
    const extra = indentAt(text, kept.from).slice(indentAt(text, element.from).length);
    const indented = lineStartsIn(text, kept).filter((at) => text.startsWith(extra, at));
    return [
      { from: element.from, to: kept.from, insert: '' },
      ...indented.map((at) => ({ from: at, to: at + extra.length, insert: '' })),
      { from: kept.to, to: element.to, insert: '' },
    ];
  });
}

export function deleteNode(place: Place): Edit {
  return onNode(place, ({ element }, { text }) => remove(text, element));
}

/** Whether a move changes anything, and is possible. `to` counts the children as they are before it. */
export function isMove(from: Place, to: Place): boolean {
  const staysPut = samePlace(parentOf(from), parentOf(to)) && indexOf(to) === indexOf(from) + 1;
  return !staysPut && !liesWithin(to, from);
}

/** Where it is after that move. */
export function placeAfterMove(from: Place, to: Place): Place {
  const level = from.length - 1;
  const closesUp = to.length > level && liesWithin(to, parentOf(from)) && to[level] > from[level];
  return to.map((index, at) => (closesUp && at === level ? index - 1 : index));
}

/** The comments that are about it go with it. */
export function moveNode(from: Place, to: Place): Edit {
  return (file) => {
    const [node, parent] = [nodeAt(file, from), nodeAt(file, parentOf(to))];
    return node && parent && isMove(from, to)
      ? reparent(file.text, file.root, node.element, parent.element, indexOf(to))
      : [];
  };
}

/** Any attribute. An empty value removes it. */
export function setPort(place: Place, name: string, value: string): Edit {
  return onNode(place, ({ element }, { text }) => setAttribute(text, element, name, value));
}

export function setType(place: Place, type: string): Edit {
  return onNode(place, ({ element, type: old }, { text }) =>
    element.tag === old ? setTag(text, element, type) : setAttribute(text, element, 'ID', type),
  );
}

export function setMainTree(id: string): Edit {
  return ({ text, root }) => setAttribute(text, root, 'main_tree_to_execute', id);
}

export function addTree(id: string): Edit {
  return ({ text, root, trees }) =>
    insertChild(text, root, trees.at(-1)?.element, [`<${tagOf({ type: 'BehaviorTree', id })}>`, '</BehaviorTree>']);
}

/** What names it in this file follows. */
export function renameTree(index: number, id: string): Edit {
  return onNode([index], (tree, file) => {
    const users = allNodes(file).flatMap(({ node }) => (node.type === 'SubTree' ? node : []));
    const named = [tree, ...[...users, ...file.models].filter((node) => node.id === tree.id)];
    const isMain = tree.id !== '' && valueOf(file.root, 'main_tree_to_execute') === tree.id;
    return [
      ...named.flatMap(({ element }) => setAttribute(file.text, element, 'ID', id)),
      ...(isMain ? setMainTree(id)(file) : []),
    ];
  });
}
