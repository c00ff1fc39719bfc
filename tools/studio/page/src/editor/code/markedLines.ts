import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

import type { Span } from '../../graph/xml';

export const markLines = StateEffect.define<Span | null>();

const marked = Decoration.line({ class: 'marked-line' });

/** Shades the lines of what is selected in the graph. */
export const markedLines = StateField.define({
  create: () => Decoration.none,
  update(lines, { effects, changes, newDoc }) {
    const effect = effects.find((candidate) => candidate.is(markLines));
    if (!effect) {
      return lines.map(changes);
    }
    const span = effect.value;
    const starts = [];
    for (let at = span?.from ?? Infinity; at <= (span?.to ?? 0); at = newDoc.lineAt(at).to + 1) {
      starts.push(newDoc.lineAt(at).from);
    }
    return Decoration.set(starts.map((start) => marked.range(start)));
  },
  provide: (field) => EditorView.decorations.from(field),
});
