import { useStore } from '../store';
import { colouringOf, colourMode } from './colouring';
import type { Moment } from './moment';

export function Swatch({ colour }: { colour?: string }) {
  return <i className="swatch" style={{ background: colour }} />;
}

/** In the colour that the NPC has on the map; empty for the dead. */
export function NpcSwatch({ moment: { scene, crowd }, index }: { moment: Moment; index: number }) {
  const { groups, groupOf } = colouringOf(scene, useStore(colourMode));
  return <Swatch colour={crowd.health[index] > 0 ? groups[groupOf(crowd, index)].colour : undefined} />;
}
