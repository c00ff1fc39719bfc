import './inspector.css';

import { Flag, Trash2 } from 'lucide-react';
import { useEffect, useRef } from 'react';

import { counted } from '../../format';
import { phases } from '../../graph/machine';
import { valueOf } from '../../graph/xml';
import { Button, Keys, Section } from '../../shell/controls';
import { discard, rename } from '../commands';
import { useEditing } from '../editing';
import { setProperty, startAt } from '../text/edits';
import { Calls, Remarks, Transitions } from './lists';
import { TextField } from './TextField';

function StateDetails({ state }: { state: number }) {
  const { open, machine, selection } = useEditing();
  const { name, element } = machine.states[state];
  const isStart = machine.start === machine.states[state];
  const nameField = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (selection.purpose === 'edit' && selection.part?.list === undefined) {
      nameField.current?.select();
    }
  }, [selection]);

  const tools = (
    <span className="tools">
      <Button
        icon={Flag}
        tip={isStart ? 'The machine starts here' : 'Start here'}
        keys="S"
        pressed={isStart}
        onClick={() => isStart || open.edit(startAt(state))}
      />
      <Button icon={Trash2} tip="Delete this state" keys="Delete" onClick={() => void discard(open, { state })} />
    </span>
  );
  return (
    <>
      <Section title="State" aside={tools}>
        <label className="property">
          Name
          <TextField ref={nameField} value={name} onCommit={(typed) => rename(open, state, typed)} />
        </label>
        <label className="property">
          Animation
          <TextField
            placeholder="none"
            value={valueOf(element, 'animation')}
            onCommit={(typed) => open.edit(setProperty({ state }, 'animation', typed))}
          />
        </label>
        <Remarks part={{ state }} />
      </Section>
      {phases.map((phase) => (
        <Calls key={phase} state={state} phase={phase} />
      ))}
      <Transitions state={state} />
    </>
  );
}

const gestures = [
  ['Add a state', 'Double-click'],
  ['Draw a transition', 'Drag a handle'],
  ['Lay out', 'L'],
  ['All shortcuts', '?'],
];

function Overview() {
  const { open, machine } = useEditing();
  return (
    <>
      <Section title="States">
        {machine.states.map((state, index) => (
          <button key={index} type="button" className="row" onClick={() => open.select({ state: index }, 'reveal')}>
            <span className="clipped">{state.name}</span>
            {machine.start === state && <span className="badge start">Start</span>}
            <span className="spacer" />
            <span className="faint hint number">{counted(state.transitions.length, 'transition')}</span>
          </button>
        ))}
        {machine.states.length === 0 && <p className="faint">None yet</p>}
      </Section>
      <Section title="Drawing">
        {gestures.map(([label, keys]) => (
          <p key={label} className="row soft">
            <span className="spacer">{label}</span>
            <Keys keys={keys} />
          </p>
        ))}
      </Section>
    </>
  );
}

export function Inspector() {
  const { selection, isBroken } = useEditing();
  const state = selection.part?.state;
  return (
    <aside className="machine-inspector" aria-label="Inspector" inert={isBroken}>
      {state === undefined ? <Overview /> : <StateDetails key={state} state={state} />}
    </aside>
  );
}
