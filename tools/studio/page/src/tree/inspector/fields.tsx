// What the inspectors of a node and of a whole tree have in common.
import { valueOf } from '../../graph/xml';
import { Section } from '../../shell/controls';
import { setPort } from '../edits';
import { useTree } from '../treeEditing';
import { samePlace, type Place, type TreeNode } from '../treeFile';
import { PortField } from './PortField';

export interface NodeProps {
  node: TreeNode;
  place: Place;
}

interface AttributeProps extends NodeProps {
  name: string;
  label?: string;
  placeholder?: string;
  help?: string;
  isFirst?: boolean;
}

export function AttributeField({ node, place, name, label = name, ...rest }: AttributeProps) {
  const { open } = useTree();
  const commit = (value: string) => open.edit(setPort(place, name, value));
  return <PortField label={label} value={valueOf(node.element, name)} onCommit={commit} {...rest} />;
}

export function Remarks({ place }: { place: Place }) {
  const own = useTree().findings.filter(({ part }) => samePlace(part, place));
  return own.map(({ level, text }, index) => (
    <p key={index} className="remark" data-level={level}>
      {text}
    </p>
  ));
}

export function StateFields({ help, ...at }: NodeProps & { help: string }) {
  return (
    <Section title="The NPC shows">
      <AttributeField {...at} name="_state" label="State" help={help} />
      <AttributeField {...at} name="_animation" label="Animation" help="Reported when the NPC enters the state" />
    </Section>
  );
}
