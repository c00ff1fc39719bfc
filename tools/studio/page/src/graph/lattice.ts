// Boxes in rows and columns. Ranks would draw a machine that is full of cycles as one long chain.
import { boxAround, type Box, type Link, type Point, type Size } from './geometry';

type Segment = [Point, Point];

/** Costs are in squared cells of a link's length. */
const crossingCost = 4;
const throughBoxCost = 6;

function sideOf([from, to]: Segment, { x, y }: Point): number {
  return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

function straddles(line: Segment, [from, to]: Segment): boolean {
  return sideOf(line, from) * sideOf(line, to) < 0;
}

function passes([from, to]: Segment, cell: Point): boolean {
  const isBetween = (cell.x - from.x) * (cell.x - to.x) + (cell.y - from.y) * (cell.y - to.y) < 0;
  return isBetween && Math.abs(sideOf([from, to], cell)) < 0.5 * Math.hypot(to.x - from.x, to.y - from.y);
}

function costOf(cells: readonly Point[], links: readonly Link[]): number {
  const segments = links.map(({ from, to }): Segment => [cells[from], cells[to]]);
  return segments.reduce(
    (cost, segment, index) =>
      cost +
      (segment[0].x - segment[1].x) ** 2 +
      (segment[0].y - segment[1].y) ** 2 +
      throughBoxCost * cells.filter((cell) => passes(segment, cell)).length +
      crossingCost *
        segments.slice(0, index).filter((one) => straddles(one, segment) && straddles(segment, one)).length,
    0,
  );
}

/** A cell for each box. Two change places, or one takes an empty cell, for as long as that helps. */
function untangled(count: number, columns: number, links: readonly Link[]): Point[] {
  const length = columns * Math.ceil(count / columns);
  let cells = Array.from({ length }, (_, index) => ({ x: index % columns, y: Math.floor(index / columns) }));
  let cost = costOf(cells.slice(0, count), links);
  for (let before = Infinity; cost < before;) {
    before = cost;
    for (let one = 0; one < count; ++one) {
      for (let other = one + 1; other < length; ++other) {
        const swapped = cells.with(one, cells[other]).with(other, cells[one]);
        const swappedCost = costOf(swapped.slice(0, count), links);
        if (swappedCost < cost) {
          [cells, cost] = [swapped, swappedCost];
        }
      }
    }
  }
  return cells.slice(0, count);
}

/** The middle of each row or column, which is as wide as the largest box in it. */
function middles(lines: readonly number[], sizes: readonly number[], gap: number): number[] {
  let edge = 0;
  return Array.from({ length: Math.max(...lines) + 1 }, (_, line) => {
    const size = Math.max(0, ...sizes.filter((_, index) => lines[index] === line));
    edge += size + gap;
    return edge - gap - size / 2;
  });
}

/** Of about the view's shape, and mirrored so that the first box, where reading starts, is towards the top left. */
export function inLattice(sizes: readonly Size[], links: readonly Link[], view: Size, gap: number): Box[] {
  const [widths, heights] = [sizes.map(({ width }) => width), sizes.map(({ height }) => height)];
  const across = Math.max(0, ...links.map(({ label }) => label.width)) + 1.5 * gap;
  const down = 2 * Math.max(0, ...links.map(({ label }) => label.height)) + 1.5 * gap;
  const cellShape = (Math.max(...heights) + down) / (Math.max(...widths) + across);
  const columns = Math.max(2, Math.round(Math.sqrt((sizes.length * view.width * cellShape) / (view.height || 1))));
  const cells = untangled(sizes.length, columns, links);
  const along = (axis: keyof Point, extents: number[], between: number) => {
    const lines = cells.map((cell) => cell[axis]);
    const mirror = 2 * lines[0] > Math.max(...lines) ? -1 : 1;
    const all = middles(lines, extents, between);
    return lines.map((line) => mirror * all[line]);
  };
  const [xs, ys] = [along('x', widths, across), along('y', heights, down)];
  return sizes.map((size, index) => boxAround({ x: xs[index], y: ys[index] }, size));
}
