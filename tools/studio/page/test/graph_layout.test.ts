import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

import { anyStateBox, placedAfresh, placedAsWritten, routed } from '../src/editor/canvas/drawing';
import { boundsOf, encloses, overlap, type Box } from '../src/graph/geometry';
import { layOut } from '../src/graph/layout';
import { covers, readGraph, readMachine, type Machine } from '../src/graph/machine';
import { miniatureOf } from '../src/graph/miniature';
import { routeLinks } from '../src/graph/routes';

const view = { width: 900, height: 600 };
const label = { width: 150, height: 25 };
const cards = (count: number) => Array.from({ length: count }, () => ({ width: 230, height: 120 }));

await test('laid-out states never overlap, and every arrow can be drawn', () => {
  let seed = 7;
  const below = (count: number) => (seed = (seed * 48271) % 2147483647) % count;
  for (const count of [0, 1, 2, 3, 4, 5, 7, 9, 12, 20, 40]) {
    const links = Array.from({ length: 2 * count }, () => ({ from: below(count), to: below(count), label }));
    const boxes = layOut(cards(count), links, view, 60);
    assert.equal(boxes.length, count);
    assert.ok(boxes.every((box) => boxes.every((other) => other === box || overlap(box, other) === 0)));
    assert.doesNotMatch(JSON.stringify(routeLinks(boxes, links)), /NaN|Infinity|null/);
  }
});

await test('a cycle of four states fits the view at full size, with no label on a state', () => {
  const links = [0, 1, 2, 3].map((from) => ({ from, to: (from + 1) % 4, label }));
  const boxes = layOut(cards(4), links, view, 60);
  const { width, height } = boundsOf(boxes);
  assert.ok(width <= view.width && height <= view.height);
  assert.ok(routeLinks(boxes, links).every(({ route }) => boxes.every((box) => overlap(box, route.label) === 0)));
});

function assertNested({ states }: Machine, boxes: Box[], what: string): void {
  for (const one of states) {
    for (const other of states.slice(one.index + 1)) {
      const [outer, inner] = [boxes[one.index], boxes[other.index]];
      assert.ok(
        covers(one, other) ? encloses(outer, inner) : overlap(outer, inner) === 0,
        `${what}: ${one.name}, ${other.name}`,
      );
    }
  }
}

await test('in each shipped machine, a state is drawn within those around it, and clear of all others', () => {
  const folder = '../../../config/machines';
  const machines = readdirSync(folder).flatMap((file) => readMachine(readFileSync(`${folder}/${file}`, 'utf8')) ?? []);
  assert.ok(machines.some(({ states }) => states.some(({ kind }) => kind === 'Parallel')));
  for (const machine of machines) {
    const written = placedAsWritten(machine).map(({ box }) => box);
    assertNested(machine, written, 'as written');
    assertNested(
      machine,
      placedAfresh(machine, view).map(({ box }) => box),
      'laid out',
    );
    assertNested(machine, miniatureOf(readGraph(machine.text)!, { width: 300, height: 200 }).boxes, 'in miniature');
    const { arrows } = routed(machine, written, anyStateBox(machine, written));
    assert.ok(arrows.every(({ routes, targets }) => routes.length === targets.length));
    assert.doesNotMatch(JSON.stringify(arrows.map(({ routes, box }) => [routes, box])), /NaN|Infinity|null/);
  }
});
