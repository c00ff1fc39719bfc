import { acceptCompletion, startCompletion } from '@codemirror/autocomplete';
import { standardKeymap } from '@codemirror/commands';
import { EditorSelection } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import { useEffect, useRef } from 'react';

import { expressionEditing, labelled } from '../code/languages';
import type { Word } from '../library/words';

interface ExpressionFieldProps {
  label: string;
  /** Shown while it is empty. */
  hint: string;
  value: string;
  /** To complete. */
  words?: Word[];
  /** It takes the focus whenever this is a new object. */
  summons?: object | null;
  /** Whether an empty one that is summoned lists its words at once. */
  isEager?: boolean;
  onType: (text: string) => void;
}

/** The last value in it, which is the likeliest to need changing. */
function lastValueIn(text: string) {
  const match = /(?:(["'])([^"']*)\1|(?<![\w.])-?[\d.]+)\)?$/d.exec(text);
  const [from, to] = match?.indices?.[2] ?? [match?.index ?? text.length, text.replace(/\)$/, '').length];
  return match ? EditorSelection.single(from, to) : EditorSelection.single(text.length);
}

function leave(view: EditorView): boolean {
  view.contentDOM.blur();
  return true;
}

/** Each keystroke goes straight into the machine's text, whose history it shares. */
export function ExpressionField({ label, hint, value, words = [], summons, isEager, onType }: ExpressionFieldProps) {
  const holder = useRef<HTMLDivElement>(null);
  const field = useRef<EditorView>(null);
  const latest = useRef({ words, onType });
  useEffect(() => {
    latest.current = { words, onType };
  });

  useEffect(() => {
    const view = new EditorView({
      parent: holder.current!,
      extensions: [
        expressionEditing(() => latest.current.words),
        labelled(label),
        placeholder(hint),
        keymap.of([
          { key: 'Tab', run: acceptCompletion },
          { key: 'Enter', run: leave, shift: leave },
          { key: 'Escape', run: leave },
          ...standardKeymap,
        ]),
        EditorView.updateListener.of(({ transactions, state: { doc } }) => {
          if (transactions.some((change) => change.docChanged && !change.isUserEvent('machine'))) {
            latest.current.onType(doc.toString().trim());
          }
        }),
      ],
    });
    field.current = view;
    return () => view.destroy();
  }, [label, hint]);

  useEffect(() => {
    const view = field.current!;
    if (view.state.doc.toString().trim() !== value) {
      const changes = view.state.changes({ from: 0, to: view.state.doc.length, insert: value });
      view.dispatch({ changes, selection: { anchor: changes.newLength }, userEvent: 'machine' });
    }
  }, [value, label, hint]);

  useEffect(() => {
    const view = field.current!;
    if (summons) {
      view.focus();
      view.dispatch({ selection: lastValueIn(view.state.doc.toString()) });
      if (view.state.doc.length === 0 && isEager) {
        startCompletion(view);
      }
    }
  }, [summons, isEager]);

  return <div ref={holder} className="expression-field" />;
}
