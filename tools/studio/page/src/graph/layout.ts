import dagre from '@dagrejs/dagre';

import { boundsOf, boxAround, contains, middleOf, type Box, type Link, type Point, type Size } from './geometry';
import { inLattice } from './lattice';

/** The work of untangling a lattice grows with the square of this product. */
const mostBoxesTimesLinks = 500;

/**
 * Arranges boxes with room for their links' labels: in ranks across, in ranks down, or in a lattice, whichever can
 * be shown largest in the view without many links running through boxes.
 */
export function layOut(sizes: readonly Size[], links: readonly Link[], view: Size, gap: number): Box[] {
  const ways = [ranked(sizes, links, 'LR', gap), ranked(sizes, links, 'TB', gap)];
  if (sizes.length > 2 && sizes.length * Math.max(links.length, sizes.length) <= mostBoxesTimesLinks) {
    ways.push(inLattice(sizes, links, view, gap));
  }
  const zoomFor = ({ width, height }: Size) => Math.min(1, view.width / width, view.height / height);
  const merits = ways.map((way) => zoomFor(boundsOf(way)) / (1 + blockedShare(way, links)));
  return ways[Math.max(0, merits.indexOf(Math.max(...merits)))];
}

/** Of the links, if they were straight. */
function blockedShare(boxes: readonly Box[], links: readonly Link[]): number {
  const isBlocked = ({ from, to }: Link) => {
    const [start, end] = [middleOf(boxes[from]), middleOf(boxes[to])];
    const others = boxes.filter((_, index) => index !== from && index !== to);
    return [0.2, 0.35, 0.5, 0.65, 0.8].some((along) => {
      const point = { x: start.x + (end.x - start.x) * along, y: start.y + (end.y - start.y) * along };
      return others.some((box) => contains(box, point));
    });
  };
  return links.filter(isBlocked).length / Math.max(1, links.length);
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
