import { Handle, Position, type Node, type NodeProps } from '@xyflow/react';
import { ArrowRight, Asterisk, Columns2 } from 'lucide-react';

import { isOn, isOneOf, phases, startsOf, stateAt, statesAround, type Phase, type State } from '../../graph/machine';
import { valueOf, type Element } from '../../graph/xml';
import { Expression } from '../code/Expression';
import { giveCall } from '../commands';
import { useEditing } from '../editing';
import { useDropTarget } from '../library/dragging';
import { levelIcons } from '../Messages';
import { samePart } from '../text/parts';
import { levelOf } from '../useReview';
import { shownPhases, worksOf } from './drawing';

export type Card = {
  /** The height of what is below its name. */
  column: number;
  /** Whether a state that is being dragged would move into it. */
  isReceiving: boolean;
};

function textOf(step: Element): string {
  return isOneOf(step, 'Set') ? `${valueOf(step, 'name')} ← ${valueOf(step, 'to')}` : step.text;
}

function usePhaseTarget({ index }: State, phase: Phase) {
  const { open } = useEditing();
  return useDropTarget('action', (word) => giveCall(open, { state: index, list: phase }, word));
}

function StepList({ state, phase }: { state: State; phase: Phase }) {
  const { open, selection, findings } = useEditing();
  return (
    <div className="card-phase" role="group" aria-label={phase} {...usePhaseTarget(state, phase)}>
      <span className="caption">{phase}</span>
      <ul>
        {state.steps[phase].map((step, index) => {
          const part = { state: state.index, list: phase, index };
          return (
            <li
              key={index}
              className="clipped"
              aria-current={samePart(selection.part, part)}
              data-level={levelOf(findings, part)}
              onClick={(event) => {
                event.stopPropagation();
                open.select(part, event.detail > 1 ? 'edit' : undefined);
              }}
            >
              <Expression text={textOf(step)} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** Takes an action for a phase that the card may not show. */
function PhaseChip({ state, phase }: { state: State; phase: Phase }) {
  return (
    <span className="phase-chip caption" {...usePhaseTarget(state, phase)}>
      {phase}
    </span>
  );
}

function Head({ state }: { state: State }) {
  const { machine, findings } = useEditing();
  const target = usePhaseTarget(state, 'Execute');
  const own = findings.filter(({ part }) => part?.state === state.index);
  const gravest = own.find(({ level }) => level === 'error') ?? own.at(0);
  const Icon = gravest && levelIcons[gravest.level];
  const isHistory = state.kind === 'History';
  const ends = valueOf(state.element, 'ends');
  return (
    <header {...(!isHistory && target)}>
      {isHistory && <span className="history-mark">{isOn(state.element, 'deep') ? 'H*' : 'H'}</span>}
      {state.kind === 'Parallel' && <Columns2 size={14} className="soft" />}
      <strong className="clipped">{state.name}</strong>
      {startsOf(machine, machine.whole).includes(state) && <span className="badge start">Start</span>}
      {state.kind === 'Parallel' && <span className="badge">parallel</span>}
      {ends !== '' && <span className={`badge ${/^failure$/i.test(ends) ? 'error' : 'start'}`}>{ends}</span>}
      <span className="spacer" />
      {Icon && <Icon size={14} className={gravest.level} data-tip={gravest.text} />}
      {target['data-drop'] && !isHistory && shownPhases(machine, state).length < phases.length && (
        <span className="phase-chips">
          {phases.map((phase) => (
            <PhaseChip key={phase} state={state} phase={phase} />
          ))}
        </span>
      )}
    </header>
  );
}

function StartMark({ state }: { state: State }) {
  const { machine } = useEditing();
  const starters = statesAround(state).filter((outer) => outer.parent && startsOf(machine, outer).includes(state));
  const tip = starters.map(({ name }) => `${name} starts here`).join('. ');
  return (
    starters.length > 0 && (
      <svg className="start-mark" role="img" aria-label={tip} data-tip={tip} viewBox="0 0 26 12">
        <circle cx="5" cy="6" r="5" />
        <path d="M8 5.25H19V2L26 6L19 10V6.75H8Z" />
      </svg>
    )
  );
}

function Outlet({ tip }: { tip: string }) {
  return (
    <Handle type="source" position={Position.Right} isConnectableEnd={false} data-tip={tip}>
      <ArrowRight size={11} strokeWidth={2.5} />
    </Handle>
  );
}

export function StateCard({ id, data: { column, isReceiving } }: NodeProps<Node<Card>>) {
  const { open, machine, selection, findings } = useEditing();
  const index = Number(id);
  // React Flow hears of a deleted state a moment after this does.
  const state = stateAt(machine, index);
  if (!state) {
    return null;
  }
  if (!state.parent) {
    return (
      <div className="state-card any-state" role="group" aria-label="Any state" onClick={() => open.select(null)}>
        <header>
          <Asterisk size={14} />
          <strong>Any state</strong>
        </header>
        <Outlet tip="Drag to draw a transition from any state" />
      </div>
    );
  }
  const shape = state.kind === 'History' ? 'history' : state.children.length > 0 ? 'frame' : '';
  return (
    <div
      className={`state-card ${shape}`}
      role="group"
      aria-label={`${state.kind === 'History' ? 'History' : 'State'} ${state.name}`}
      aria-current={selection.part?.state === index}
      data-level={levelOf(findings, { state: index })}
      data-region={state.parent.kind === 'Parallel'}
      data-receiving={isReceiving}
      onClick={({ detail }) => open.select({ state: index }, detail > 1 ? 'edit' : undefined)}
    >
      <Head state={state} />
      {column > 0 && state.kind !== 'History' && (
        <div className="card-column" style={{ height: column }}>
          {worksOf(state).map((work) => (
            <div key={work} className="card-phase card-work">
              <span className="caption">{work}</span>
              <code className="clipped">
                {work === 'do' ? <Expression text={valueOf(state.element, work)} /> : valueOf(state.element, work)}
              </code>
            </div>
          ))}
          {shownPhases(machine, state).map((phase) => (
            <StepList key={phase} state={state} phase={phase} />
          ))}
        </div>
      )}
      <StartMark state={state} />
      <Outlet tip={state.kind === 'History' ? 'Drag to where it leads the first time' : 'Drag to draw a transition'} />
    </div>
  );
}
