import { figure } from '../../format';
import { selected } from '../selection';
import type { Labels } from './labels';
import { addCircle, angleOf, fill, pointOf, type Sheet, stroke, tokenRadius } from './sheet';

const hitSeconds = 1;
const failureSeconds = 2;

export function drawMissiles({ context, camera, motion }: Sheet, isCrowded: boolean): void {
  const radius = isCrowded ? 1 : 0.4 * tokenRadius(camera);
  for (const missile of motion.missiles) {
    const [x, y] = [camera.screenX(missile.x), camera.screenY(missile.z)];
    if (!camera.shows(x, y, 24)) {
      continue;
    }
    if (isCrowded) {
      context.fillStyle = '#fff3c4';
      context.fillRect(Math.round(x) - radius, Math.round(y) - radius, 2 * radius, 2 * radius);
      continue;
    }
    const angle = angleOf(missile.heading);
    context.beginPath();
    context.arc(x, y, 1.5 * radius, angle - Math.PI / 2, angle + Math.PI / 2);
    context.lineTo(x - 9 * radius * Math.cos(angle), y - 9 * radius * Math.sin(angle));
    fill(context, '#ff8a30c0');
    context.beginPath();
    addCircle(context, x, y, radius);
    fill(context, '#fff3c4');
  }
}

/** They fade by the game's clock, and so stand still while it is paused. */
export function drawHits(sheet: Sheet, labels: Labels): void {
  const { context, camera, moment, motion } = sheet;
  for (const { npc, tick, damage } of moment.frame.hits) {
    const age = Math.max(motion.tick - tick, 0) / moment.scene.tickRate / hitSeconds;
    const point = age < 1 && pointOf(sheet, npc);
    if (point && camera.shows(...point, 24)) {
      const radius = tokenRadius(camera);
      context.globalAlpha = 1 - age * age;
      context.beginPath();
      addCircle(context, ...point, radius * (1.3 + 1.4 * Math.sqrt(age)));
      stroke(context, '#ff8a30', 2.5 * (1 - age));
      labels.outlined(`−${figure(Math.round(damage))}`, point[0] + radius + 22, point[1] + 4 - 16 * age, '#ffb9a0');
    }
  }
  context.globalAlpha = 1;
}

/** Below the caster, the latest of each. In a crowd only the selected NPC's is shown. */
export function drawFailedCasts(sheet: Sheet, labels: Labels, isCrowded: boolean): void {
  const { context, camera, moment, motion } = sheet;
  const told = new Set<number>();
  for (const { npc, tick, text } of moment.frame.failedCasts.toReversed()) {
    const age = Math.max(motion.tick - tick, 0) / moment.scene.tickRate / failureSeconds;
    const point = age < 1 && !told.has(npc) && (!isCrowded || npc === selected.get()) && pointOf(sheet, npc);
    if (point && camera.shows(...point, 0)) {
      told.add(npc);
      context.globalAlpha = 1 - age ** 3;
      labels.below(text, [point[0], point[1] + tokenRadius(camera) + 14], '#ffe2a8');
    }
  }
  context.globalAlpha = 1;
}
