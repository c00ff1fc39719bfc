import dagre from '@dagrejs/dagre';

import { boundsOf, boxAround, type Box, type Link, type Point, type Size } from './geometry';
import { inLattice } from './lattice';

/** The work of untangling a lattice grows with the square of this product. */
const mostBoxesTimesLinks = 500;

/**
 * Arranges boxes with room for their links' labels: in ranks across, in ranks down, or in a lattice, whichever can
 * be shown largest in the view.
 */
export function layOut(sizes: readonly Size[], links: readonly Link[], view: Size, gap: number): Box[] {
  const ways = [ranked(sizes, links, 'LR', gap), ranked(sizes, links, 'TB', gap)];
  if (sizes.length > 2 && sizes.length * Math.max(links.length, sizes.length) <= mostBoxesTimesLinks) {
    ways.push(inLattice(sizes, links, view, gap));
  }
  const zoomFor = ({ width, height }: Size) => Math.min(1, view.width / width, view.height / height);
  return ways.reduce((best, way) => (zoomFor(boundsOf(way)) > zoomFor(boundsOf(best)) ? way : best));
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
