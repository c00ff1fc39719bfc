// Boxes within boxes. Each has its place within its parent, which is as large as they need.
import { boundsOf, grown, overlap, type Box, type Link, type Point, type Size } from './geometry';
import { layOut } from './layout';

export interface Nest {
  /** The index of an earlier one, or -1. */
  parent: number;
  /** The least, if it holds others. */
  size: Size;
  /** From its corner to the place 0, 0 of those within it. */
  inset: Point;
  /** To be kept free above it. */
  headroom: number;
  place: Point | null;
}

export interface Placed {
  box: Box;
  /** Within its parent. It is not the one that was asked for if there was none, or a neighbour needed the room. */
  place: Point;
  /** Where the place 0, 0 of those within it lies. */
  origin: Point;
}

export interface Spacing {
  gap: number;
  /** To the right of and below those within a box. */
  padding: number;
  grid: number;
  /** The shape to aim for. */
  view: Size;
}

export function shifted<Some extends Point>(some: Some, by: Point): Some {
  return { ...some, x: some.x + by.x, y: some.y + by.y };
}

export function onGrid({ x, y }: Point, grid: number): Point {
  return { x: Math.round(x / grid) * grid, y: Math.round(y / grid) * grid };
}

/** The boxes that share a parent. */
interface Level {
  /** All that each needs, from its place. */
  rooms: Box[];
  wanted: (Point | null)[];
  holdsOthers: boolean[];
  links: Link[];
}

/** If none has a place, all are laid out. If only some have none, those stand in a row below the rest. */
function placesIn({ rooms, wanted, links }: Level, { gap, grid, view }: Spacing): Point[] {
  const placed = wanted.flatMap((place, index) => (place ? shifted(rooms[index], place) : []));
  const placeFor = (index: number, { x, y }: Point) => onGrid({ x: x - rooms[index].x, y: y - rooms[index].y }, grid);
  if (placed.length === 0) {
    const boxes = layOut(rooms, links, view, gap);
    const corner = boundsOf(boxes);
    return boxes.map(({ x, y }, index) => placeFor(index, { x: x - corner.x, y: y - corner.y }));
  }
  const bounds = boundsOf(placed);
  let x = bounds.x;
  return wanted.map((place, index) => {
    const inRow = placeFor(index, { x, y: bounds.y + bounds.height + gap });
    x += place ? 0 : rooms[index].width + gap;
    return place ?? inRow;
  });
}

/** A box grows with what is in it, and pushes its neighbours right or down. Plain boxes may overlap. */
function pushedApart({ rooms, holdsOthers, links }: Level, wanted: Point[], { gap, grid }: Spacing): Point[] {
  const places = [...wanted];
  const roomOf = (index: number) => shifted(rooms[index], places[index]);
  const pushes = (index: number) => holdsOthers[index] || places[index] !== wanted[index];
  const order = [...wanted.keys()].sort(
    (one, other) => wanted[one].x + wanted[one].y - wanted[other].x - wanted[other].y,
  );
  order.forEach((index, count) => {
    const isInTheWay = (other: number) =>
      (pushes(index) || pushes(other)) && overlap(grown(roomOf(other), grid), roomOf(index)) > 0;
    const settled = order.slice(0, count);
    for (let other = settled.find(isInTheWay); other !== undefined; other = settled.find(isInTheWay)) {
      const isAcross = wanted[index].x - wanted[other].x >= wanted[index].y - wanted[other].y;
      const [axis, side] = isAcross ? (['x', 'width'] as const) : (['y', 'height'] as const);
      const between = links.filter(
        ({ from, to }) => (from === index && to === other) || (from === other && to === index),
      );
      const clearance = gap + Math.max(0, ...between.map(({ label }) => label[side]));
      const beyond = roomOf(other)[axis] + roomOf(other)[side] + clearance - rooms[index][axis];
      places[index] = { ...places[index], [axis]: Math.ceil(beyond / grid) * grid };
    }
  });
  return places;
}

/** A link counts in the level at which its ends part. */
export function nested(
  nests: readonly Nest[],
  links: readonly Link[],
  spacing: Spacing,
  innerView = spacing.view,
): Placed[] {
  const frames: Box[] = nests.map(({ size }) => ({ x: 0, y: 0, ...size }));
  const places: Point[] = [];
  const childOf = (parent: number, index: number): number =>
    index < 0 || nests[index].parent === parent ? index : childOf(parent, nests[index].parent);
  const parents = new Set(nests.map(({ parent }) => parent));

  for (const parent of [...parents].sort((one, other) => other - one)) {
    const members = [...nests.keys()].filter((index) => nests[index].parent === parent);
    const memberFor = (index: number) => members.indexOf(childOf(parent, index));
    const level: Level = {
      rooms: members.map((index) => {
        const { x, y, width, height } = frames[index];
        return { x, y: y - nests[index].headroom, width, height: height + nests[index].headroom };
      }),
      wanted: members.map((index) => nests[index].place),
      holdsOthers: members.map((index) => parents.has(index)),
      links: links
        .map(({ from, to, label }) => ({ from: memberFor(from), to: memberFor(to), label }))
        .filter(({ from, to }) => from >= 0 && to >= 0 && from !== to),
    };
    pushedApart(level, placesIn(level, parent < 0 ? spacing : { ...spacing, view: innerView }), spacing).forEach(
      (place, member) => (places[members[member]] = place),
    );
    if (parent >= 0) {
      const { size, inset } = nests[parent];
      const rooms = members.map((index, member) => shifted(level.rooms[member], places[index]));
      const { x, y, width, height } = boundsOf([{ x: 0, y: 0, width: 0, height: 0 }, ...rooms]);
      frames[parent] = {
        x,
        y,
        width: Math.max(size.width, inset.x + width + spacing.padding),
        height: Math.max(size.height, inset.y + height + spacing.padding),
      };
    }
  }

  const all: Placed[] = [];
  nests.forEach(({ parent, inset }, index) => {
    const corner = parent < 0 ? places[index] : shifted(places[index], all[parent].origin);
    all.push({ box: shifted(frames[index], corner), place: places[index], origin: shifted(corner, inset) });
  });
  return all;
}

/** Tries several shapes for the insides of boxes, and takes that with which the whole can be shown largest. */
export function nestedToFit(nests: readonly Nest[], links: readonly Link[], spacing: Spacing): Placed[] {
  const { width, height } = spacing.view;
  const shares = nests.some(({ parent }) => parent >= 0) ? [1, 0.6, 0.35] : [1];
  const ways = shares.map((share) => nested(nests, links, spacing, { width: width * share, height }));
  const zoomFor = (way: Placed[]) => {
    const bounds = boundsOf(way.map(({ box }) => box));
    return Math.min(width / bounds.width, height / bounds.height);
  };
  return ways.reduce((best, way) => (zoomFor(way) > zoomFor(best) ? way : best));
}
