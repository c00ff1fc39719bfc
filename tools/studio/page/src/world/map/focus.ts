// What the selected NPC sees and means to do.

import type { Cell, Detail } from '../../protocol';
import { accent, ink, paper, relationColours } from './colours';
import { addCircle, angleOf, fill, type Point, pointOf, type Sheet, stroke, tokenRadius } from './sheet';

const middleOf = ({ camera }: Sheet, { x, z }: Cell): Point => [camera.screenX(x + 0.5), camera.screenY(z + 0.5)];

export function drawRing(sheet: Sheet, npc: number, colour: string, width: number): void {
  const point = pointOf(sheet, npc);
  if (point) {
    sheet.context.beginPath();
    addCircle(sheet.context, ...point, 1.25 * tokenRadius(sheet.camera) + 4);
    stroke(sheet.context, '#11141a80', width + 2);
    stroke(sheet.context, colour, width);
  }
}

function drawSight({ context, camera, moment }: Sheet, detail: Detail, at: Point): void {
  const facing = angleOf(moment.crowd.heading[moment.indexOf.get(detail.handle)!]);
  const half = (Math.min(detail.fieldOfView, 360) * Math.PI) / 360;
  context.beginPath();
  context.arc(...at, detail.sight * camera.zoom, facing - half, facing + half);
  if (detail.fieldOfView < 360) {
    context.lineTo(...at);
  }
  context.closePath();
  fill(context, '#ffffff14');
  stroke(context, '#ffffff59', 1);
}

function drawSeen(sheet: Sheet, detail: Detail, at: Point): void {
  for (const { npc, relation } of detail.seen) {
    const isTarget = npc === detail.target;
    sheet.context.beginPath();
    sheet.context.moveTo(...at);
    sheet.context.lineTo(...(pointOf(sheet, npc) ?? at));
    stroke(sheet.context, relationColours[relation] + (isTarget ? 'ff' : '99'), isTarget ? 1.5 : 1, [2, 4]);
  }
  drawRing(sheet, detail.target, relationColours.enemy, 1.5);
}

const isLink = (from: Cell, to: Cell) => Math.abs(to.x - from.x) > 1 || Math.abs(to.z - from.z) > 1;

function drawPath(sheet: Sheet, { path, wayPoints }: Detail, at: Point): void {
  const { context, camera } = sheet;
  const isGiven = wayPoints.length > 0;
  const points = isGiven
    ? wayPoints.map(({ x, z }): Point => [camera.screenX(x), camera.screenY(z)])
    : path.map((cell) => middleOf(sheet, cell));
  if (points.length === 0) {
    return;
  }
  const trace = (wantsLinks: boolean) => {
    context.beginPath();
    context.moveTo(...at);
    points.forEach((point, index) => {
      const endsLink = !isGiven && index > 0 && isLink(path[index - 1], path[index]);
      context[endsLink === wantsLinks ? 'lineTo' : 'moveTo'](...point);
    });
  };
  trace(true);
  stroke(context, accent, 2, [1, 6]);
  trace(false);
  addCircle(context, ...points[points.length - 1], 2);
  stroke(context, '#11141a99', 4.5);
  stroke(context, accent, 2);
}

function drawTask(sheet: Sheet, { task }: Detail): void {
  const { context } = sheet;
  for (const place of task?.places ?? []) {
    const [x, y] = middleOf(sheet, place);
    const isNext = place.x === task?.next.x && place.z === task.next.z;
    const reach = isNext ? 8 : 5;
    context.beginPath();
    context.moveTo(x, y - reach);
    context.lineTo(x + reach, y);
    context.lineTo(x, y + reach);
    context.lineTo(x - reach, y);
    context.closePath();
    fill(context, isNext ? accent : paper);
    stroke(context, ink, 1.5);
  }
}

export function drawFocus(sheet: Sheet, detail: Detail): void {
  const at = pointOf(sheet, detail.handle);
  if (at && sheet.moment.crowd.health[sheet.moment.indexOf.get(detail.handle)!] > 0) {
    drawSight(sheet, detail, at);
    drawPath(sheet, detail, at);
    drawTask(sheet, detail);
    drawSeen(sheet, detail, at);
  }
}
