import { EdgeLabelRenderer, type Edge, type EdgeProps } from '@xyflow/react';
import { CornerDownRight, Zap } from 'lucide-react';

import { counted } from '../../format';
import { TransitionLine } from '../../graph/TransitionEdge';
import { Expression } from '../code/Expression';
import { giveCondition } from '../commands';
import { useEditing } from '../editing';
import { useDropTarget } from '../library/dragging';
import { samePart, withoutStep } from '../text/parts';
import { levelOf } from '../useReview';
import type { DrawnArrow } from './drawing';

export function LabelledEdge({ data }: EdgeProps<Edge<{ arrow: DrawnArrow; layer?: number }>>) {
  const { open, selection, findings } = useEditing();
  const { part, source, isListed, lines, box, routes } = data!.arrow;
  const { to, steps } = source.transitions[part.index];
  const from = source.parent ? source.name : 'Any state';
  const shared = {
    'aria-current': samePart(withoutStep(selection.part), part),
    'data-level': levelOf(
      findings.map((finding) => ({ ...finding, part: withoutStep(finding.part) })),
      part,
    ),
    'data-listed': isListed,
    onClick: ({ detail }: { detail: number }) => open.select(part, detail > 1 ? 'edit' : undefined),
    ...useDropTarget('condition', (word) => giveCondition(open, part, word)),
  };
  return (
    <>
      {routes.map((route, index) => (
        <TransitionLine key={index} route={route} {...shared} />
      ))}
      <EdgeLabelRenderer>
        <button
          type="button"
          className="transition-label nopan"
          aria-label={to === '' ? `${from} stays` : `${from} to ${to}`}
          style={{
            transform: `translate(${box.x}px, ${box.y}px)`,
            width: box.width,
            height: box.height,
            zIndex: data!.layer,
          }}
          {...shared}
        >
          <span className="turn">{part.index + 1}</span>
          <code>
            {lines.length > 0 ? <Expression text={lines.join('\n')} /> : <i className="faint">always</i>}
            {isListed && (
              <span className="leads-to">
                <CornerDownRight size={11} />
                {to === '' ? <i className="faint">stays</i> : <span className="clipped">{to}</span>}
              </span>
            )}
          </code>
          {steps.length > 0 && (
            <Zap size={9} className="has-steps" data-tip={`It runs ${counted(steps.length, 'step')}`} />
          )}
        </button>
      </EdgeLabelRenderer>
    </>
  );
}
