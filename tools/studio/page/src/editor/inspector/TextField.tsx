import { useState, type ComponentProps, type KeyboardEvent } from 'react';

type TextFieldProps = ComponentProps<'input'> & { value: string; onCommit: (value: string) => void };

/** For a field whose text is not the machine's, where undo and redo should be the field's own. */
export function keepOwnUndo(event: KeyboardEvent): void {
  if (/^[yz]$/i.test(event.key)) {
    event.stopPropagation();
  }
}

/** What is typed counts once the field is left, or at Enter. Escape takes it back. */
export function TextField({ value, onCommit, ...rest }: TextFieldProps) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      className="field"
      spellCheck={false}
      autoComplete="off"
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={() => {
        setTyped(null);
        if (typed !== null) {
          onCommit(typed.trim());
        }
      }}
      onKeyDown={(event) => {
        if (event.key === 'Enter' || (event.key === 'Escape' && typed === null)) {
          event.currentTarget.blur();
        } else if (event.key === 'Escape') {
          setTyped(null);
        } else if (typed !== null) {
          keepOwnUndo(event);
        }
      }}
      {...rest}
    />
  );
}
