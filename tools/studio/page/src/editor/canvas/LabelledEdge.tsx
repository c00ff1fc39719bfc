import { EdgeLabelRenderer, type Edge, type EdgeProps } from '@xyflow/react';

import type { Route } from '../../graph/routes';
import { TransitionLine } from '../../graph/TransitionEdge';
import { Expression } from '../code/Expression';
import { giveCondition } from '../commands';
import { useEditing } from '../editing';
import { useDropTarget } from '../library/dragging';
import { samePart } from '../text/parts';
import { levelOf } from '../useReview';
import type { Arrow } from './drawing';

export function LabelledEdge({ data }: EdgeProps<Edge<{ arrow: Arrow & { route: Route } }>>) {
  const { open, machine, selection, findings } = useEditing();
  const { from, to, part, lines, route } = data!.arrow;
  const { x, y, width, height } = route.label;
  const shared = {
    'aria-current': samePart(selection.part, part),
    'data-level': levelOf(findings, part),
    onClick: ({ detail }: { detail: number }) => open.select(part, detail > 1 ? 'edit' : undefined),
    ...useDropTarget('condition', (word) => giveCondition(open, part, word)),
  };
  return (
    <>
      <TransitionLine route={route} {...shared} />
      <EdgeLabelRenderer>
        <button
          type="button"
          className="transition-label nopan"
          aria-label={`${machine.states.at(from)?.name} to ${machine.states.at(to)?.name}`}
          style={{ transform: `translate(${x}px, ${y}px)`, width, height }}
          {...shared}
        >
          <span className="turn">{part.index + 1}</span>
          <code>{lines.length > 0 ? <Expression text={lines.join('\n')} /> : <i className="faint">always</i>}</code>
        </button>
      </EdgeLabelRenderer>
    </>
  );
}
