// Fields that each edit one attribute of a part.
import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';

import { isOn } from '../../graph/machine';
import { sameName, valueOf } from '../../graph/xml';
import { rename } from '../commands';
import { useEditing } from '../editing';
import { ownWordsOf, type Word } from '../library/words';
import { setProperty } from '../text/edits';
import { elementOf, samePart, type Part } from '../text/parts';
import { ExpressionField } from './ExpressionField';
import { TextField } from './TextField';

interface AttributeProps {
  part: Part;
  name: string;
}

export function useAttribute(part: Part, name: string): string {
  const element = elementOf(useEditing().machine, part);
  return element ? valueOf(element, name) : '';
}

export function useWords(kind: Word['kind']): Word[] {
  const { words, machine } = useEditing();
  return [...words, ...ownWordsOf(machine)].filter((word) => word.kind === kind);
}

/** The selection, if it asks for this part to be edited. */
export function useSummons(part: Part): object | null {
  const { selection } = useEditing();
  return selection.purpose === 'edit' && samePart(selection.part, part) ? selection : null;
}

export function Property({ title, tip, children }: { title: string; tip?: string; children: ReactNode }) {
  return (
    <div className="property">
      <span data-tip={tip}>{title}</span>
      {children}
    </div>
  );
}

type CodeProps = AttributeProps & Omit<ComponentProps<typeof ExpressionField>, 'value' | 'onType'>;

export function Code({ part, name, ...rest }: CodeProps) {
  const { open } = useEditing();
  const value = useAttribute(part, name);
  return <ExpressionField value={value} onType={(text) => open.type(setProperty(part, name, text))} {...rest} />;
}

/** All that uses the name follows it, once the field is left. */
export function Name({ part, label }: { part: Part; label: string }) {
  const { open } = useEditing();
  const field = useRef<HTMLInputElement>(null);
  const summons = useSummons(part);
  useEffect(() => {
    if (summons) {
      field.current?.select();
    }
  }, [summons]);
  const value = useAttribute(part, 'name');
  return <TextField ref={field} aria-label={label} value={value} onCommit={(typed) => rename(open, part, typed)} />;
}

export function Text({ part, name, label, hint }: AttributeProps & { label: string; hint: string }) {
  const { open } = useEditing();
  const onCommit = (typed: string) => open.edit(setProperty(part, name, typed));
  return <TextField aria-label={label} placeholder={hint} value={useAttribute(part, name)} onCommit={onCommit} />;
}

export function Flag({ part, name, label }: AttributeProps & { label: string }) {
  const { open, machine } = useEditing();
  const element = elementOf(machine, part);
  return (
    <input
      type="checkbox"
      aria-label={label}
      checked={element !== undefined && isOn(element, name)}
      onChange={({ target }) => open.edit(setProperty(part, name, target.checked ? 'true' : ''))}
    />
  );
}

/** `unset` names the choice of no attribute. */
export function Choice(props: AttributeProps & { label: string; unset: string; choices: readonly string[] }) {
  const { part, name, label, unset, choices } = props;
  const { open } = useEditing();
  const written = useAttribute(part, name);
  const others = choices.filter((choice) => choice !== '');
  const options =
    written === '' || others.includes(written)
      ? others
      : [written, ...others.filter((other) => !sameName(other, written))];
  return (
    <select
      className="field"
      aria-label={label}
      value={written}
      onChange={({ target }) => open.edit(setProperty(part, name, target.value))}
    >
      <option value="" label={unset} />
      {[...new Set(options)].map((option) => (
        <option key={option} value={option} label={option} />
      ))}
    </select>
  );
}
