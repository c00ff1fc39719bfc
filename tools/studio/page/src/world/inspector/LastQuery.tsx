// The key to the candidates on the map.

import { X } from 'lucide-react';

import { clock, counted, figure } from '../../format';
import type { Query } from '../../protocol';
import { Section } from '../../shell/controls';
import { colourNumber } from '../map/colours';
import { goodScore, scoreRange } from '../map/query';
import { Swatch } from '../Swatch';

function answerText({ best, isWaiting }: Query): string {
  if (best) {
    return `${Math.floor(best.x)}, ${Math.floor(best.z)}, with the score ${figure(best.score)}`;
  }
  return isWaiting ? 'it is being calculated' : 'no suitable place';
}

export function LastQuery({ query, tickRate }: { query: Query; tickRate: number }) {
  const countOf = (wanted: number) => query.candidates.filter(([, , , objection]) => objection === wanted).length;
  const [lowest, highest] = scoreRange(query);
  return (
    <Section title="Last query" aside={<span className="number faint">asked at {clock(query.tick, tickRate)}</span>}>
      <p>
        {query.name || 'Its own'}: {answerText(query)}
      </p>
      <ul className="candidates">
        {countOf(-1) > 0 && (
          <li>
            <Swatch colour={goodScore} />
            {counted(countOf(-1), 'place')}, with scores from {figure(lowest)} to {figure(highest)}
          </li>
        )}
        {query.objections.map(
          (objection, index) =>
            countOf(index) > 0 && (
              <li key={index}>
                <X size={11} strokeWidth={3} color={colourNumber(index)} />
                {figure(countOf(index))} dropped: {objection}
              </li>
            ),
        )}
      </ul>
    </Section>
  );
}
