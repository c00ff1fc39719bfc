import { colouringOf, colourMode, isolated } from '../colouring';
import { ink, relationColours } from './colours';
import { type Batch, drawDots } from './dots';
import { chosenFloor, isOnChosenFloor } from './floors';
import { addCircle, angleOf, type Sheet, stroke, tokenRadius } from './sheet';

const mostTokens = 350;
const muted = '#59616e';

/** By EBT_CHARACTER_*: none, villager, guard, enemy, boss, beast. */
const sizeOfType = [1, 0.72, 0.95, 1.1, 1.35, 0.9];

/** Those in view. The muted come first, so that the others lie on top. */
function batchesOf({ camera, moment, motion }: Sheet): { living: Batch[]; dead: number[]; elsewhere: number[] } {
  const { groups, groupOf } = colouringOf(moment.scene, colourMode.get());
  const only = isolated.get();
  const others: Batch = { colour: muted, members: [] };
  const batches = groups.map(({ label, colour }) =>
    only === null || label === only ? { colour, members: [] } : others,
  );
  const hasChosenFloor = chosenFloor.get() !== null;
  const dead = [];
  const elsewhere = [];
  for (let index = 0; index < motion.x.length; ++index) {
    if (camera.shows(camera.screenX(motion.x[index]), camera.screenY(motion.z[index]), 24)) {
      if (hasChosenFloor && !isOnChosenFloor(moment.crowd.y[index])) {
        elsewhere.push(index);
      } else if (moment.crowd.health[index] > 0) {
        batches[groupOf(moment.crowd, index)].members.push(index);
      } else {
        dead.push(index);
      }
    }
  }
  return { living: [...new Set([others, ...batches])].filter(({ members }) => members.length > 0), dead, elsewhere };
}

function drawDead({ context, camera, motion }: Sheet, dead: number[]): void {
  const arm = 0.55 * tokenRadius(camera);
  for (const index of dead) {
    const [x, y] = [camera.screenX(motion.x[index]), camera.screenY(motion.z[index])];
    context.beginPath();
    for (const slant of [arm, -arm]) {
      context.moveTo(x - arm, y - slant);
      context.lineTo(x + arm, y + slant);
    }
    stroke(context, ink, 4);
    stroke(context, relationColours.neutral, 1.5);
  }
}

/** Those on other floors. */
function drawGhosts({ context, camera, motion }: Sheet, ghosts: number[]): void {
  context.beginPath();
  for (const index of ghosts) {
    addCircle(context, camera.screenX(motion.x[index]), camera.screenY(motion.z[index]), 0.7 * tokenRadius(camera));
  }
  stroke(context, muted, 1, [2, 3]);
  context.setLineDash([]);
}

/** A drop that points where the NPC faces. */
function drawTokens({ context, camera, moment, motion }: Sheet, { colour, members }: Batch): void {
  const halfPoint = 0.8;
  context.fillStyle = colour;
  context.strokeStyle = ink;
  context.lineWidth = 1.25;
  for (const index of members) {
    const [x, y] = [camera.screenX(motion.x[index]), camera.screenY(motion.z[index])];
    const radius = tokenRadius(camera) * (sizeOfType[moment.scene.npcs[index].type] ?? 1);
    const angle = angleOf(moment.crowd.heading[index]);
    const tip = radius / Math.cos(halfPoint);
    context.beginPath();
    context.arc(x, y, radius, angle + halfPoint, angle - halfPoint);
    context.lineTo(x + tip * Math.cos(angle), y + tip * Math.sin(angle));
    context.closePath();
    context.fill();
    context.stroke();
  }
}

function drawWounds({ context, camera, moment, motion }: Sheet, living: number[]): void {
  const half = tokenRadius(camera) + 3;
  for (const index of living) {
    const share = moment.crowd.health[index] / 255;
    if (share < 0.99) {
      const [left, top] = [camera.screenX(motion.x[index]) - half, camera.screenY(motion.z[index]) + half + 6];
      context.fillStyle = ink;
      context.fillRect(left - 1, top - 1, 2 * half + 2, 4);
      context.fillStyle = share > 0.35 ? relationColours.ally : relationColours.enemy;
      context.fillRect(left, top, 2 * half * share, 2);
    }
  }
}

/** Draws first, since it clears the canvas. Gives the living in view, or null if they are too many to tell apart. */
export function drawNpcs(sheet: Sheet): number[] | null {
  const { living, dead, elsewhere } = batchesOf(sheet);
  const count = living.reduce((sum, { members }) => sum + members.length, dead.length);
  if (count > mostTokens) {
    drawDots(sheet, [{ colour: ink, members: dead }, ...living], 0.55 * (1 - mostTokens / count));
    return null;
  }
  const inView = living.flatMap(({ members }) => members);
  sheet.context.clearRect(0, 0, sheet.camera.width + 1, sheet.camera.height + 1);
  drawGhosts(sheet, elsewhere.slice(0, mostTokens));
  drawDead(sheet, dead);
  living.forEach((batch) => drawTokens(sheet, batch));
  drawWounds(sheet, inView);
  return inView;
}
