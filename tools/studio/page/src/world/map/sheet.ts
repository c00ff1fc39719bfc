import type { Moment } from '../moment';
import type { Camera } from './camera';
import { isOnChosenFloor } from './floors';
import type { Motion } from './motion';

/** All that drawing one frame needs. The context is scaled to CSS pixels. */
export interface Sheet {
  context: CanvasRenderingContext2D;
  camera: Camera;
  moment: Moment;
  motion: Motion;
  /** The canvas's pixels to a CSS pixel. */
  density: number;
}

export type Point = [x: number, y: number];

/** Null if the NPC is gone, or on another floor. */
export function pointOf({ camera, moment, motion }: Sheet, npc: number): Point | null {
  const index = moment.indexOf.get(npc);
  return index === undefined || !isOnChosenFloor(moment.crowd.y[index])
    ? null
    : [camera.screenX(motion.x[index]), camera.screenY(motion.z[index])];
}

export const tokenRadius = ({ zoom }: Camera) => Math.min(3 + 0.28 * zoom, 15);

/** From a heading, which is in degrees clockwise from north. */
export const angleOf = (heading: number) => ((heading - 90) * Math.PI) / 180;

export function addCircle(context: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

export function stroke(context: CanvasRenderingContext2D, colour: string, width: number, dashes: number[] = []): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke();
}

export function fill(context: CanvasRenderingContext2D, colour: string): void {
  context.fillStyle = colour;
  context.fill();
}
