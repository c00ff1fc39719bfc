import './inspector.css';

import { counted } from '../../format';
import { startsOf, statesAround } from '../../graph/machine';
import { Gestures, Section } from '../../shell/controls';
import { useEditing } from '../editing';
import { Declarations } from './Declarations';
import { Start, StateDetails } from './StateDetails';
import { Transitions } from './Transitions';

const gestures = [
  ['Add a state', 'Double-click'],
  ['Draw a transition', 'Drag a handle'],
  ['Put a state in another', 'Drag it there'],
  ['Lay out', 'L'],
  ['All shortcuts', '?'],
];

const indentPixels = 12;

function MachineDetails() {
  const { open, machine } = useEditing();
  const starts = startsOf(machine, machine.whole);
  return (
    <>
      <Section title="States">
        {machine.states.map((state, index) => (
          <button key={index} type="button" className="row" onClick={() => open.select({ state: index }, 'reveal')}>
            <span className="clipped" style={{ marginLeft: indentPixels * (statesAround(state).length - 1) }}>
              {state.name}
            </span>
            {starts.includes(state) && <span className="badge start">Start</span>}
            <span className="spacer" />
            <span className="faint hint number">
              {state.kind === 'History' ? 'history' : counted(state.transitions.length, 'transition')}
            </span>
          </button>
        ))}
        {machine.states.length === 0 ? <p className="faint">None yet</p> : <Start state={machine.whole} />}
      </Section>
      <Transitions state={machine.whole} />
      <Declarations list="Parameter" />
      <Declarations list="Variable" />
      <Gestures gestures={gestures} />
    </>
  );
}

export function Inspector() {
  const { machine, selection, isBroken } = useEditing();
  const state = selection.part ? machine.states[selection.part.state] : undefined;
  return (
    <aside className="machine-inspector" aria-label="Inspector" inert={isBroken}>
      {state ? <StateDetails key={state.index} state={state} /> : <MachineDetails />}
    </aside>
  );
}
