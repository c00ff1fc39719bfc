// A machine or a tree that is being edited. Its text, held by CodeMirror, is the one truth: the drawing is read from
// it, and an edit of the drawing is a change to it, so both share one history.
import { isolateHistory, redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import { ChangeSet, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

import type { Span } from '../graph/xml';
import type { DocumentKind, Review, Saved } from '../protocol';
import { toast } from '../shell/Toasts';
import { Store } from '../store';
import type { Drafts, Origin } from './drafts';
import type { Change } from './text/elements';
import { finishTyping } from './typing';

/** What tells one kind of document from another. A `Part` points at something in the drawing. */
export interface Format<Kind, Model, Part> {
  kind: Kind;
  language: Extension;
  /** The text of a new one. */
  empty: (name: string) => string;
  /** Null if it cannot be drawn. */
  read: (text: string) => Model | null;
  elementOf: (model: Model, part: Part) => Span | undefined;
  partAt: (model: Model, at: number) => Part | null;
  culpritOf: (model: Model, line: number, message: string) => Part | null;
  samePart: (one: Part | null, other: Part) => boolean;
}

export interface TextSnapshot {
  origin: Origin;
  text: string;
  /** Meanwhile the model is the last one that could be read. */
  isBroken: boolean;
  isUnsaved: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

export interface SelectionOf<Part> {
  part: Part | null;
  /** 'edit' puts the cursor in its field, and 'reveal' brings it into view. */
  purpose?: 'edit' | 'reveal';
  /** Of the text, to mark if there is no part. */
  line?: number;
}

export type FindingOf<Part> = Review['messages'][number] & { part: Part | null };

let opened = 0;

export class OpenDocument<Kind extends DocumentKind, Model, Part> {
  readonly id = ++opened;
  readonly kind: Kind;
  readonly view: EditorView;
  /** The model is under the name of its kind. */
  readonly snapshot: Store<TextSnapshot & Record<Kind, Model>>;
  readonly selection = new Store<SelectionOf<Part>>({ part: null });
  /** What came of saving, until the next edit. */
  readonly lastSave = new Store<Saved | null>(null);
  private model: Model;
  private hasWarned = false;

  /** Without a text it is a new one. */
  constructor(
    private readonly format: Format<Kind, Model, Part>,
    private readonly drafts: Drafts,
    origin: Origin,
    text = format.empty(origin.name),
  ) {
    const listener = EditorView.updateListener.of(({ docChanged, selectionSet, state, view, transactions }) => {
      if (docChanged) {
        this.lastSave.set(null);
        this.publish(this.snapshot.get().origin);
      }
      if (selectionSet && view.hasFocus && !this.snapshot.get().isBroken) {
        this.select(format.partAt(this.model, state.selection.main.head));
      } else if (transactions.some((change) => change.isUserEvent('undo') || change.isUserEvent('redo'))) {
        this.select(this.selection.get().part); // a part that comes back must not take the focus again
      }
    });
    this.kind = format.kind;
    this.view = new EditorView({ doc: text, extensions: [format.language, listener] });
    this.model = format.read(origin.text ?? '') ?? (format.read(format.empty(origin.name)) as Model);
    this.snapshot = new Store(this.read(origin));
    this.keepDraft();
  }

  /** One step of the history. Each edit sees what the one before has done. */
  edit(...edits: ((model: Model) => Change[])[]): void {
    this.apply(edits, true);
  }

  /** Joins the keystrokes just before it in the history. */
  type(edit: (model: Model) => Change[]): void {
    this.apply([edit], false);
  }

  select(part: Part | null, purpose?: SelectionOf<Part>['purpose']): void {
    this.selection.set({ part, purpose });
  }

  undo = (): boolean => undo(this.view);

  redo = (): boolean => redo(this.view);

  /** It can be undone. */
  replaceText(text: string): void {
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  /** Its text now belongs to that file. */
  belongTo(origin: Origin): void {
    this.drafts.drop(this.snapshot.get().origin.path);
    this.lastSave.set(null);
    this.publish(origin);
  }

  /** Each with the part that it is about, in `text`. */
  findingsIn(text: string, messages: Review['messages']): FindingOf<Part>[] {
    const model = this.format.read(text);
    return messages
      .map((message) => ({ ...message, part: model && this.format.culpritOf(model, message.line, message.text) }))
      .sort((one, other) => one.line - other.line);
  }

  isSelected({ part, line }: FindingOf<Part>): boolean {
    const selection = this.selection.get();
    return part ? this.format.samePart(selection.part, part) : selection.line === line;
  }

  reveal({ part, line }: FindingOf<Part>): void {
    finishTyping();
    this.selection.set({ part, line, purpose: 'reveal' });
  }

  /** Where the selected part stands in the text as it is now. */
  selectedSpan(): Span | undefined {
    const { part } = this.selection.get();
    return part && !this.snapshot.get().isBroken ? this.format.elementOf(this.model, part) : undefined;
  }

  private apply(edits: ((model: Model) => Change[])[], isOwnStep: boolean): void {
    const { doc } = this.view.state;
    let changes = ChangeSet.empty(doc.length);
    for (const edit of edits) {
      const model = this.format.read(changes.apply(doc).toString());
      changes = changes.compose(ChangeSet.of(model ? edit(model) : [], changes.newLength));
    }
    if (!changes.apply(doc).eq(doc)) {
      this.view.dispatch(isOwnStep ? { changes, annotations: isolateHistory.of('full') } : { changes });
    }
  }

  private read(origin: Origin): TextSnapshot & Record<Kind, Model> {
    const { state } = this.view;
    const text = state.doc.toString();
    const model = this.format.read(text);
    this.model = model ?? this.model;
    return {
      ...({ [this.kind]: this.model } as Record<Kind, Model>),
      origin,
      text,
      isBroken: model === null,
      isUnsaved: text !== origin.text,
      canUndo: undoDepth(state) > 0,
      canRedo: redoDepth(state) > 0,
    };
  }

  private publish(origin: Origin): void {
    this.snapshot.set(this.read(origin));
    this.keepDraft();
  }

  private keepDraft(): void {
    const { origin, text, isUnsaved } = this.snapshot.get();
    if (!isUnsaved) {
      this.drafts.drop(origin.path);
    } else if (!this.drafts.keep({ origin, text }) && !this.hasWarned) {
      this.hasWarned = true;
      toast('warning', 'This browser will not keep a draft. Save before you leave the page.');
    }
  }
}

type Shared = OpenDocument<DocumentKind, unknown, unknown>;

/** What the panes that serve both kinds can do with either. */
export interface AnyDocument extends Omit<Shared, 'snapshot' | 'selection' | 'edit' | 'type'> {
  readonly snapshot: Pick<Store<TextSnapshot>, 'get' | 'subscribe'>;
}
