// Why an NPC changed its state or its branch.

import { ArrowRight } from 'lucide-react';

import { clock } from '../../format';
import type { Cause, Detail } from '../../protocol';
import { Section } from '../../shell/controls';
import { seek } from '../commands';
import type { Moment } from '../moment';

interface Props {
  moment: Moment;
  detail: Detail;
}

function CauseText({ cause: { text, seen } }: { cause: Cause }) {
  return (
    <span className="cause">
      <span>{text}</span>
      {seen.map((value, index) => (
        <span key={index} className="seen">
          {value.name} = <span>{value.text}</span>
        </span>
      ))}
    </span>
  );
}

/** A machine's cause starts with the two states, which its row shows already. */
function withoutEnds(cause: Cause, from: string, to: string): Cause {
  const ends = `${from} to ${to}`;
  const isRepeated = cause.text === ends || cause.text.startsWith(`${ends} `);
  return isRepeated ? { ...cause, text: cause.text.slice(ends.length + 1) || 'with no condition' } : cause;
}

/** It keeps its height, so that the graph below stays under the pointer. */
export function Why({ moment: { scene }, detail: { cause, state } }: Props) {
  const since = cause && <span className="number faint">since {clock(cause.tick, scene.tickRate)}</span>;
  return (
    state !== null && (
      <Section title="Why" aside={since}>
        <div className="why">
          {cause ? <CauseText cause={cause} /> : <span className="faint">No cause is given.</span>}
        </div>
      </Section>
    )
  );
}

export function Transitions({ moment: { scene, frame }, detail: { transitions } }: Props) {
  return (
    <Section title="Recent transitions">
      {transitions.length === 0 && <p className="hint">None yet.</p>}
      <div className="rows">
        {transitions.toReversed().map(({ tick, from, to, cause }) => (
          <button
            key={tick}
            className="row change"
            data-tip="Go back to this tick"
            disabled={tick < frame.firstTick}
            onClick={() => seek(tick)}
          >
            <span className="clipped soft">{from === to ? 'within' : from}</span>
            {from !== to && <ArrowRight size={12} className="faint" aria-label="to" />}
            <span className="clipped spacer">{to}</span>
            <span className="number faint">{clock(tick, scene.tickRate)}</span>
            {cause && <CauseText cause={withoutEnds(cause, from, to)} />}
          </button>
        ))}
      </div>
    </Section>
  );
}
