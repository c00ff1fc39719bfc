import { useMemo, useRef, useState } from 'react';

import { figure } from '../../format';
import type { Scene } from '../../protocol';
import { SearchField, Section } from '../../shell/controls';
import { useShortcuts } from '../../shell/shortcuts';
import { useStore } from '../../store';
import { colouringOf, colourMode, isolated } from '../colouring';
import { type Moment, stateAt } from '../moment';
import { NpcRow } from '../NpcRow';
import { reveal } from '../selection';

const rowHeight = 26;

function search({ npcs, behaviours }: Scene, query: string): number[] {
  const wanted = query.trim().toLowerCase();
  return npcs.flatMap(({ name, behaviour }, index) =>
    `${name}\n${behaviours[behaviour]?.name ?? ''}`.toLowerCase().includes(wanted) ? index : [],
  );
}

/** Only the rows that can be in view exist, since there may be tens of thousands. */
export function Roster({ moment }: { moment: Moment }) {
  const { scene, crowd } = moment;
  const [query, setQuery] = useState('');
  const [topRow, setTopRow] = useState(0);
  const field = useRef<HTMLInputElement>(null);
  useShortcuts('NPCs', [{ keys: '/', label: 'Find an NPC', run: () => field.current?.select() }]);

  const { groups, groupOf } = colouringOf(scene, useStore(colourMode));
  const only = useStore(isolated);
  const found = useMemo(() => search(scene, query), [scene, query]);
  const listed = only === null ? found : found.filter((index) => groups[groupOf(crowd, index)].label === only);
  const rowCount = Math.ceil(innerHeight / rowHeight);
  const first = Math.max(Math.min(topRow, listed.length - rowCount), 0);

  return (
    <Section title="NPCs" aside={<span className="number faint">{figure(listed.length)}</span>}>
      <SearchField
        ref={field}
        placeholder="Name or behaviour"
        keys="/"
        value={query}
        onChange={({ target }) => setQuery(target.value)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Enter' && listed.length > 0) {
            reveal(scene.npcs[listed[0]].handle);
          }
          if (key === 'Enter' || key === 'Escape') {
            currentTarget.blur();
          }
        }}
      />
      <div
        className="roster rows"
        onScroll={({ currentTarget }) => setTopRow(Math.floor(currentTarget.scrollTop / rowHeight))}
      >
        <div style={{ height: listed.length * rowHeight, paddingTop: first * rowHeight }}>
          {listed.slice(first, first + rowCount).map((index) => (
            <NpcRow key={index} moment={moment} npc={scene.npcs[index].handle}>
              <span className="clipped faint">{stateAt(moment, index)}</span>
            </NpcRow>
          ))}
        </div>
        {listed.length === 0 && <p className="row faint">Nobody matches</p>}
      </div>
    </Section>
  );
}
