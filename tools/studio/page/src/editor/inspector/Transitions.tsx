import { Equal, Plus } from 'lucide-react';
import { Fragment, useState } from 'react';

import { areSideBySide, isOn, namesIn, stateAt, statesIn, wholeMachine, type State } from '../../graph/machine';
import { valueOf } from '../../graph/xml';
import { Button, Section } from '../../shell/controls';
import { giveCall, giveCondition, giveSet, join } from '../commands';
import { useEditing } from '../editing';
import { useDropTarget } from '../library/dragging';
import { setProperty } from '../text/edits';
import type { ListedPart } from '../text/parts';
import { Entry } from './Entry';
import { Code, Flag, Property, useSummons, useWords } from './fields';
import { Steps } from './Steps';

type TransitionPart = ListedPart & { list: 'Transition' };

/** No state can have it as its name, as names are trimmed. */
const nowhere = ' ';

function StateOptions({ states, but }: { states: readonly State[]; but?: string }) {
  const names = new Set(states.map(({ name }) => name));
  return [...names].map((name) => name !== '' && name !== but && <option key={name} value={name} label={name} />);
}

/** A further one is offered if a `<Parallel>` lets it be entered with the others. */
function Targets({ part, to, offersMore }: { part: TransitionPart; to: string; offersMore: boolean }) {
  const { open, machine } = useEditing();
  const names = namesIn(machine, to);
  const fitWith = (others: string[]) => {
    const chosen = others.flatMap((name) => statesIn(machine, name));
    return machine.states.filter((state) => chosen.every((other) => areSideBySide(state, other)));
  };
  const hasVacancy = names.length === 0 || (offersMore && fitWith(names).length > 0);
  const slots = hasVacancy ? [...names, ''] : names;
  const choose = (slot: number, name: string) => {
    const chosen = slots.with(slot, name).filter((one) => one !== '');
    open.edit(setProperty(part, 'to', chosen.join(/;\S/.test(to) ? ';' : '; ')));
  };
  return slots.map((name, slot) => (
    <Fragment key={slot}>
      <span className="faint">{slot === 0 ? 'to' : 'and'}</span>
      <select
        aria-label={`Target ${slot + 1} of transition ${part.index + 1}`}
        value={name}
        onChange={({ target }) => choose(slot, target.value)}
      >
        {name !== '' && <option value={name} label={name} />}
        <StateOptions states={fitWith(names.toSpliced(slot, 1))} but={name} />
        <option value="" label="no other state" />
      </select>
    </Fragment>
  ));
}

function TransitionEntry({ part }: { part: TransitionPart }) {
  const { open, machine } = useEditing();
  const { to, element } = stateAt(machine, part.state)!.transitions[part.index];
  const target = useDropTarget('condition', (word) => giveCondition(open, part, word));
  const words = useWords('condition');
  const [isShown, setIsShown] = useState(false);
  // A field that is emptied stays for as long as it is typed in.
  const [typedIn, setTypedIn] = useState('');
  const number = part.index + 1;
  const shows = (name: string) => isShown || typedIn === name || valueOf(element, name) !== '';
  const hasTriggers = shows('on') || shows('after');
  const trigger = (name: 'on' | 'after', hint: string) =>
    shows(name) && (
      <div onFocus={() => setTypedIn(name)} onBlur={() => setTypedIn('')}>
        <Property title={name}>
          <Code
            part={part}
            name={name}
            label={`Transition ${number} ${name}`}
            hint={hint}
            words={name === 'after' ? words : []}
          />
        </Property>
      </div>
    );
  const more = { tip: 'Events, time and steps', isShown, toggle: () => setIsShown(!isShown) };
  const mayBeInternal = part.state !== wholeMachine && machine.states[part.state].children.length > 0;
  return (
    <Entry part={part} noun="transition" more={more} {...target}>
      <div className="destination">
        <span className="turn">{number}</span>
        <Targets part={part} to={to} offersMore={isShown} />
      </div>
      {trigger('on', 'a kind of event')}
      {trigger('after', 'seconds')}
      <div className={hasTriggers ? 'property' : undefined}>
        {hasTriggers && <span>when</span>}
        <Code
          part={part}
          name="when"
          label={`Condition ${number}`}
          hint="always"
          words={words}
          summons={useSummons(part)}
        />
      </div>
      {((isShown && mayBeInternal) || isOn(element, 'internal')) && (
        <Property title="internal" tip="It does not leave its own state, if its targets are inside that state">
          <Flag part={part} name="internal" label={`Transition ${number} is internal`} />
        </Property>
      )}
      <Steps where={part} />
      {(isShown || to === '') && (
        <div className="entry-additions">
          <Button icon={Plus} onClick={() => giveCall(open, part)}>
            Call
          </Button>
          <Button icon={Equal} onClick={() => giveSet(open, part)}>
            Set
          </Button>
        </div>
      )}
    </Entry>
  );
}

export function Transitions({ state: { index: state, transitions } }: { state: State }) {
  const { open, machine } = useEditing();
  const hint = transitions.length > 1 && <span className="faint hint">the first true one is taken</span>;
  return (
    <Section title={state === wholeMachine ? 'From any state' : 'Transitions'} aside={hint}>
      <ol className="entries">
        {transitions.map((_, index) => (
          <TransitionEntry key={index} part={{ state, list: 'Transition', index }} />
        ))}
      </ol>
      <select
        className="vacancy"
        aria-label="Add a transition"
        value=""
        onChange={({ target }) => join(open, state, target.value.trim())}
      >
        <option value="" hidden>
          Add a transition to…
        </option>
        <StateOptions states={machine.states} />
        <option value={nowhere} label="no other state" />
      </select>
    </Section>
  );
}
