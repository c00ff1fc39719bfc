import { Flag, Trash2 } from 'lucide-react';

import { useDocument } from '../../editor/documentContext';
import { Button, Gestures, Section } from '../../shell/controls';
import { discard, rename } from '../commands';
import { setMainTree } from '../edits';
import { useTree } from '../treeEditing';
import { mainTreeOf, nodeAt, portsOf } from '../treeFile';
import { Remarks, StateFields, type NodeProps } from './fields';
import { NodeDetails } from './NodeDetails';
import { PortField } from './PortField';

const gestures = [
  ['Add or move a node', 'Drag'],
  ['Step into a subtree', 'Double-click'],
  ['All shortcuts', '?'],
];

function TreeDetails({ node, place }: NodeProps) {
  const editing = useTree();
  const { open, file } = editing;
  const main = mainTreeOf(file, useDocument().origin.path);
  const isMain = main === place[0];
  const ports = portsOf(file, node.id);
  const tools = (
    <span className="tools">
      <Button
        icon={Flag}
        tip={isMain ? 'An NPC runs this tree' : 'Make it the main tree'}
        pressed={isMain}
        onClick={() => isMain || open.edit(setMainTree(node.id))}
      />
      <Button icon={Trash2} tip="Delete this tree" onClick={() => void discard(editing, place)} />
    </span>
  );
  return (
    <>
      <Section title="Tree" aside={tools}>
        <PortField label="ID" value={node.id} onCommit={(id) => rename(editing, place[0], id)} isFirst />
        <Remarks place={place} />
      </Section>
      {isMain && <StateFields node={node} place={place} help="The state in which the NPC starts" />}
      {ports.length > 0 && (
        <Section title={isMain ? 'Parameters' : 'Ports'}>
          {ports.map(({ name, type, fallback, help }, index) => (
            <p key={index} className="row" data-tip={help || undefined}>
              <code>{name}</code>
              <span className="faint clipped spacer">{type}</span>
              <code className="soft clipped">{fallback}</code>
            </p>
          ))}
        </Section>
      )}
      {file.trees.length > 1 && (
        <Section title="Trees of this file">
          {file.trees.map(({ id }, index) => (
            <button
              key={index}
              type="button"
              className="row"
              aria-current={index === place[0]}
              onClick={() => open.arriveAt([index])}
            >
              <span className="clipped">{id}</span>
              {index === main && <span className="badge start">Main</span>}
            </button>
          ))}
        </Section>
      )}
      <Gestures gestures={gestures} />
    </>
  );
}

export function TreeInspector() {
  const { file, tree, selection } = useTree();
  const { isBroken } = useDocument();
  const place = selection.part ?? [tree];
  const node = nodeAt(file, place);
  const Details = place.length > 1 ? NodeDetails : TreeDetails;
  return (
    <aside className="machine-inspector node-inspector" aria-label="Inspector" inert={isBroken}>
      {node && <Details key={`${place.join()} ${node.type}`} node={node} place={place} />}
    </aside>
  );
}
