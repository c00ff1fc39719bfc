import './code.css';

import { setDiagnostics } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useEffect, useMemo, useRef, useState } from 'react';

import { connection } from '../../api';
import { readMachine } from '../../graph/machine';
import type { Span } from '../../graph/xml';
import { Segmented } from '../../shell/controls';
import { useStore } from '../../store';
import { useDocument } from '../documentContext';
import { useEditing } from '../editing';
import type { Verdict } from '../useReview';
import { luaReading } from './languages';
import { markLines } from './markedLines';

/** Without its indent. */
function spanOfLine(doc: Text, number: number): Span | null {
  if (number < 1) {
    return null;
  }
  const { to, text } = doc.line(Math.min(number, doc.lines));
  return { from: to - text.trimStart().length, to };
}

export function XmlCode({ verdict, hidden }: { verdict: Verdict<unknown> | null; hidden: boolean }) {
  const { open, selection, text } = useDocument();
  const { view } = open;
  const holder = useRef<HTMLDivElement>(null);
  const scrolledTo = useRef(selection);
  useEffect(() => holder.current?.append(view.dom), [view]);

  useEffect(() => {
    if (verdict?.text === view.state.doc.toString()) {
      const diagnostics = verdict.findings.flatMap(({ level, line, text: message }) => {
        const span = spanOfLine(view.state.doc, line);
        return span ? { ...span, severity: level, message } : [];
      });
      view.dispatch(setDiagnostics(view.state, diagnostics));
    }
  }, [view, verdict]);

  useEffect(() => {
    const span = open.selectedSpan() ?? spanOfLine(view.state.doc, selection.line ?? 0);
    view.dispatch({ effects: markLines.of(span) });
    if (span && !hidden && !view.hasFocus && scrolledTo.current !== selection) {
      scrolledTo.current = selection;
      view.dispatch({ effects: EditorView.scrollIntoView(span.from, { y: 'start', yMargin: 40 }) });
    }
  }, [open, view, selection, text, hidden]);

  return <div ref={holder} className="code" hidden={hidden} />;
}

function LuaCode({ text }: { text: string }) {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const view = new EditorView({ doc: text, extensions: luaReading, parent: holder.current! });
    return () => view.destroy();
  }, [text]);
  return <div ref={holder} className="code" />;
}

/** It shows the file of the state that is selected, until another file is picked. */
function useLuaFile(verdict: Verdict | null) {
  const { machine, selection } = useEditing();
  const state = selection.part && machine.states[selection.part.state]?.name;
  const [picked, setPicked] = useState({ name: '', state });
  // The export may name a file otherwise than its state, but it keeps their order.
  const exported = useMemo(() => readMachine(verdict?.text ?? '')?.states ?? [], [verdict]);
  const files = verdict?.lua ?? [];
  const own = files.find((_, index) => exported[index]?.name === state);
  const chosen = picked.state === state ? files.find(({ name }) => name === picked.name) : undefined;
  return { files, file: chosen ?? own ?? files.at(0), pick: (name: string) => setPicked({ name, state }) };
}

export function CodePane({ verdict }: { verdict: Verdict | null }) {
  const { open, origin, text } = useEditing();
  const [language, setLanguage] = useState<'XML' | 'Lua'>('XML');
  const isOutOfDate = useStore(connection) !== 'connected' && verdict?.text !== text;
  const { files, file, pick } = useLuaFile(isOutOfDate ? null : verdict);
  useEffect(
    () => open.selection.subscribe(() => open.selection.get().purpose === 'reveal' && setLanguage('XML')),
    [open],
  );

  return (
    <section className="code-pane" aria-label="Code">
      <header className="pane-bar">
        <Segmented label="Language" choices={['XML', 'Lua']} value={language} onChange={setLanguage} />
        {language === 'Lua' && file && (
          <select
            className="field"
            aria-label="Lua file"
            value={file.name}
            onChange={({ target }) => pick(target.value)}
          >
            {files.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
        <span className="faint clipped">{language === 'XML' ? origin.path : 'What ebertan export writes'}</span>
      </header>
      <XmlCode verdict={verdict} hidden={language !== 'XML'} />
      {language === 'Lua' &&
        (file ? (
          <LuaCode text={file.text} />
        ) : (
          <p className="nothing">
            {isOutOfDate
              ? 'The Lua will be shown when the studio is back.'
              : 'The Lua is shown when the machine has no errors and can be exported.'}
          </p>
        ))}
    </section>
  );
}
