import { useEffect, useRef, useState } from 'react';

import { keepOwnUndo } from '../../editor/inspector/TextField';
import { useTree } from '../treeEditing';

interface PortFieldProps {
  label: string;
  value: string;
  onCommit: (value: string) => void;
  placeholder?: string;
  help?: string;
  /** It gets the cursor when its node is to be edited. */
  isFirst?: boolean;
}

const longestShort = 13;

/** It grows with its text, and keeps line breaks. What is typed counts once it is left, or at Enter. */
export function PortField({ label, value, onCommit, placeholder, help, isFirst = false }: PortFieldProps) {
  const { selection } = useTree();
  const [typed, setTyped] = useState<string | null>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (isFirst && selection.purpose === 'edit') {
      field.current?.focus();
      field.current?.select();
    }
  }, [isFirst, selection]);
  return (
    <label className={value.length > longestShort ? 'property long' : 'property'}>
      <span className="clipped" data-tip={help || undefined}>
        {label}
      </span>
      <textarea
        ref={field}
        className="field"
        aria-label={label}
        rows={1}
        spellCheck={false}
        placeholder={placeholder}
        value={typed ?? value}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={() => {
          setTyped(null);
          if (typed !== null) {
            onCommit(typed.trim());
          }
        }}
        onKeyDown={(event) => {
          if ((event.key === 'Enter' && !event.shiftKey) || (event.key === 'Escape' && typed === null)) {
            event.preventDefault();
            event.currentTarget.blur();
          } else if (event.key === 'Escape') {
            setTyped(null);
          } else if (typed !== null) {
            keepOwnUndo(event);
          }
        }}
      />
    </label>
  );
}
