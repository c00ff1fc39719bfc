// Who and what gets a label, in order of importance.

import { stateAt } from '../moment';
import { selected } from '../selection';
import { ink, paper } from './colours';
import type { Labels } from './labels';
import { addCircle, fill, type Point, pointOf, type Sheet, stroke, tokenRadius } from './sheet';
import { labelTags } from './slots';

const speechSeconds = 4;
const mostBubbles = 5;
const mostTags = 24;
const zoomForAllTags = 14;
const zoomForAllPlaces = 28;
/** EBT_CHARACTER_ENEMY and EBT_CHARACTER_BOSS. */
const leadingTypes = [3, 4];

function pointInView(sheet: Sheet, npc: number): Point | null {
  const point = pointOf(sheet, npc);
  return point && sheet.camera.shows(...point, 0) ? point : null;
}

const headroom = ({ camera }: Sheet) => 1.25 * tokenRadius(camera);

/** The tags keep off all of those NPCs, and off one another. */
export function tagNpcs(sheet: Sheet, labels: Labels, npcs: number[]): void {
  const { moment } = sheet;
  const tagged = npcs.map((npc) => ({ npc, point: pointInView(sheet, npc) }));
  tagged.forEach(({ point }) => point && labels.reserve(point, tokenRadius(sheet.camera)));
  for (const { npc, point } of tagged) {
    if (point) {
      const index = moment.indexOf.get(npc)!;
      const statuses = moment.frame.statuses.filter(({ bearers }) => bearers.includes(index)).map(({ name }) => name);
      labels.tag(
        moment.scene.npcs[index].name,
        [stateAt(moment, index), ...statuses].filter(Boolean).join(' · '),
        point,
        headroom(sheet) + 7,
        npc === selected.get(),
      );
    }
  }
}

/** Everyone from close by, and from afar only the leading characters; but nobody if they are many. */
export function worthATag({ camera, moment }: Sheet, inView: number[]): number[] {
  const npcs = inView.map((index) => moment.scene.npcs[index]);
  const tagsAll = camera.zoom >= zoomForAllTags && npcs.length <= mostTags;
  const tagged = tagsAll ? npcs : npcs.filter(({ type }) => leadingTypes.includes(type));
  return tagged.length <= mostTags ? tagged.map(({ handle }) => handle) : [];
}

/** The latest first, and one for each speaker. A bubble stands above its speaker, or above a tag. */
export function drawSpeech(sheet: Sheet, labels: Labels, isCrowded: boolean): void {
  const { frame, scene } = sheet.moment;
  const heard = new Set<number>();
  let room = mostBubbles;
  for (const { npc, tick, text } of frame.speech.toReversed()) {
    const isSelected = npc === selected.get();
    const isDue = frame.tick - tick < speechSeconds * scene.tickRate && !heard.has(npc);
    const point = isDue && (isSelected || (room > 0 && !isCrowded)) && pointInView(sheet, npc);
    heard.add(npc);
    if (point && [3, 27].some((gap) => labels.bubble(text, [point[0], point[1] - headroom(sheet) - gap]))) {
      --room;
    }
  }
}

function wordsOf(name: string): string {
  return name.replace(/([a-z])([A-Z])/g, '$1 $2').replaceAll('_', ' ');
}

export function drawPlaces(sheet: Sheet, labels: Labels): void {
  const { context, camera, moment } = sheet;
  const namesAll = camera.zoom >= zoomForAllPlaces;
  if (!namesAll) {
    labelTags(sheet, labels);
  }
  for (const { name, tags, x, z } of moment.scene.objects) {
    const point: Point = [camera.screenX(x + 0.5), camera.screenY(z + 0.5)];
    if ((namesAll || tags === '') && camera.shows(...point, 0)) {
      context.beginPath();
      addCircle(context, ...point, 2.5);
      fill(context, ink);
      stroke(context, paper, 1.25);
      labels.place(wordsOf(name).toUpperCase(), point);
    }
  }
}
