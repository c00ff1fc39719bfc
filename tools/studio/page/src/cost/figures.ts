// From a frame's costs to what the Cost tab shows.

import type { Frame, Scene } from '../protocol';

export interface Row {
  name: string;
  kind: string;
  npcs: number;
  /** For one decision of one NPC; null if none has thought lately. */
  thinkNs: number | null;
  /** Likewise, with filling the senses and checking the intent. */
  wholeThinkNs: number | null;
  bytesPerNpc: number;
}

/** Plugins first, and within a kind by name: an order that holds still while the figures move. */
export function rowsOf({ behaviours }: Pick<Scene, 'behaviours'>, costs: Frame['costs']): Row[] {
  const keyOf = ({ kind, name }: Row) => `${kind === 'plugin' ? 0 : 1} ${kind} ${name}`;
  return costs
    .filter(({ npcs }) => npcs > 0)
    .map(({ behaviour, ...cost }) => ({ name: behaviours[behaviour].name, kind: behaviours[behaviour].kind, ...cost }))
    .sort((first, second) => keyOf(first).localeCompare(keyOf(second)));
}

/** A row for each kind, in which every NPC has the same weight. */
export function byKind(rows: Row[]): Row[] {
  const sum = (some: Row[], each: (row: Row) => number) => some.reduce((total, row) => total + row.npcs * each(row), 0);
  const mean = (some: Row[], each: (row: Row) => number) => sum(some, each) / sum(some, () => 1);
  return [...new Set(rows.map(({ kind }) => kind))].map((kind) => {
    const ofKind = rows.filter((row) => row.kind === kind);
    const timed = ofKind.filter(({ thinkNs }) => thinkNs !== null);
    return {
      name: kind,
      kind,
      npcs: sum(ofKind, () => 1),
      thinkNs: timed.length > 0 ? mean(timed, ({ thinkNs }) => thinkNs!) : null,
      wholeThinkNs: timed.length > 0 ? mean(timed, ({ wholeThinkNs }) => wholeThinkNs!) : null,
      bytesPerNpc: mean(ofKind, ({ bytesPerNpc }) => bytesPerNpc),
    };
  });
}
