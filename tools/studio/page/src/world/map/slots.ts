// The places that NPCs can claim, in a colour for each set of tags.

import { selected } from '../selection';
import { accent } from './colours';
import type { Labels } from './labels';
import { fill, type Point, pointOf, type Sheet, stroke } from './sheet';

const colours = ['#b89a5e', '#6b4630', '#c9d2e6', '#b86f9e', '#4fa39a', '#c4654d'];

export function drawSlots({ context, camera, moment }: Sheet): void {
  const side = Math.max(1.4 * camera.zoom, 3);
  const known: string[] = [];
  for (const { tags, slots } of moment.scene.objects) {
    if (slots.length > 0 && !known.includes(tags)) {
      known.push(tags);
    }
    for (const { x, z } of slots) {
      const [left, top] = [camera.screenX(x + 0.5) - side / 2, camera.screenY(z + 0.5) - side / 2];
      if (camera.shows(left, top, side)) {
        context.beginPath();
        context.roundRect(left, top, side, side, side / 6);
        fill(context, colours[known.indexOf(tags) % colours.length]);
      }
    }
  }
}

/** A held slot has a frame, and a line to its holder. Among dots, only the selected NPC's has. */
export function drawClaims(sheet: Sheet, isCrowded: boolean): void {
  const { context, camera, moment } = sheet;
  const side = Math.max(camera.zoom, 3);
  for (const [npc, x, z] of moment.frame.claims) {
    const isSelected = npc === selected.get();
    const holder = (isSelected || !isCrowded) && pointOf(sheet, npc);
    const slot: Point = [camera.screenX(x + 0.5), camera.screenY(z + 0.5)];
    if (holder && (camera.shows(...slot, side) || camera.shows(...holder, 0))) {
      const colour = isSelected ? accent : '#f7f5eeb0';
      context.beginPath();
      context.roundRect(slot[0] - side / 2, slot[1] - side / 2, side, side, side / 6);
      stroke(context, colour, isSelected ? 2 : 1);
      if (Math.hypot(holder[0] - slot[0], holder[1] - slot[1]) > side) {
        context.beginPath();
        context.moveTo(...holder);
        context.lineTo(...slot);
        stroke(context, isSelected ? accent : '#f7f5ee70', 1, [5, 4]);
      }
    }
  }
}

/** From afar, one label over the first in view stands for all objects with the same tags. */
export function labelTags({ camera, moment }: Sheet, labels: Labels): void {
  const labelled = new Set(['']);
  for (const { tags, x, z } of moment.scene.objects) {
    const [left, top] = [camera.screenX(x + 0.5), camera.screenY(z + 0.5)];
    if (!labelled.has(tags) && camera.shows(left, top, 0)) {
      labelled.add(tags);
      labels.place(tags, [left, top - camera.zoom / 2]);
    }
  }
}
