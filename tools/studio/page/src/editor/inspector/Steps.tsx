// The calls and the sets of a phase or of a transition.
import { Equal, Plus } from 'lucide-react';

import { isOneOf, type Phase } from '../../graph/machine';
import { Button, Section } from '../../shell/controls';
import { firstStepOf, giveCall, giveSet } from '../commands';
import { useEditing } from '../editing';
import { useDropTarget } from '../library/dragging';
import type { Word } from '../library/words';
import { setCall, type StepList } from '../text/edits';
import { elementOf, partsFrom, type ListedPart } from '../text/parts';
import { Entry } from './Entry';
import { ExpressionField } from './ExpressionField';
import { Code, useSummons, useWords } from './fields';

const phaseHints: Record<Phase, string> = {
  Enter: 'Drop an action to run on entering',
  Execute: 'Drop an action to run while it stays',
  Exit: 'Drop an action to run on leaving',
};

/** A `<Set>` or a `<With>`. `names` are what it can give a value to. */
export function Assignment({ part, label, names }: { part: ListedPart; label: string; names?: Word[] }) {
  return (
    <div className="assignment">
      <Code
        part={part}
        name="name"
        label={`${label} name`}
        hint="name"
        words={names}
        summons={useSummons(part)}
        isEager
      />
      <span className="faint">←</span>
      <Code part={part} name="to" label={`${label} value`} hint="a value" words={useWords('condition')} />
    </div>
  );
}

function Step({ part }: { part: ListedPart }) {
  const { open, machine } = useEditing();
  const element = elementOf(machine, part)!;
  const summons = useSummons(part);
  const actions = useWords('action');
  const settable = useWords('condition').filter(
    ({ source, name }) => source === 'own variable' || name.startsWith('intent.'),
  );
  const list = part.step === undefined ? part.list : `Transition ${part.index + 1}`;
  const number = (part.step ?? part.index) + 1;
  return isOneOf(element, 'Set') ? (
    <Entry part={part} noun="set">
      <Assignment part={part} label={`${list} set ${number}`} names={settable} />
    </Entry>
  ) : (
    <Entry part={part} noun="call">
      <ExpressionField
        label={`${list} call ${number}`}
        hint="an action"
        value={element.text}
        words={actions}
        summons={summons}
        isEager
        onType={(text) => open.type(setCall(part, text))}
      />
    </Entry>
  );
}

/** `vacancy` is shown while there are none. */
export function Steps({ where, vacancy }: { where: StepList; vacancy?: string }) {
  const { open, machine } = useEditing();
  const parts = partsFrom(machine, firstStepOf(where));
  const target = useDropTarget('action', (word) => giveCall(open, where, word));
  return (
    (parts.length > 0 || vacancy) && (
      <ol className="entries" {...target}>
        {parts.map((part, index) => (
          <Step key={index} part={part} />
        ))}
        {parts.length === 0 && <li className="vacancy">{vacancy}</li>}
      </ol>
    )
  );
}

export function PhaseSection({ state, phase }: { state: number; phase: Phase }) {
  const { open } = useEditing();
  const where = { state, list: phase };
  const tools = (
    <span className="tools">
      <Button icon={Equal} tip={`Set a variable in ${phase}`} onClick={() => giveSet(open, where)} />
      <Button icon={Plus} tip={`Add a call to ${phase}`} onClick={() => giveCall(open, where)} />
    </span>
  );
  return (
    <Section title={phase} aside={tools}>
      <Steps where={where} vacancy={phaseHints[phase]} />
    </Section>
  );
}
