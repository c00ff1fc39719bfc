import { acceptCompletion, startCompletion } from '@codemirror/autocomplete';
import { standardKeymap } from '@codemirror/commands';
import { EditorSelection } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import { useEffect, useRef } from 'react';

import { expressionEditing, labelled } from '../code/languages';
import { useEditing } from '../editing';
import type { Word } from '../library/words';
import { setCall, setProperty } from '../text/edits';
import { samePart, type ListedPart } from '../text/parts';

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

/** A call or a condition. Each keystroke goes straight into the machine's text, whose history it shares. */
export function ExpressionField({ part, value }: { part: ListedPart; value: string }) {
  const { open, words, selection } = useEditing();
  const holder = useRef<HTMLDivElement>(null);
  const field = useRef<EditorView>(null);
  const { state, list, index } = part;
  const offered = useRef<Word[]>([]);
  useEffect(() => {
    offered.current = words.filter(({ kind }) => kind === (list === 'Transition' ? 'condition' : 'action'));
  }, [words, list]);

  useEffect(() => {
    const own = { state, list, index };
    const isCondition = list === 'Transition';
    const view = new EditorView({
      parent: holder.current!,
      extensions: [
        expressionEditing(() => offered.current),
        labelled(isCondition ? `Condition ${index + 1}` : `${list} call ${index + 1}`),
        placeholder(isCondition ? 'always' : 'an action'),
        keymap.of([
          { key: 'Tab', run: acceptCompletion },
          { key: 'Enter', run: leave, shift: leave },
          { key: 'Escape', run: leave },
          ...standardKeymap,
        ]),
        EditorView.updateListener.of(({ transactions, state: { doc } }) => {
          if (transactions.some((change) => change.docChanged && !change.isUserEvent('machine'))) {
            const text = doc.toString().trim();
            open.type(isCondition ? setProperty(own, 'when', text) : setCall(own, text));
          }
        }),
      ],
    });
    field.current = view;
    return () => view.destroy();
  }, [open, state, list, index]);

  useEffect(() => {
    const view = field.current!;
    if (view.state.doc.toString().trim() !== value) {
      const changes = view.state.changes({ from: 0, to: view.state.doc.length, insert: value });
      view.dispatch({ changes, selection: { anchor: changes.newLength }, userEvent: 'machine' });
    }
  }, [value, open, state, list, index]);

  useEffect(() => {
    const view = field.current!;
    if (selection.purpose === 'edit' && samePart(selection.part, { state, list, index })) {
      view.focus();
      view.dispatch({ selection: lastValueIn(view.state.doc.toString()) });
      if (view.state.doc.length === 0 && list !== 'Transition') {
        startCompletion(view);
      }
    }
  }, [selection, state, list, index]);

  return <div ref={holder} className="expression-field" />;
}
