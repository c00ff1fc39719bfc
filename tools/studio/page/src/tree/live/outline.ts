// The nodes of a running tree, each with what its file says of it.
import type { LiveNode } from '../../protocol';
import { allNodes, readTreeFile, type TreeNode } from '../treeFile';

/** By a file's path and a line, the nodes that start there. */
export type Sources = Map<string, { node: TreeNode; tree: string; isRoot: boolean }[]>;

export interface OutlineNode {
  live: LiveNode;
  /** Missing until its file has come. */
  written?: TreeNode;
  /** The ID of the `<BehaviorTree>` that it lies in. */
  tree?: string;
  /** It tells it from its siblings, also in another frame. */
  key: string;
  /** A `SubTree` has the root of its tree. */
  children: OutlineNode[];
}

const keyOf = (path: string, line: number) => `${line} ${path}`;

export function readSources(files: readonly { path: string; text: string }[]): Sources {
  const sources: Sources = new Map();
  for (const { path, text } of files) {
    const file = readTreeFile(text);
    let [line, counted] = [1, 0];
    for (const { node, place } of file ? allNodes(file) : []) {
      line += text.slice(counted, node.element.from).split('\n').length - 1;
      counted = node.element.from;
      const entry = { node, tree: file?.trees[place[0]].id ?? '', isRoot: place.length === 2 };
      sources.set(keyOf(path, line), [...(sources.get(keyOf(path, line)) ?? []), entry]);
    }
  }
  return sources;
}

/** A line may hold several nodes, so only a root is found by its line, and the others by their parents. */
function writtenAs(live: LiveNode, parent: OutlineNode | undefined, sources: Sources) {
  if (parent && parent.live.kind !== 'SubTree') {
    return { written: parent.written?.children[parent.children.length], tree: parent.tree };
  }
  const found = sources
    .get(keyOf(live.file, live.line))
    ?.find(({ node, tree, isRoot }) => isRoot && node.type === live.kind && tree === (parent?.written?.id ?? tree));
  return { written: found?.node, tree: found?.tree };
}

/** The roots: one for each tree that the NPC runs. */
export function outlineOf(nodes: readonly LiveNode[], sources: Sources): OutlineNode[] {
  const roots: OutlineNode[] = [];
  const open: OutlineNode[] = [];
  for (const live of nodes) {
    open.length = Math.min(open.length, live.depth);
    const parent = open.at(-1);
    const siblings = parent?.children ?? roots;
    const key = `${parent?.key ?? live.file}/${siblings.length} ${live.name}`;
    const node = { live, ...writtenAs(live, parent, sources), key, children: [] };
    siblings.push(node);
    open.push(node);
  }
  return roots;
}

/** The subtrees that lead to the one with this key, and then that. Empty if it no longer runs. */
export function trailTo(nodes: OutlineNode[], key: string): OutlineNode[] {
  const next = nodes.find((node) => key === node.key || key.startsWith(`${node.key}/`));
  if (!next || next.key === key) {
    return next ? [next] : [];
  }
  const rest = trailTo(next.children, key);
  return rest.length > 0 && next.live.kind === 'SubTree' ? [next, ...rest] : rest;
}
