import { Handle, Position, type NodeProps } from '@xyflow/react';
import { ArrowRight } from 'lucide-react';

import { phases, type Phase, type State } from '../../graph/machine';
import { Expression } from '../code/Expression';
import { giveCall } from '../commands';
import { useEditing } from '../editing';
import { useDropTarget } from '../library/dragging';
import { levelIcons } from '../Messages';
import { samePart } from '../text/parts';
import { levelOf } from '../useReview';

function CallList({ state, index, phase }: { state: State; index: number; phase: Phase }) {
  const { open, selection, findings } = useEditing();
  const target = useDropTarget('action', (word) => giveCall(open, index, phase, word));
  return (
    <div className="card-phase" role="group" aria-label={phase} {...target}>
      <span className="caption">{phase}</span>
      <ul>
        {state.calls[phase].map(({ text }, call) => {
          const part = { state: index, list: phase, index: call };
          return (
            <li
              key={call}
              className="clipped"
              aria-current={samePart(selection.part, part)}
              data-level={levelOf(findings, part)}
              onClick={(event) => {
                event.stopPropagation();
                open.select(part, event.detail > 1 ? 'edit' : undefined);
              }}
            >
              <Expression text={text} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function StateCard({ id }: NodeProps) {
  const { open, machine, selection, findings } = useEditing();
  const index = Number(id);
  const target = useDropTarget('action', (word) => giveCall(open, index, 'Execute', word));
  // React Flow hears of a deleted state a moment after this does.
  const state = machine.states.at(index);
  if (!state) {
    return null;
  }
  const own = findings.filter(({ part }) => part?.state === index);
  const gravest = own.find(({ level }) => level === 'error') ?? own.at(0);
  const Icon = gravest && levelIcons[gravest.level];
  return (
    <div
      className="state-card"
      role="group"
      aria-label={`State ${state.name}`}
      aria-current={selection.part?.state === index}
      data-level={levelOf(findings, { state: index })}
      onClick={({ detail }) => open.select({ state: index }, detail > 1 ? 'edit' : undefined)}
    >
      <header {...target}>
        <strong className="clipped">{state.name}</strong>
        {machine.start === state && <span className="badge start">Start</span>}
        <span className="spacer" />
        {state.inner.length > 0 && (
          <span className="badge" data-tip={`Edit these in the XML: ${state.inner.join(', ')}`}>
            {state.inner.length} inside
          </span>
        )}
        {Icon && <Icon size={14} className={gravest.level} data-tip={gravest.text} />}
      </header>
      {phases.map((phase) => (
        <CallList key={phase} state={state} index={index} phase={phase} />
      ))}
      <Handle type="source" position={Position.Right} isConnectableEnd={false} data-tip="Drag to draw a transition">
        <ArrowRight size={11} strokeWidth={2.5} />
      </Handle>
    </div>
  );
}
