import { X } from 'lucide-react';

import { Button, Section } from '../../shell/controls';
import { toggleBreakpoint } from '../commands';
import { type Moment, nameOf } from '../moment';
import { Swatch } from '../Swatch';

export function Breakpoints({ moment }: { moment: Moment }) {
  const { breakpoints } = moment.frame;
  return (
    <Section title="Pause on entering">
      {breakpoints.length === 0 && <p className="hint">Select an NPC, and click a state in its graph.</p>}
      <ul className="breakpoints rows">
        {breakpoints.map((breakpoint, index) => (
          <li key={index} className="row">
            <Swatch colour="var(--error)" />
            <span className="clipped spacer">
              {breakpoint.state}{' '}
              <span className="faint">
                {breakpoint.npc === 0 ? `any ${breakpoint.behaviour}` : nameOf(moment, breakpoint.npc)}
              </span>
            </span>
            <Button icon={X} tip="Remove the breakpoint" onClick={() => toggleBreakpoint(breakpoint)} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
