import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

import { useStore } from '../store';
import type { Moment } from './moment';
import { reveal, selected } from './selection';
import { NpcSwatch } from './Swatch';

/** A click selects the NPC. The children follow its name. */
export function NpcRow({ moment, npc, children }: { moment: Moment; npc: number; children?: ReactNode }) {
  const isSelected = useStore(selected) === npc;
  const index = moment.indexOf.get(npc);
  return (
    index !== undefined && (
      <button className="row npc-row" aria-current={isSelected} onClick={() => reveal(npc)}>
        <NpcSwatch moment={moment} index={index} />
        <span className="clipped spacer">{moment.scene.npcs[index].name}</span>
        {moment.crowd.faulted[index] === 1 && (
          <TriangleAlert size={13} className="error" role="img" aria-label="Fault" />
        )}
        {children}
      </button>
    )
  );
}
