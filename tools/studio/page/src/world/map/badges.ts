// Small signs on NPCs: faults, statuses and floors.

import { colourNumber, ink, paper, relationColours } from './colours';
import { chosenFloor, floorAt, floors } from './floors';
import type { Labels } from './labels';
import { addCircle, fill, type Point, pointOf, type Sheet, stroke, tokenRadius } from './sheet';

const radius = 6;
const mostFaultSigns = 400;

/** By its name, so that it stays the same as others come and go. */
export const statusColour = (name: string) =>
  colourNumber([...name].reduce((sum, letter) => sum + letter.codePointAt(0)!, 0));

function drawBadge({ context }: Sheet, labels: Labels, point: Point, sign: string, colour: string): void {
  context.beginPath();
  addCircle(context, ...point, radius);
  fill(context, colour);
  stroke(context, ink, 1);
  labels.sign(sign, point);
}

/** They are drawn even among dots, where nothing else of an NPC is. */
export function drawFaults(sheet: Sheet, labels: Labels): void {
  const { context, camera, moment } = sheet;
  let room = mostFaultSigns;
  for (let index = moment.crowd.faulted.indexOf(1); index >= 0; index = moment.crowd.faulted.indexOf(1, index + 1)) {
    const point = pointOf(sheet, moment.scene.npcs[index].handle);
    if (point && camera.shows(...point, 0) && room-- > 0) {
      const [x, y] = [point[0] - tokenRadius(camera), point[1] - 0.6 * tokenRadius(camera)];
      context.beginPath();
      context.moveTo(x, y - 9);
      context.lineTo(x + 8, y + 5);
      context.lineTo(x - 8, y + 5);
      context.closePath();
      fill(context, relationColours.enemy);
      stroke(context, ink, 1.25);
      labels.sign('!', [x, y]);
    }
  }
}

/** In a row to the right of each: its floor while all floors are shown, and the first letter of each status. */
export function drawBadges(sheet: Sheet, labels: Labels, inView: number[]): void {
  const { camera, motion, moment } = sheet;
  const counts = new Map(inView.map((index) => [index, 0]));
  const add = (index: number, sign: string, colour: string) => {
    const count = counts.get(index);
    if (count !== undefined) {
      const reach = tokenRadius(camera) + 3;
      const x = camera.screenX(motion.x[index]) + reach + count * 1.8 * radius;
      drawBadge(sheet, labels, [x, camera.screenY(motion.z[index]) - 0.5 * reach], sign, colour);
      counts.set(index, count + 1);
    }
  };
  if (floors.get().length > 1 && chosenFloor.get() === null) {
    inView.forEach((index) => add(index, String(floorAt(floors.get(), moment.crowd.y[index]) + 1), paper));
  }
  for (const { name, bearers } of moment.frame.statuses) {
    bearers.forEach((index) => add(index, [...name][0].toUpperCase(), statusColour(name)));
  }
}
