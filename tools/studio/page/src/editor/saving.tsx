// From the screen to the disk and back. Whatever text is replaced on the way is kept as a version.
import { api, ApiError, folders, messageOf } from '../api';
import type { Conflict, DocumentKind } from '../protocol';
import { ask } from '../shell/Dialog';
import { machineSaves } from '../shell/navigation';
import { toast } from '../shell/Toasts';
import { Difference } from './dialogs/Difference';
import { askName } from './dialogs/NameDialog';
import type { Origin } from './drafts';
import type { AnyDocument } from './OpenDocument';
import type { Cause, Versions } from './versions';

interface FileQuestion {
  title: string;
  action: string;
  suggestion?: string;
  /** The path of the text that is being copied. */
  from?: string;
}

function askAboutConflict(file: Origin, mine: string, conflict: Conflict) {
  if (conflict.revision === null) {
    return ask({
      title: `${file.name} is gone from the disk`,
      text: `${file.path} has been moved or deleted since you opened it.`,
      answers: [{ label: 'Save it again', variant: 'primary' }],
    });
  }
  const title = file.text === null ? `${file.name} already exists` : `${file.name} has changed on disk`;
  const overwrite = { label: 'Overwrite' } as const;
  const keepBoth = { label: 'Keep both', variant: 'primary' } as const;
  const both = 'Keep both saves yours under another name.';
  if (conflict.text === null) {
    const text = `${both} ${file.path} cannot be read as text, so overwriting loses it.`;
    return ask({ title, text, answers: [{ ...overwrite, variant: 'danger' }, keepBoth] });
  }
  return ask({
    title,
    text: `${both} If you choose one, the other stays under Versions, in this browser.`,
    details: <Difference from={conflict.text} to={mine} names={['On disk', 'Yours']} />,
    answers: [overwrite, { label: 'Load from disk' }, keepBoth],
  });
}

/** While the server is away there is none, and the name is checked when the file is saved. */
function refusalOf(path: string, from?: string): Promise<string | null> {
  return api.checkName(path, from).then(
    () => null,
    (error: unknown) => (error instanceof ApiError && error.status === 0 ? null : `${messageOf(error)}.`),
  );
}

export class Saving {
  private queue: Promise<unknown> = Promise.resolve();

  /** `unsavedFiles` are those that the server cannot know of. */
  constructor(
    private readonly versions: Versions,
    private readonly unsavedFiles: () => Origin[],
  ) {}

  /** Whether it was saved. */
  save(open: AnyDocument, asCopy = false): Promise<boolean> {
    return this.inTurn(() => {
      const { origin } = open.snapshot.get();
      return asCopy || origin.installed
        ? this.writeCopy(open, 'Save a copy in the scenario', origin.installed ? origin.name : `${origin.name} copy`)
        : this.write(open, origin);
    });
  }

  /** Follows a change on disk, unless it has edits of its own. One that is gone from there becomes unsaved. */
  follow(open: AnyDocument): Promise<void> {
    return this.inTurn(async () => {
      const before = open.snapshot.get();
      const { origin } = before;
      const file = await api.machine(origin.path).catch((error: unknown) => {
        return error instanceof ApiError && error.status === 404 ? { text: null, revision: null } : null;
      });
      const isSame = file?.revision === origin.revision && file.text === origin.text;
      if (!file || isSame || open.snapshot.get() !== before || (before.isUnsaved && file.text !== before.text)) {
        return;
      }
      if (file.text !== null && file.text !== before.text) {
        this.versions.keep(origin.path, before.text, 'followed');
        open.replaceText(file.text);
        toast('success', `${origin.name} has changed on disk, and is shown as it is now`);
      }
      open.belongTo({ ...origin, ...file, installed: file.text !== null && file.revision === null });
    });
  }

  /** Puts an earlier text on the screen. */
  restore(open: AnyDocument, text: string): void {
    const now = open.snapshot.get();
    if (!now.isUnsaved || this.setAside(now.origin, now.text, 'restoredOver')) {
      open.replaceText(text);
    }
  }

  /** A file that is yet to be written, by a name that the server allows. Null if it was cancelled. */
  async askForFile(kind: DocumentKind, { from, ...question }: FileQuestion): Promise<Origin | null> {
    const pathOf = (name: string) => `${folders[kind]}/${name}.xml`;
    const taken = this.unsavedFiles().filter(({ name, path }) => path === pathOf(name) && path !== from);
    let asked = { ...question, kind, taken: taken.map(({ name }) => name), refusal: '' };
    for (let name = await askName(asked); name !== null; name = await askName(asked)) {
      const refusal = await refusalOf(pathOf(name), from);
      if (refusal === null) {
        return { name, path: pathOf(name), installed: false, revision: null, text: null };
      }
      asked = { ...asked, suggestion: name, refusal };
    }
    return null;
  }

  /** Each needs the revision that the one before leaves. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => null);
    return result;
  }

  private setAside({ path }: Origin, text: string, cause: Cause): boolean {
    const isKept = this.versions.keep(path, text, cause);
    if (!isKept) {
      toast('error', 'This browser has no room to keep the other version, so nothing is changed. Save a copy first.');
    }
    return isKept;
  }

  private async writeCopy(open: AnyDocument, title: string, suggestion: string): Promise<boolean> {
    const from = open.snapshot.get().origin.path;
    const file = await this.askForFile(open.kind, {
      title,
      action: 'Save',
      suggestion: suggestion.split('/').at(-1),
      from,
    });
    return file !== null && this.write(open, file);
  }

  private async write(open: AnyDocument, file: Origin): Promise<boolean> {
    const { text, origin } = open.snapshot.get();
    const from = origin.installed || origin.revision !== null ? origin.path : undefined;
    try {
      const answer = await api.save(file.path, { text, revision: file.revision, from });
      if ('conflict' in answer) {
        return await this.settle(open, file, answer.conflict);
      }
      open.belongTo({ ...file, revision: answer.saved.revision, text });
      if (file.text !== null && file.text !== text) {
        this.versions.keep(file.path, file.text, 'savedOver');
      }
      machineSaves.set(machineSaves.get() + 1);
      open.lastSave.set(answer.saved);
      return true;
    } catch (error) {
      toast('error', `${file.name} is not saved. ${messageOf(error)}. Your edits are kept here.`);
      return false;
    }
  }

  private async settle(open: AnyDocument, file: Origin, conflict: Conflict): Promise<boolean> {
    const { text: theirs, revision } = conflict;
    const onDisk = { ...file, revision, text: theirs };
    const { text: mine } = open.snapshot.get();
    if (theirs === mine) {
      return this.write(open, onDisk);
    }
    switch (await askAboutConflict(file, mine, conflict)) {
      case 'Keep both':
        return this.writeCopy(open, 'Save yours under another name', `${file.name} copy`);
      case 'Overwrite':
      case 'Save it again':
        return (theirs === null || this.setAside(file, theirs, 'overwritten')) && this.write(open, onDisk);
      case 'Load from disk':
        if (theirs !== null && this.setAside(file, mine, 'loadedOver')) {
          open.replaceText(theirs);
          open.belongTo(onDisk);
        }
        return false;
      case null:
        return false;
    }
  }
}
