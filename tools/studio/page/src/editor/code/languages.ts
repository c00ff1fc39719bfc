// How CodeMirror treats each of the three languages. Their colours are in code.css.
import { autocompletion, type Completion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { xml } from '@codemirror/lang-xml';
import { indentOnInput, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { lua } from '@codemirror/legacy-modes/mode/lua';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

import { phases } from '../../graph/machine';
import type { Word } from '../library/words';
import { markedLines } from './markedLines';

const look = [EditorView.darkTheme.of(true), EditorView.lineWrapping, syntaxHighlighting(classHighlighter)];
const pane = [look, lineNumbers(), search({ top: true }), keymap.of([...defaultKeymap, ...searchKeymap])];

export const labelled = (label: string) => EditorView.contentAttributes.of({ 'aria-label': label });

const contents = ['State', 'Parallel', 'History', 'Transition'];
const holder = {
  attributes: ['name', 'animation', 'x', 'y', 'do', 'tree'],
  children: [...phases, ...contents, 'With'],
};
const steps = ['Call', 'Set'];

export const xmlPane: Extension = [
  pane,
  labelled('XML'),
  history(),
  keymap.of(historyKeymap),
  indentOnInput(),
  autocompletion({ icons: false }),
  markedLines,
];

export const xmlEditing: Extension = [
  xmlPane,
  xml({
    elements: [
      { name: 'Machine', top: true, attributes: ['format', 'start'], children: ['Parameter', 'Variable', ...contents] },
      { name: 'Parameter', attributes: ['name', 'type', 'list', 'default', 'min', 'max', 'help'], children: [] },
      { name: 'Variable', attributes: ['name', 'type', 'start'], children: [] },
      { name: 'State', ...holder, attributes: [...holder.attributes, 'start', 'machine', 'ends'] },
      { name: 'Parallel', ...holder },
      { name: 'History', attributes: ['name', 'deep', 'start', 'x', 'y'], children: [] },
      ...phases.map((name) => ({ name, children: steps })),
      ...['Set', 'With'].map((name) => ({ name, attributes: ['name', 'to'], children: [] })),
      { name: 'Call', children: [] },
      { name: 'Transition', attributes: ['to', 'when', 'on', 'after', 'internal'], children: steps },
    ],
  }),
];

export const luaReading: Extension = [pane, labelled('Lua'), StreamLanguage.define(lua), EditorState.readOnly.of(true)];

const tokenPatterns: [RegExp, string][] = [
  [/^(and|or|not)\b/i, 'keyword'],
  [/^((true|false|nobody)\b|\d*\.?\d+(e[-+]?\d+)?)/i, 'number'],
  [/^("[^"]*"?|'[^']*'?)/, 'string'],
  [/^[\p{L}\p{N}_]+(\.[\p{L}_][\p{L}\p{N}_]*)*/u, 'variableName'],
  [/^[-+*/%<>=]+/, 'keyword'],
  [/^./s, 'punctuation'],
];

/** Of calls and conditions, only to colour them. */
export const expressionLanguage = StreamLanguage.define({
  token: (stream) => tokenPatterns.find(([pattern]) => stream.match(pattern))?.[1] ?? null,
});

function completionOf({ name, parameters, help, text }: Word): Completion {
  return { label: name, detail: parameters, info: help, apply: parameters === '' ? name : text };
}

const indent = Decoration.mark({ class: 'wrap-indent' });

/** An expression that is wrapped in the XML has the indent of its place there, which would fill a narrow field. */
const narrowIndents = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(
    [...doc.toString().matchAll(/(?<=\n)[ \t]+/g)].map(({ 0: space, index }) =>
      indent.range(index, index + space.length),
    ),
  ),
);

export function expressionEditing(words: () => Word[]): Extension {
  return [
    look,
    narrowIndents,
    expressionLanguage,
    autocompletion({
      icons: false,
      override: [
        (context) => {
          const word = context.matchBefore(/[a-z_][\w.]*/i);
          const isInQuotes = context.tokenBefore(['string']) !== null;
          if (isInQuotes || (!word && !context.explicit) || /^(and|or|not)$/i.test(word?.text ?? '')) {
            return null;
          }
          return { from: word?.from ?? context.pos, options: words().map(completionOf) };
        },
      ],
    }),
  ];
}
