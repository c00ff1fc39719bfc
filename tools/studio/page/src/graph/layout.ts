import dagre from '@dagrejs/dagre';
import { boundsOf, boxAround, type Box, type Link, type Point, type Size } from './geometry';

/**
 * Arranges boxes in ranks, with room for their links' labels, across or down: whichever can be shown larger in a
 * view of that shape.
 */
export function layOut(sizes: readonly Size[], links: readonly Link[], view: Size, gap: number): Box[] {
  const across = ranked(sizes, links, 'LR', gap);
  const down = ranked(sizes, links, 'TB', gap);
  const zoomFor = ({ width, height }: Size) => Math.min(1, view.width / width, view.height / height);
  return zoomFor(boundsOf(across)) >= zoomFor(boundsOf(down)) ? across : down;
}

function ranked(sizes: readonly Size[], links: readonly Link[], rankdir: string, gap: number): Box[] {
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({ rankdir, nodesep: gap, ranksep: gap, edgesep: gap / 4 });
  sizes.forEach(({ width, height }, index) => graph.setNode(String(index), { width, height }));
  for (const { from, to, label } of links.filter((link) => link.from !== link.to)) {
    graph.setEdge(String(from), String(to), { ...label, labelpos: 'c' });
  }
  dagre.layout(graph);
  return sizes.map((size, index) => boxAround(graph.node(String(index)) as Point, size));
}
