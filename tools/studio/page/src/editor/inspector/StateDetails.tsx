import { Flag as FlagIcon, Plus, SquareArrowOutUpRight, Trash2 } from 'lucide-react';

import { holdersOf, phases, startsOf, stateAt, statesWithin, type State } from '../../graph/machine';
import { valueOf } from '../../graph/xml';
import { Button, Section } from '../../shell/controls';
import { editMachine } from '../../shell/navigation';
import { transfer } from '../canvas/placing';
import { discard, giveWith, toggleParallel } from '../commands';
import { useEditing } from '../editing';
import { lastingWordsOf, ownWordsOf } from '../library/words';
import { canMoveInto, startAt, starterOf } from '../text/edits';
import { partsFrom, type Part } from '../text/parts';
import { Entry, Remarks } from './Entry';
import { Choice, Code, Flag, Name, Property, Text, useAttribute } from './fields';
import { Assignment, PhaseSection } from './Steps';
import { Transitions } from './Transitions';

/** Where entering a state, a history or the machine leads. */
export function Start({ state }: { state: State }) {
  const isHistory = state.kind === 'History';
  const within = statesWithin(isHistory ? state.parent! : state).filter((other) => other !== state);
  return (
    <Property title="Start" tip={isHistory ? 'Where it leads the first time' : undefined}>
      <Choice
        part={{ state: state.index }}
        name="start"
        label="Start"
        unset={isHistory ? 'as the state around it' : 'the first state'}
        choices={within.map(({ name }) => name)}
      />
    </Property>
  );
}

function Inside({ state }: { state: State }) {
  const { open, machine } = useEditing();
  const parents = holdersOf(machine).filter((other) => other === state.parent || canMoveInto(state, other));
  return (
    <Property title="Inside">
      <select
        className="field"
        aria-label="Inside"
        value={state.parent!.index}
        onChange={({ target }) => transfer(open, state, stateAt(machine, Number(target.value))!)}
      >
        {parents.map(({ index, name, parent }) => (
          <option key={index} value={index} label={parent ? name : 'no other state'} />
        ))}
      </select>
    </Property>
  );
}

/** The tree that a state runs, or the machine that it includes. */
function Included({ part, kind }: { part: Part; kind: 'Tree' | 'Machine' }) {
  const { project, origin } = useEditing();
  const attribute = kind.toLowerCase();
  const listed = (kind === 'Tree' ? project.trees : project.machines).filter(({ path }) => path !== origin.path);
  const chosen = useAttribute(part, attribute);
  const path = listed.find(({ name }) => name === chosen)?.path;
  return (
    <Property title={kind}>
      <span className="with-button">
        <Choice part={part} name={attribute} label={kind} unset="none" choices={listed.map(({ name }) => name)} />
        {path && <Button icon={SquareArrowOutUpRight} tip={`Open ${chosen}`} onClick={() => editMachine(path)} />}
      </span>
    </Property>
  );
}

function Runs({ state }: { state: State }) {
  const { open, machine, project } = useEditing();
  const words = [...lastingWordsOf(project), ...ownWordsOf(machine)];
  const part = { state: state.index };
  const givens = partsFrom(machine, { ...part, list: 'With', index: 0 });
  const takesGivens = ['tree', 'machine'].some((name) => valueOf(state.element, name) !== '');
  const mayInclude =
    (state.kind === 'State' && state.children.length === 0) || valueOf(state.element, 'machine') !== '';
  const add = takesGivens && (
    <Button icon={Plus} tip="Give it a parameter" onClick={() => giveWith(open, state.index)} />
  );
  return (
    <Section title="Runs" aside={add}>
      <Property title="Action" tip="A lasting action, which goes on while the state is active">
        <Code part={part} name="do" label="Lasting action" hint="none" words={words} />
      </Property>
      <Included part={part} kind="Tree" />
      {mayInclude && <Included part={part} kind="Machine" />}
      <ol className="entries">
        {givens.map((given) => (
          <Entry key={given.index} part={given} noun="parameter">
            <Assignment part={given} label={`With ${given.index + 1}`} />
          </Entry>
        ))}
      </ol>
    </Section>
  );
}

function Nesting({ state }: { state: State }) {
  const { open } = useEditing();
  return (
    <Section title="Nesting">
      <Inside state={state} />
      {state.kind === 'State' && state.children.length > 0 && <Start state={state} />}
      <Property title="Parallel" tip="The states inside it are all active at once">
        <input
          type="checkbox"
          aria-label="Parallel"
          checked={state.kind === 'Parallel'}
          onChange={() => toggleParallel(open, state)}
        />
      </Property>
      <Property title="Ends" tip="While it is active, the state around it has this outcome">
        <Choice
          part={{ state: state.index }}
          name="ends"
          label="Ends"
          unset="nothing"
          choices={['success', 'failure']}
        />
      </Property>
    </Section>
  );
}

export function StateDetails({ state }: { state: State }) {
  const { open, machine } = useEditing();
  const part = { state: state.index };
  const isHistory = state.kind === 'History';
  const starter = starterOf(state)!;
  const isStart = startsOf(machine, starter).includes(state);
  const tools = (
    <span className="tools">
      <Button
        icon={FlagIcon}
        tip={isStart ? `${starter.parent ? starter.name : 'The machine'} starts here` : 'Start here'}
        keys="S"
        pressed={isStart}
        onClick={() => isStart || open.edit(startAt(state.index))}
      />
      <Button icon={Trash2} tip="Delete this state" keys="Delete" onClick={() => void discard(open, part)} />
    </span>
  );
  return (
    <>
      <Section title={isHistory ? 'History' : 'State'} aside={tools}>
        <Property title="Name">
          <Name part={part} label="Name" />
        </Property>
        {isHistory ? (
          <>
            <Start state={state} />
            <Inside state={state} />
            <Property title="Deep" tip="It remembers nested states at every level, not only the first">
              <Flag part={part} name="deep" label="Deep" />
            </Property>
          </>
        ) : (
          <Property title="Animation">
            <Text part={part} name="animation" label="Animation" hint="none" />
          </Property>
        )}
        <Remarks part={part} />
      </Section>
      {!isHistory && (
        <>
          {phases.map((phase) => (
            <PhaseSection key={phase} state={state.index} phase={phase} />
          ))}
          <Transitions state={state} />
          <Runs state={state} />
          <Nesting state={state} />
        </>
      )}
    </>
  );
}
