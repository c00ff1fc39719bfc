import { clamp } from '../../format';
import type { Cell, Frame } from '../../protocol';
import type { Moment } from '../moment';

const longestGlideMs = 250;
/** In cells a second. Whoever seems quicker has respawned, and is not drawn on the way. */
const quickestNpc = 20;

/** Where things are drawn: on their way from where they were last drawn to where the latest frame has them. */
export class Motion {
  x = new Float32Array();
  z = new Float32Array();
  /** With a fraction. */
  tick = 0;
  missiles: Frame['missiles'] = [];

  private moment: Moment | null = null;
  private from = { x: new Float32Array(), z: new Float32Array(), tick: 0, missiles: new Map<number, Cell>() };
  private startMs = 0;
  private glideMs = 40;

  aim(moment: Moment, nowMs: number): void {
    const { frame, crowd, scene } = moment;
    const seconds = (frame.tick - this.tick) / scene.tickRate;
    const glides = this.moment?.scene === scene && frame.playing && seconds >= 0;
    const reach = glides ? 1.5 + quickestNpc * seconds : -1;
    if (this.x.length !== frame.npcCount) {
      [this.x, this.z, this.from.x, this.from.z] = Array.from({ length: 4 }, () => new Float32Array(frame.npcCount));
    }
    for (let index = 0; index < frame.npcCount; ++index) {
      const isNear = Math.abs(crowd.x[index] - this.x[index]) + Math.abs(crowd.z[index] - this.z[index]) <= reach;
      this.from.x[index] = isNear ? this.x[index] : crowd.x[index];
      this.from.z[index] = isNear ? this.z[index] : crowd.z[index];
    }
    this.from.tick = glides ? this.tick : frame.tick;
    this.from.missiles = new Map(glides ? this.missiles.map((missile) => [missile.id, missile]) : []);

    // A little longer than frames are apart, so that a late one causes no stop.
    this.glideMs += 0.25 * (Math.min(1.25 * (nowMs - this.startMs), longestGlideMs) - this.glideMs);
    this.startMs = nowMs;
    this.moment = moment;
  }

  /** Gives whether anything is still on its way. */
  advance(nowMs: number): boolean {
    if (!this.moment) {
      return false;
    }
    const { frame, crowd } = this.moment;
    const { from, x, z } = this;
    const share = frame.playing ? clamp((nowMs - this.startMs) / this.glideMs, 0, 1) : 1;
    const between = (start: number, end: number) => start + (end - start) * share;
    for (let index = 0; index < x.length; ++index) {
      x[index] = between(from.x[index], crowd.x[index]);
      z[index] = between(from.z[index], crowd.z[index]);
    }
    this.tick = between(from.tick, frame.tick);
    this.missiles = frame.missiles.map((missile) => {
      const start = from.missiles.get(missile.id) ?? missile;
      return { ...missile, x: between(start.x, missile.x), z: between(start.z, missile.z) };
    });
    return share < 1;
  }
}
