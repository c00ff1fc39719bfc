// A machine that is being edited. Its text, held by CodeMirror, is the one truth: the graph is read from it, and
// an edit of the graph is a change to it, so both share one history.
import { isolateHistory, redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import { ChangeSet } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

import { readMachine, type Machine } from '../graph/machine';
import type { Saved } from '../protocol';
import { toast } from '../shell/Toasts';
import { Store } from '../store';
import { xmlEditing } from './code/languages';
import type { Drafts, Origin } from './drafts';
import { emptyMachine, type Edit } from './text/edits';
import { partAt, type Part } from './text/parts';

export interface Snapshot {
  origin: Origin;
  text: string;
  /** The last one that could be read: it is out of date while `isBroken`. */
  machine: Machine;
  isBroken: boolean;
  isUnsaved: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

export interface Selection {
  part: Part | null;
  /** 'edit' puts the cursor in its field, and 'reveal' brings it into view. */
  purpose?: 'edit' | 'reveal';
  /** Of the text, to mark if there is no part. */
  line?: number;
}

const noMachine = readMachine(emptyMachine) as Machine;

let opened = 0;

export class OpenMachine {
  readonly id = ++opened;
  readonly view: EditorView;
  readonly snapshot: Store<Snapshot>;
  readonly selection = new Store<Selection>({ part: null });
  /** What came of saving, until the next edit. */
  readonly lastSave = new Store<Saved | null>(null);
  private hasWarned = false;

  constructor(
    private readonly drafts: Drafts,
    origin: Origin,
    text: string,
  ) {
    const listener = EditorView.updateListener.of(({ docChanged, selectionSet, state, view, transactions }) => {
      if (docChanged) {
        this.lastSave.set(null);
        this.publish(this.snapshot.get().origin);
      }
      const { machine, isBroken } = this.snapshot.get();
      if (selectionSet && view.hasFocus && !isBroken) {
        this.select(partAt(machine, state.selection.main.head));
      } else if (transactions.some((change) => change.isUserEvent('undo') || change.isUserEvent('redo'))) {
        this.select(this.selection.get().part); // a part that comes back must not take the focus again
      }
    });
    this.view = new EditorView({ doc: text, extensions: [xmlEditing, listener] });
    this.snapshot = new Store(this.read(origin, readMachine(origin.text ?? '') ?? noMachine));
    this.keepDraft();
  }

  /** One step of the history. Each edit sees what the one before has done. */
  edit(...edits: Edit[]): void {
    this.apply(edits, true);
  }

  /** Joins the keystrokes just before it in the history. */
  type(edit: Edit): void {
    this.apply([edit], false);
  }

  select(part: Part | null, purpose?: Selection['purpose']): void {
    this.selection.set({ part, purpose });
  }

  undo = (): boolean => undo(this.view);

  redo = (): boolean => redo(this.view);

  /** Takes up what is now on disk. It can be undone. */
  load(origin: Origin): void {
    const changes = { from: 0, to: this.view.state.doc.length, insert: origin.text ?? emptyMachine };
    this.view.dispatch({ changes, annotations: isolateHistory.of('full') });
    this.publish(origin);
  }

  savedAs(origin: Origin): void {
    this.drafts.drop(this.snapshot.get().origin.path);
    this.drafts.noteOpen(origin.path);
    this.publish(origin);
  }

  private apply(edits: Edit[], isOwnStep: boolean): void {
    const { doc } = this.view.state;
    let changes = ChangeSet.empty(doc.length);
    for (const edit of edits) {
      const machine = readMachine(changes.apply(doc).toString());
      changes = changes.compose(ChangeSet.of(machine ? edit(machine) : [], changes.newLength));
    }
    if (!changes.apply(doc).eq(doc)) {
      this.view.dispatch(isOwnStep ? { changes, annotations: isolateHistory.of('full') } : { changes });
    }
  }

  private read(origin: Origin, lastGood: Machine): Snapshot {
    const { state } = this.view;
    const text = state.doc.toString();
    const machine = readMachine(text);
    return {
      origin,
      text,
      machine: machine ?? lastGood,
      isBroken: machine === null,
      isUnsaved: text !== origin.text,
      canUndo: undoDepth(state) > 0,
      canRedo: redoDepth(state) > 0,
    };
  }

  private publish(origin: Origin): void {
    this.snapshot.set(this.read(origin, this.snapshot.get().machine));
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
