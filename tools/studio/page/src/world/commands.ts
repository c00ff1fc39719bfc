import { api, messageOf } from '../api';
import { clamp, clock } from '../format';
import type { Breakpoint, Control } from '../protocol';
import { ask } from '../shell/Dialog';
import { toast } from '../shell/Toasts';
import { Store } from '../store';
import { latest } from './feed';
import type { Moment } from './moment';

/** The tick that the world is on its way to. */
export const seeking = new Store<number | null>(null);

let lastSent = Promise.resolve(true);

/** Whether a future lies ahead that an order would drop. */
export const isInThePast = ({ scene, frame }: Moment): boolean =>
  !scene.isRecording && !scene.isGame && frame.tick < frame.lastTick;

/** In the past, it asks whether to drop the future. Gives whether the world now takes orders. */
export async function leaveThePast(): Promise<boolean> {
  const moment = latest.get();
  if (!moment || !isInThePast(moment)) {
    return true;
  }
  const [now, end] = [moment.frame.tick, moment.frame.lastTick].map((tick) => clock(tick, moment.scene.tickRate));
  void sendInTurn({ do: 'pause' });
  const answer = await ask({
    title: 'Drop what came after?',
    text: `You are at ${now}, and the world has run to ${end}. To change what happens from here, the rest is dropped.`,
    answers: [{ label: 'Play on from here', variant: 'danger' }],
  });
  return answer !== null && sendInTurn({ do: 'branch' });
}

const orders: Control['do'][] = ['possess', 'walk', 'cast', 'assign'];

/** A refusal is shown, and gives false. */
export async function send(control: Control): Promise<boolean> {
  return (!orders.includes(control.do) || (await leaveThePast())) && sendInTurn(control);
}

/** One after another, so that they arrive in order. */
function sendInTurn(control: Control): Promise<boolean> {
  if (control.do !== 'seek') {
    seeking.set(null);
  }
  lastSent = lastSent
    .then(() => api.control(control))
    .then(
      () => true,
      (error) => {
        toast('error', messageOf(error));
        return false;
      },
    );
  return lastSent;
}

let isSendingSeeks = false;

// A drag asks for more ticks than can be reached meanwhile, so all but the latest are skipped.
async function sendSeeks(): Promise<void> {
  isSendingSeeks = true;
  let sent = null;
  for (let tick = seeking.get(); tick !== null && tick !== sent; tick = seeking.get()) {
    sent = tick;
    if (!(await send({ do: 'seek', tick }))) {
      seeking.set(null);
    }
  }
  isSendingSeeks = false;
  endSeekOnArrival();
}

function endSeekOnArrival(): void {
  const frame = latest.get()?.frame;
  const sought = seeking.get() ?? 0;
  // A game's history lets its oldest ticks go, and the game may undo its latest.
  const isGone = frame && (sought < frame.firstTick || sought > frame.lastTick);
  if (!isSendingSeeks && (frame?.tick === sought || frame?.notice || isGone)) {
    seeking.set(null);
  }
}

latest.subscribe(endSeekOnArrival);

/** It pauses there. */
export function seek(tick: number): void {
  const frame = latest.get()?.frame;
  if (!frame) {
    return;
  }
  seeking.set(clamp(Math.round(tick), frame.firstTick, frame.lastTick));
  if (!isSendingSeeks) {
    void sendSeeks();
  }
}

export function seekBy(ticks: number): void {
  seek((seeking.get() ?? latest.get()?.frame.tick ?? 0) + ticks);
}

function isSameBreakpoint(first: Breakpoint, second: Breakpoint): boolean {
  return first.behaviour === second.behaviour && first.state === second.state && first.npc === second.npc;
}

export function toggleBreakpoint(breakpoint: Breakpoint): void {
  const all = latest.get()?.frame.breakpoints ?? [];
  const others = all.filter((other) => !isSameBreakpoint(other, breakpoint));
  void send({ do: 'breakpoints', breakpoints: others.length < all.length ? others : [...all, breakpoint] });
}
