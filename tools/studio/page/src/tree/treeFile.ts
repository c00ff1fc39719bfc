// A file of behaviour trees, read from its text as the loader reads it.
import { readXml, valueOf, type Element } from '../graph/xml';
import type { NodeKind } from '../protocol';

/** A `<BehaviorTree>` is one too. */
export interface TreeNode {
  /** Its attributes have their names as they are written, since the letter case of a port counts. */
  element: Element;
  /** Its tag, or the ID of such as `<Action ID="Wait"/>`. */
  type: string;
  /** Of a `<BehaviorTree>` or a `<SubTree>`. */
  id: string;
  children: TreeNode[];
}

export interface TreeFile {
  text: string;
  root: Element;
  trees: TreeNode[];
  /** Paths from the file's folder. */
  includes: string[];
  /** The `<SubTree>` entries of its `<TreeNodesModel>`, whose children are a tree's ports. */
  models: TreeNode[];
}

/** The index of a tree in its file, and then that of a child at each level. */
export type Place = readonly number[];

const genericTags = ['Action', 'Condition', 'Control', 'Decorator'];

function nodeOf(text: string, source: Element): TreeNode {
  const attributes = source.attributes.map((attribute) => ({
    ...attribute,
    name: attribute.name === 'id' ? 'ID' : text.slice(attribute.from, attribute.from + attribute.name.length),
  }));
  const element = { ...source, attributes };
  const id = valueOf(element, 'ID');
  const isGeneric = genericTags.includes(element.tag) && id !== '';
  const children = source.children.map((child) => nodeOf(text, child));
  return { element, type: isGeneric ? id : element.tag, id: isGeneric ? '' : id, children };
}

/** Null if the text is not XML with a `<root>`. */
export function readTreeFile(text: string): TreeFile | null {
  const root = readXml(text);
  if (root?.tag.toLowerCase() !== 'root') {
    return null;
  }
  const parts = root.children.map((child) => nodeOf(text, child));
  const ofType = (nodes: TreeNode[], wanted: string) => nodes.filter(({ type }) => type === wanted);
  return {
    text,
    root,
    trees: ofType(parts, 'BehaviorTree'),
    includes: ofType(parts, 'include').map(({ element }) => valueOf(element, 'path')),
    models: ofType(parts, 'TreeNodesModel').flatMap(({ children }) => ofType(children, 'SubTree')),
  };
}

export function nodeAt({ trees }: TreeFile, [tree, ...path]: Place): TreeNode | undefined {
  return path.reduce<TreeNode | undefined>((node, index) => node?.children[index], trees[tree]);
}

export const parentOf = (place: Place): Place => place.slice(0, -1);

export const indexOf = (place: Place): number => place[place.length - 1];

/** A place lies within itself too. */
export const liesWithin = (place: Place, outer: Place) => outer.every((index, level) => place[level] === index);

export function samePlace(one: Place | null, other: Place): boolean {
  return one?.length === other.length && liesWithin(one, other);
}

/** In the file's order. */
export function allNodes({ trees }: TreeFile): { node: TreeNode; place: Place }[] {
  const from = (node: TreeNode, place: Place): { node: TreeNode; place: Place }[] => [
    { node, place },
    ...node.children.flatMap((child, index) => from(child, [...place, index])),
  ];
  return trees.flatMap((tree, index) => from(tree, [index]));
}

/** The innermost node at a position in the text. */
export function placeAt(file: TreeFile, at: number): Place | null {
  return allNodes(file).findLast(({ node: { element } }) => element.from <= at && at <= element.to)?.place ?? null;
}

/** Of the nodes that start on a line, the one of which the message has most words. */
export function culpritOf(file: TreeFile, line: number, message: string): Place | null {
  const lines = file.text.split('\n');
  const from = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  const to = line < 1 ? -1 : from + (lines[line - 1]?.length ?? 0);
  const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const said = new Set(wordsOf(message.split('; did you mean')[0]));
  const likeness = ({ element }: TreeNode) =>
    wordsOf(file.text.slice(element.from, element.inside?.from ?? element.to)).filter((word) => said.has(word)).length;
  const starting = allNodes(file).filter(({ node: { element } }) => from <= element.from && element.from <= to);
  return starting.sort((one, other) => likeness(other.node) - likeness(one.node)).at(0)?.place ?? null;
}

/** The index of the one that an NPC runs, or -1 if that is none of the file's own. */
export function mainTreeOf(file: TreeFile, path: string): number {
  const named = valueOf(file.root, 'main_tree_to_execute');
  if (named === '' && file.trees.length === 1) {
    return 0;
  }
  const byName = file.trees.findIndex(({ id }) => id === (named || path.replace(/^.*\/|\.\w+$/g, '')));
  const used = new Set(allNodes(file).flatMap(({ node }) => (node.type === 'SubTree' ? node.id : [])));
  const unused = file.trees.filter(({ id }) => !used.has(id));
  return byName < 0 && named === '' && unused.length === 1 ? file.trees.indexOf(unused[0]) : byName;
}

/** Those that the file's `<TreeNodesModel>` gives a tree. */
export function portsOf({ models }: TreeFile, id: string): NodeKind['ports'] {
  return (models.findLast((model) => model.id === id)?.children ?? [])
    .filter(({ type }) => type.endsWith('_port'))
    .map(({ element }) => ({
      name: valueOf(element, 'name'),
      type: valueOf(element, 'type'),
      fallback: valueOf(element, 'default'),
      help: element.text,
    }));
}

/** The path that an `<include>` in the file at `from` leads to. */
export function includedPath(from: string, relative: string): string {
  const parts = from.split('/').slice(0, -1);
  for (const part of relative.split(/[/\\]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') {
      parts.pop();
    } else if (part !== '.' && part !== '') {
      parts.push(part);
    }
  }
  return parts.join('/');
}
