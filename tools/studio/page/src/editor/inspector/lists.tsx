// The calls and the transitions of the selected state.
import { ChevronDown, ChevronUp, Plus, X } from 'lucide-react';
import { useEffect, useRef, type ComponentProps } from 'react';

import { stateNames, type Phase } from '../../graph/machine';
import { Button, Section } from '../../shell/controls';
import { canShift, discard, giveCall, giveCondition, join, shift } from '../commands';
import { useEditing } from '../editing';
import { useDropTarget } from '../library/dragging';
import { setProperty } from '../text/edits';
import { samePart, type ListedPart, type Part } from '../text/parts';
import { levelOf } from '../useReview';
import { ExpressionField } from './ExpressionField';

const phaseHints: Record<Phase, string> = {
  Enter: 'Drop an action to run on entering',
  Execute: 'Drop an action to run while it stays',
  Exit: 'Drop an action to run on leaving',
};

export function Remarks({ part }: { part: Part }) {
  return useEditing()
    .findings.filter((finding) => samePart(finding.part, part))
    .map(({ level, text }, index) => (
      <p key={index} className="remark" data-level={level}>
        {text}
      </p>
    ));
}

function Entry({ part, children, ...rest }: Omit<ComponentProps<'li'>, 'part'> & { part: ListedPart }) {
  const { open, selection, findings } = useEditing();
  const entry = useRef<HTMLLIElement>(null);
  const isSelected = samePart(selection.part, part);
  useEffect(() => {
    if (isSelected) {
      entry.current?.scrollIntoView({ block: 'nearest' });
    }
  }, [isSelected]);
  const noun = part.list === 'Transition' ? 'transition' : 'call';
  return (
    <li ref={entry} className="entry" aria-current={isSelected} data-level={levelOf(findings, part)} {...rest}>
      <div className="entry-fields" onFocus={() => isSelected || open.select(part)}>
        {children}
      </div>
      <div className="entry-tools">
        <Button
          icon={ChevronUp}
          tip="Earlier"
          disabled={!canShift(open, part, -1)}
          onClick={() => shift(open, part, -1)}
        />
        <Button
          icon={ChevronDown}
          tip="Later"
          disabled={!canShift(open, part, 1)}
          onClick={() => shift(open, part, 1)}
        />
        <Button icon={X} tip={`Delete this ${noun}`} onClick={() => void discard(open, part)} />
      </div>
      <Remarks part={part} />
    </li>
  );
}

export function Calls({ state, phase }: { state: number; phase: Phase }) {
  const { open, machine } = useEditing();
  const calls = machine.states[state].calls[phase];
  const target = useDropTarget('action', (word) => giveCall(open, state, phase, word));
  const add = <Button icon={Plus} tip={`Add a call to ${phase}`} onClick={() => giveCall(open, state, phase)} />;
  return (
    <Section title={phase} aside={add}>
      <ol className="entries" {...target}>
        {calls.map(({ text }, index) => (
          <Entry key={index} part={{ state, list: phase, index }}>
            <ExpressionField part={{ state, list: phase, index }} value={text} />
          </Entry>
        ))}
        {calls.length === 0 && <li className="vacancy">{phaseHints[phase]}</li>}
      </ol>
    </Section>
  );
}

function StateOptions({ but }: { but?: string }) {
  const names = new Set(stateNames(useEditing().machine));
  return [...names].map((name) => name !== '' && name !== but && <option key={name} value={name} label={name} />);
}

function TransitionEntry({ part }: { part: ListedPart }) {
  const { open, machine } = useEditing();
  const { to, when } = machine.states[part.state].transitions[part.index];
  const target = useDropTarget('condition', (word) => giveCondition(open, part, word));
  return (
    <Entry part={part} {...target}>
      <label className="destination">
        <span className="turn">{part.index + 1}</span>
        <span className="faint">to</span>
        <select value={to} onChange={({ target: { value } }) => open.edit(setProperty(part, 'to', value))}>
          <option value={to} label={to || 'no other state'} />
          <StateOptions but={to} />
        </select>
      </label>
      <ExpressionField part={part} value={when} />
    </Entry>
  );
}

export function Transitions({ state }: { state: number }) {
  const { open, machine } = useEditing();
  const { transitions } = machine.states[state];
  const hint = transitions.length > 1 && <span className="faint hint">the first that holds is taken</span>;
  return (
    <Section title="Transitions" aside={hint}>
      <ol className="entries">
        {transitions.map((_, index) => (
          <TransitionEntry key={index} part={{ state, list: 'Transition', index }} />
        ))}
      </ol>
      <select
        className="vacancy"
        aria-label="Add a transition"
        value=""
        onChange={({ target }) => join(open, state, target.value)}
      >
        <option value="" hidden>
          Add a transition to…
        </option>
        <StateOptions />
      </select>
    </Section>
  );
}
