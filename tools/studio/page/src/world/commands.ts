import { api, messageOf } from '../api';
import { clamp } from '../format';
import type { Breakpoint, Control } from '../protocol';
import { toast } from '../shell/Toasts';
import { Store } from '../store';
import { latest } from './feed';

/** The tick that the world is on its way to. */
export const seeking = new Store<number | null>(null);

let lastSent = Promise.resolve(true);

/** One after another, so that they arrive in order. A refusal is shown, and gives false. */
export function send(control: Control): Promise<boolean> {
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
  if (!isSendingSeeks && (frame?.tick === seeking.get() || frame?.notice)) {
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
