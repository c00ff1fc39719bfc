// Where each link runs and where its label goes: clear of the boxes and of each other, as far as may be.
import {
  boxAround,
  contains,
  encloses,
  grown,
  middleOf,
  overlap,
  type Box,
  type Link,
  type Point,
  type Size,
} from './geometry';

export interface Route {
  /** SVG paths. */
  line: string;
  arrow: string;
  label: Box;
}

type Curve = (along: number) => Point;

const bends = [0, 28, -28, 56, -56, 90, -90, 130, -130, 180, -180];
/** Each of a two-way pair bends to its own left, so they cannot meet. */
const pairedBends = [16, 28, 42, 58, 76, 100, 130, 180];
/** With no labels to keep apart, a pair can run close, and so slip past a box. */
const barePairedBends = [6, 16, 28, 42, 58];
const labelStops = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.12, 0.88];
const arrowLength = 9;
const loopHeight = 28;
const widestLoopBase = 230;
const samples = Array.from({ length: 15 }, (_, index) => (index + 1) / 16);

function mix(one: Point, other: Point, share: number): Point {
  return { x: one.x + (other.x - one.x) * share, y: one.y + (other.y - one.y) * share };
}

function direction(from: Point, to: Point): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return length > 0 ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : { x: 1, y: 0 };
}

function moved(point: Point, { x, y }: Point, forward: number, left: number): Point {
  return { x: point.x + x * forward + y * left, y: point.y + y * forward - x * left };
}

/** Where the line from the middle of a box to a point leaves it. */
function edgePoint(box: Box, towards: Point): Point {
  const middle = middleOf(box);
  const way = direction(middle, towards);
  return moved(middle, way, Math.min(box.width / Math.abs(way.x), box.height / Math.abs(way.y)) / 2, 0);
}

function spelled({ x, y }: Point): string {
  return `${x.toFixed(1)},${y.toFixed(1)}`;
}

function arrowAt(tip: Point, from: Point): string {
  const way = direction(from, tip);
  return `M${[tip, moved(tip, way, -arrowLength, 4), moved(tip, way, -arrowLength, -4)].map(spelled).join('L')}Z`;
}

/** `lift` is the room that the labels of the box's earlier loops take. */
function loop(box: Box, link: Link, lift: number): Route {
  const width = Math.min(box.width, widestLoopBase);
  const start = { x: box.x + box.width - width * 0.4, y: box.y };
  const end = { x: box.x + box.width - width * 0.15, y: box.y - 2 };
  const lastPull = { x: end.x + 8, y: box.y - 40 };
  return {
    line: `M${spelled(start)}C${[{ x: start.x - 8, y: lastPull.y }, lastPull, end].map(spelled).join(' ')}`,
    arrow: arrowAt(end, lastPull),
    label: boxAround({ x: (start.x + end.x) / 2, y: box.y - loopHeight - lift - link.label.height / 2 }, link.label),
  };
}

/** The height that a box's loops with these labels take above it. */
export function roomForLoops(labels: readonly Size[]): number {
  return labels.reduce((room, { height }) => room + height + 2, labels.length > 0 ? loopHeight : 0);
}

/** The nearest spot of a box's sides or floor with a clear way to one within it. Its name is at the top. */
function portOf(outer: Box, inner: Box, obstacles: readonly Box[]): Box {
  const middle = middleOf(inner);
  const costOf = (port: Point) => {
    const start = edgePoint(inner, port);
    const way = samples.map((along) => mix(start, port, along));
    return Math.hypot(port.x - start.x, port.y - start.y) + 100 * within(obstacles, way);
  };
  const ports = [
    { x: outer.x, y: middle.y },
    { x: outer.x + outer.width, y: middle.y },
    { x: middle.x, y: outer.y + outer.height },
  ];
  const nearest = ports.reduce((best, port) => (costOf(port) < costOf(best) ? port : best));
  return boxAround(nearest, { width: 1, height: 1 });
}

