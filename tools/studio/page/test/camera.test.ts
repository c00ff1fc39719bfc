import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Camera } from '../src/world/map/camera';
import { OpenGround } from '../src/world/map/openGround';

function cameraOver(width: number, depth: number): Camera {
  const camera = new Camera();
  camera.resize(800, 600);
  camera.setMap(width, depth);
  return camera;
}

const assertNear = (actual: number, expected: number) =>
  assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);

void test('a new map is shown whole and in the middle, whatever its shape', () => {
  for (const [width, depth] of [
    [192, 128],
    [20, 900],
    [16384, 16384],
    [1, 1],
  ]) {
    const camera = cameraOver(width, depth);
    assert.ok(camera.shows(camera.screenX(0), camera.screenY(0), 0));
    assert.ok(camera.shows(camera.screenX(width), camera.screenY(depth), 0));
    assert.deepEqual(camera.placeAt(400, 300), { x: width / 2, z: depth / 2 });
  }
});

void test('zooming holds what is under the pointer, up to its limit too', () => {
  const camera = cameraOver(192, 128);
  const held = camera.placeAt(250, 410);
  for (const factor of [2, 0.7, 1000]) {
    camera.zoomBy(factor, 250, 410);
    assertNear(camera.screenX(held.x), 250);
    assertNear(camera.screenY(held.z), 410);
  }
  assert.equal(camera.zoom, 64);
});

void test('the ground moves with a drag, but never out of view', () => {
  const camera = cameraOver(192, 128);
  camera.pan(30, -20);
  assertNear(camera.screenX(96), 430);
  assertNear(camera.screenY(64), 280);
  camera.pan(1e6, -1e6);
  assert.deepEqual(camera.placeAt(400, 300), { x: 0, z: 128 });
});

void test('looking at a place near an edge stops at that edge', () => {
  const camera = cameraOver(192, 128);
  camera.zoomBy(10 / camera.zoom);
  camera.lookAt({ x: 2, z: 50 });
  assertNear(camera.screenX(0), 0);
  assertNear(camera.screenY(50), 300);
});

void test('a resize fits the map again only if the view was not moved', () => {
  const [untouched, moved] = [cameraOver(100, 100), cameraOver(100, 100)];
  const { zoom } = moved;
  moved.pan(5, 5);
  untouched.resize(400, 300);
  moved.resize(400, 300);
  assertNear(untouched.zoom, zoom / 2);
  assert.equal(moved.zoom, zoom);
});

void test('with no map, the view covers where anyone has been, until the user moves it', () => {
  const camera = cameraOver(192, 128);
  const ground = new OpenGround();
  const visit = (x: number, z: number) =>
    camera.setArea(ground.cover({ x: Float32Array.of(x), z: Float32Array.of(z) }));
  const shows = (x: number, z: number) => camera.shows(camera.screenX(x), camera.screenY(z), 0);
  visit(-500, -300);
  assert.ok(shows(-500, -300) && !shows(40, 9));
  visit(40, 9);
  assert.ok(shows(-500, -300) && shows(40, 9));

  camera.zoomBy(10);
  camera.lookAt({ x: -400, z: -200 });
  visit(900, 900);
  assert.deepEqual(camera.placeAt(400, 300), { x: -400, z: -200 });
});
