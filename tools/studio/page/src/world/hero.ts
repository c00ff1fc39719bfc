// Playing an NPC by hand.

import type { Cell, Detail } from '../protocol';
import { toast } from '../shell/Toasts';
import { Store } from '../store';
import { send } from './commands';
import { latest } from './feed';
import type { Moment } from './moment';
import { following, reveal } from './selection';

export const chosenAttack = new Store<string | null>(null);

/** The detail of the NPC that has been taken over, if that is the selected one: only then are clicks orders. */
export function heroOf({ frame }: Moment): Detail | null {
  return frame.detail?.handle === frame.possessed ? frame.detail : null;
}

/** What a click on another NPC casts. */
export function attackOf({ ratings }: Detail, chosen: string | null): string | undefined {
  const attacks = ratings.filter(({ aimed }) => aimed).map(({ action }) => action);
  return attacks.find((action) => action === chosen) ?? attacks[0];
}

export async function takeOver(npc: number): Promise<void> {
  if (await send({ do: 'possess', npc })) {
    reveal(npc);
    following.set(true);
    await send({ do: 'play' });
  }
}

export function letGo(): void {
  void send({ do: 'possess', npc: 0 });
}

export function walk({ x, z }: Cell): void {
  void send({ do: 'walk', x: Math.floor(x), z: Math.floor(z) });
}

export function attack(hero: Detail, target: number): void {
  const action = attackOf(hero, chosenAttack.get());
  if (action === undefined) {
    toast('warning', 'It has no action to attack with');
  } else {
    void send({ do: 'cast', action, target });
  }
}

/** An attack goes at its target while that is in sight, or else at the nearest enemy. */
export function act(slot: number): void {
  const moment = latest.get();
  const hero = moment && heroOf(moment);
  const choice = hero?.ratings[slot];
  if (!hero || !choice) {
    return;
  }
  if (!choice.aimed) {
    void send({ do: 'cast', action: choice.action, target: 0 });
    return;
  }
  chosenAttack.set(choice.action);
  const foe =
    hero.seen.find(({ npc }) => npc === hero.target) ?? hero.seen.find(({ relation }) => relation === 'enemy');
  if (foe) {
    attack(hero, foe.npc);
  } else {
    toast('warning', `No enemy is in sight. A click on one now casts ${choice.action}`);
  }
}
