import { ArrowDown, ArrowUp, ChevronRight, Trash2, Ungroup } from 'lucide-react';
import { useState } from 'react';

import { valueOf } from '../../graph/xml';
import { Button, Section } from '../../shell/controls';
import { toast } from '../../shell/Toasts';
import { canShift, canUnwrap, discard, shift, unwrap } from '../commands';
import { setPort, setType } from '../edits';
import { isPort, postconditions, preconditions } from '../nodeKinds';
import { useTree } from '../treeEditing';
import { AttributeField, Remarks, StateFields, type NodeProps } from './fields';
import { PortField } from './PortField';

function Tools({ place }: NodeProps) {
  const editing = useTree();
  const shifter = (step: -1 | 1) => ({
    disabled: !canShift(editing, place, step),
    onClick: () => shift(editing, place, step),
  });
  return (
    <span className="tools">
      <Button icon={ArrowUp} tip="Move it earlier" keys="Alt+ArrowUp" {...shifter(-1)} />
      <Button icon={ArrowDown} tip="Move it later" keys="Alt+ArrowDown" {...shifter(1)} />
      <Button
        icon={Ungroup}
        tip="Delete it, but keep its children"
        keys="Shift+Delete"
        disabled={!canUnwrap(editing, place)}
        onClick={() => unwrap(editing, place)}
      />
      <Button icon={Trash2} tip="Delete this node" keys="Delete" onClick={() => void discard(editing, place)} />
    </span>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  choices: string[];
  onChange: (choice: string) => void;
}

function Choice({ label, value, choices, onChange }: ChoiceProps) {
  return (
    <label className="property">
      <span>{label}</span>
      <select className="field" aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
        {[...new Set([...choices, value])].map((choice) => (
          <option key={choice} value={choice}>
            {choice}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A node can become another of its category. One of an unknown kind can become any that holds as many. */
function TypeChoice({ node, place }: NodeProps) {
  const { open, kinds } = useTree();
  const own = kinds.get(node.type)?.category;
  const choices = [...kinds.values()].filter(({ category, mostChildren }) =>
    own ? category === own : category !== 'subtree' && mostChildren >= node.children.length,
  );
  const change = (type: string) => open.edit(setType(place, type));
  return <Choice label="Type" value={node.type} choices={choices.map(({ name }) => name)} onChange={change} />;
}

function SubtreeChoice({ node, place }: NodeProps) {
  const { open, subtrees, file, tree, stepInto } = useTree();
  const ids = subtrees.map(({ id }) => id).filter((id) => id !== file.trees[tree].id);
  return (
    <>
      <Choice label="Subtree" value={node.id} choices={ids} onChange={(id) => open.edit(setPort(place, 'ID', id))} />
      <div className="property">
        <span />
        <Button icon={ChevronRight} variant="outline" keys="I" onClick={() => stepInto(place)}>
          Step into it
        </Button>
      </div>
    </>
  );
}

function usePorts({ node }: NodeProps, added: string[]) {
  const { kinds, subtrees } = useTree();
  const known = (node.type === 'SubTree' ? subtrees.find(({ id }) => id === node.id) : kinds.get(node.type))?.ports;
  const others = new Set([...node.element.attributes.map(({ name }) => name).filter(isPort), ...added]);
  known?.forEach(({ name }) => others.delete(name));
  return [...(known ?? []), ...[...others].map((name) => ({ name, type: '', fallback: '', help: '' }))];
}

export function NodeDetails(at: NodeProps) {
  const { node, place } = at;
  const { open, kinds } = useTree();
  // A port is written only once it has a value.
  const [added, setAdded] = useState<string[]>([]);
  const ports = usePorts(at, added);
  const kind = kinds.get(node.type);
  const isSubtree = node.type === 'SubTree';
  const add = (name: string) => {
    if (/^\p{L}[\p{L}\p{N}_]*$/u.test(name) && isPort(name)) {
      setAdded([...added, name]);
      open.select(place, 'edit');
    } else if (name !== '') {
      toast('warning', `${name} cannot be a port. Use letters, digits and _, and start with a letter.`);
    }
  };
  const first = added.at(-1) ?? ports.at(0)?.name;
  return (
    <>
      <Section title="Node" aside={<Tools {...at} />}>
        {isSubtree ? <SubtreeChoice {...at} /> : <TypeChoice {...at} />}
        {!ports.some(({ name }) => name === 'name') && (
          <AttributeField {...at} name="name" label="Name" placeholder="none" isFirst={first === undefined} />
        )}
        {kind && <p className="hint">{kind.help}</p>}
        <Remarks place={place} />
      </Section>
      {(ports.length > 0 || kind?.takesAnyPort) && (
        <Section title="Ports">
          {ports.map(({ name, type, fallback, help }) => (
            <AttributeField
              key={name}
              {...{ ...at, name, help }}
              placeholder={fallback || type.replace(/^\w+::/, '')}
              isFirst={name === first}
            />
          ))}
          {kind?.takesAnyPort && <PortField label="Add a port" value="" placeholder="its name" onCommit={add} />}
          {isSubtree && (
            <label className="choice">
              <input
                type="checkbox"
                checked={/^(true|1)$/i.test(valueOf(node.element, '_autoremap'))}
                onChange={({ target }) => open.edit(setPort(place, '_autoremap', target.checked ? 'true' : ''))}
              />
              It shares this tree’s entries
            </label>
          )}
        </Section>
      )}
      <Section title="Preconditions">
        {preconditions.map((condition) => (
          <AttributeField key={condition.name} {...at} {...condition} />
        ))}
      </Section>
      <Section title="Postconditions">
        {postconditions.map((condition) => (
          <AttributeField key={condition.name} {...at} {...condition} />
        ))}
      </Section>
      <StateFields {...at} help="The NPC gets this state when the node is ticked" />
    </>
  );
}