function arc(source: Box, target: Box, bend: number): Omit<Route, 'label'> & { curve: Curve } {
  const way = direction(middleOf(source), middleOf(target));
  const gapMiddle = mix(edgePoint(source, middleOf(target)), edgePoint(target, middleOf(source)), 0.5);
  const pull = moved(gapMiddle, way, 0, bend * 1.5);
  const start = edgePoint(source, pull);
  const tip = edgePoint(grown(target, 2), pull);
  const end = moved(tip, direction(pull, tip), 1 - arrowLength, 0);
  return {
    line: `M${spelled(start)}Q${spelled(pull)} ${spelled(end)}`,
    arrow: arrowAt(tip, pull),
    curve: (along) => mix(mix(start, pull, along), mix(pull, end, along), along),
  };
}

class Router {
  private readonly obstacles: Box[];
  private readonly labels: Box[] = [];
  private readonly drawn: Point[] = [];

  constructor(private readonly boxes: readonly Box[]) {
    this.obstacles = boxes.map((box) => grown(box, arrowLength + 3));
  }

  /** Costs are in square pixels of a label that is hidden. */
  route(link: Link, choices: readonly number[]): Route {
    const [from, to] = [this.boxes[link.from], this.boxes[link.to]];
    const isAround = (box: Box) => encloses(box, from) || encloses(box, to);
    const solid = this.obstacles.filter((_, index) => !isAround(this.boxes[index]));
    const others = solid.filter((box) => box !== this.obstacles[link.from] && box !== this.obstacles[link.to]);
    const source = encloses(from, to) ? portOf(from, to, others) : from;
    const target = encloses(to, from) ? portOf(to, from, others) : to;
    let best = { cost: Infinity, route: loop(source, link, 0), points: [] as Point[] };
    for (const bend of choices) {
      if (Math.abs(bend) * 3 >= best.cost) {
        break;
      }
      const { line, arrow, curve } = arc(source, target, bend);
      const points = samples.map(curve);
      const lineCost = Math.abs(bend) * 3 + 600 * within(others, points) + 120 * within(this.labels, points);
      for (const stop of labelStops) {
        const label = boxAround(curve(stop), link.label);
        const cost = lineCost + Math.abs(stop - 0.5) * 300 + this.labelCost(label, solid);
        if (cost < best.cost) {
          best = { cost, route: { line, arrow, label }, points };
        }
      }
    }
    this.labels.push(grown(best.route.label, best.route.label.width > 0 ? 4 : 0));
    this.drawn.push(...best.points);
    return best.route;
  }

  loop(link: Link, earlier: readonly Link[]): Route {
    const lift = Math.max(0, roomForLoops(earlier.map(({ label }) => label)) - loopHeight);
    const route = loop(this.boxes[link.from], link, lift);
    this.labels.push(route.label);
    return route;
  }

  private labelCost(label: Box, solid: Box[]): number {
    const hiddenBy = (boxes: Box[]) => boxes.reduce((area, box) => area + overlap(box, label), 0);
    return hiddenBy(solid) + 2 * hiddenBy(this.labels) + 120 * within([label], this.drawn);
  }
}

function within(boxes: readonly Box[], points: readonly Point[]): number {
  return points.filter((point) => boxes.some((box) => contains(box, point))).length;
}

/** Gives each link its route. Boxes may lie within each other. */
export function routeLinks<Some extends Link>(boxes: readonly Box[], links: readonly Some[]) {
  const router = new Router(boxes);
  const twinsOf = (link: Link, index: number) =>
    links.slice(0, index).filter(({ from, to }) => from === link.from && to === link.to);
  // Loops cannot give way, so they come first.
  const loops = links.map((link, index) => (link.from === link.to ? router.loop(link, twinsOf(link, index)) : null));
  return links.map((link, index) => {
    const twins = twinsOf(link, index).length;
    const isPaired = twins > 0 || links.some(({ from, to }) => from === link.to && to === link.from);
    const leftBends = link.label.width > 0 ? pairedBends : barePairedBends;
    const choices = isPaired ? leftBends.map((bend) => bend + 36 * twins) : bends;
    return { ...link, route: loops[index] ?? router.route(link, choices) };
  });
}
