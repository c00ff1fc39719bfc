// Who and what gets a label, in order of importance.

import { stateAt } from '../moment';
import { selected } from '../selection';
import { ink, paper } from './colours';
import type { Labels } from './labels';
import { addCircle, fill, type Point, pointOf, type Sheet, stroke, tokenRadius } from './sheet';

const speechSeconds = 4;
const mostBubbles = 5;
const mostTags = 40;
const zoomForAllTags = 14;
/** EBT_CHARACTER_ENEMY and EBT_CHARACTER_BOSS. */
const leadingTypes = [3, 4];

function pointAbove(sheet: Sheet, npc: number, gap: number): Point | null {
  const point = pointOf(sheet, npc);
  return point && sheet.camera.shows(...point, 0)
    ? [point[0], point[1] - 1.25 * tokenRadius(sheet.camera) - gap]
    : null;
}

export function tagNpc(sheet: Sheet, labels: Labels, npc: number): void {
  const point = pointAbove(sheet, npc, 7);
  if (point) {
    const index = sheet.moment.indexOf.get(npc)!;
    labels.tag(sheet.moment.scene.npcs[index].name, stateAt(sheet.moment, index), point, npc === selected.get());
  }
}

export function tagNpcs(sheet: Sheet, labels: Labels, inView: number[]): void {
  const npcs = inView.map((index) => sheet.moment.scene.npcs[index]);
  const tagsAll = sheet.camera.zoom >= zoomForAllTags && npcs.length <= mostTags;
  const tagged = tagsAll ? npcs : npcs.filter(({ type }) => leadingTypes.includes(type));
  if (tagged.length <= mostTags) {
    tagged.forEach(({ handle }) => tagNpc(sheet, labels, handle));
  }
}

/** The latest first, and one for each speaker. A bubble leaves room for a tag beneath it. */
export function drawSpeech(sheet: Sheet, labels: Labels, isCrowded: boolean): void {
  const { frame, scene } = sheet.moment;
  const heard = new Set<number>();
  let room = mostBubbles;
  for (const { npc, tick, text } of frame.speech.toReversed()) {
    const isSelected = npc === selected.get();
    const isDue = frame.tick - tick < speechSeconds * scene.tickRate && !heard.has(npc);
    const point = isDue && (isSelected || (room > 0 && !isCrowded)) && pointAbove(sheet, npc, isSelected ? 27 : 3);
    heard.add(npc);
    if (point && labels.bubble(text, point)) {
      --room;
    }
  }
}

function wordsOf(name: string): string {
  return name.replace(/([a-z])([A-Z])/g, '$1 $2').replaceAll('_', ' ');
}

export function drawPlaces({ context, camera, moment }: Sheet, labels: Labels): void {
  for (const { name, x, z } of moment.scene.objects) {
    const point: Point = [camera.screenX(x + 0.5), camera.screenY(z + 0.5)];
    if (camera.shows(...point, 0)) {
      context.beginPath();
      addCircle(context, ...point, 2.5);
      fill(context, ink);
      stroke(context, paper, 1.25);
      labels.place(wordsOf(name).toUpperCase(), point);
    }
  }
}
