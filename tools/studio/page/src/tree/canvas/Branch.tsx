import { ChevronRight } from 'lucide-react';
import { useEffect, useRef } from 'react';

import { valueOf } from '../../graph/xml';
import { dragSource, useDropTarget } from '../dragging';
import { iconOf, settingsOf } from '../nodeKinds';
import { useTree } from '../treeEditing';
import { samePlace, type Place, type TreeNode } from '../treeFile';

interface BranchProps {
  node: TreeNode;
  place: Place;
}

function Card({ node, place }: BranchProps) {
  const { open, kinds, selection, findings, stepInto } = useTree();
  const { element, type, id } = node;
  const card = useRef<HTMLDivElement>(null);
  const isSelected = samePlace(selection.part, place);
  useEffect(() => {
    // Under the pointer it stays put, for the second half of a double click.
    if (isSelected && !card.current?.matches(':hover')) {
      card.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
  }, [isSelected, selection]);

  const category = kinds.get(type)?.category;
  const Icon = iconOf(type, category);
  const name = valueOf(element, 'name');
  const state = valueOf(element, '_state');
  const own = findings.filter(({ part }) => samePlace(part, place));
  const isSubtree = type === 'SubTree';
  return (
    <div className="node-reach" {...useDropTarget(place)}>
      <div
        ref={card}
        className="node-card"
        role="group"
        aria-label={`${id || type} ${name}`.trim()}
        aria-current={isSelected}
        data-category={category}
        data-level={own.some(({ level }) => level === 'error') ? 'error' : own.at(0)?.level}
        data-tip={own.at(0)?.text}
        onClick={() => open.select(place)}
        onDoubleClick={() => (isSubtree ? stepInto(place) : open.select(place, 'edit'))}
        {...(place.length > 1 ? dragSource({ from: place }) : {})}
      >
        <header>
          <Icon size={13} />
          <strong className="clipped">{id || type}</strong>
          {isSubtree && (
            <button
              type="button"
              aria-label={`Step into ${id}`}
              data-tip="Step into it"
              data-keys="I"
              onClick={(event) => {
                event.stopPropagation();
                stepInto(place);
              }}
            >
              <ChevronRight size={14} />
            </button>
          )}
        </header>
        {name !== '' && <p className="clipped soft">{name}</p>}
        {settingsOf(node).map(({ label, value, isCondition }, index) => (
          <code key={index}>
            <span className={isCondition ? 'node-condition' : 'faint'}>{label}</span> {value}
          </code>
        ))}
        {state !== '' && <span className="badge clipped">{state}</span>}
      </div>
    </div>
  );
}

/** Stands for a child that its parent still needs. */
function Vacancy({ parent }: { parent: Place }) {
  return (
    <li className="branch">
      <div className="node-reach" {...useDropTarget(parent, 'into')}>
        <div className="node-card vacant">Drop a node here</div>
      </div>
    </li>
  );
}

/** A node, with its children to its right in the order in which they run. */
export function Branch({ node, place }: BranchProps) {
  const { kinds } = useTree();
  const isShort = node.children.length < (kinds.get(node.type)?.leastChildren ?? 0);
  return (
    <li className="branch">
      <Card node={node} place={place} />
      {(node.children.length > 0 || isShort) && (
        <ol>
          {node.children.map((child, index) => (
            <Branch key={index} node={child} place={[...place, index]} />
          ))}
          {isShort && <Vacancy parent={place} />}
        </ol>
      )}
    </li>
  );
}
