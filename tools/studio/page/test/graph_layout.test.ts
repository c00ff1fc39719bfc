import assert from 'node:assert/strict';
import { test } from 'node:test';

import { boundsOf, overlap } from '../src/graph/geometry';
import { layOut } from '../src/graph/layout';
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
