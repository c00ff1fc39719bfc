import { Store } from '../store';

/** A handle, or 0. */
export const selected = new Store(0);

/** Whether the map keeps the selected NPC in its middle. */
export const following = new Store(false);

/** The NPC that the map has yet to bring into view, or 0. */
export const sought = new Store(0);

export function reveal(npc: number): void {
  selected.set(npc);
  sought.set(npc);
}

export function deselect(): void {
  selected.set(0);
  following.set(false);
}
