// Which machine is open, and every way of opening and saving one. No work is lost here without a question.
import { api, messageOf } from '../api';
import type { Conflict, Project } from '../protocol';
import { ask } from '../shell/Dialog';
import { machineSaves } from '../shell/navigation';
import { toast } from '../shell/Toasts';
import { Store } from '../store';
import { shown } from '../world/feed';
import { askName } from './dialogs/NameDialog';
import { Drafts, type Origin } from './drafts';
import { OpenMachine } from './OpenMachine';
import { emptyMachine } from './text/edits';

type Listing = Project['machines'][number];

function newFile(name: string): Origin {
  return { name, path: `machines/${name}.xml`, installed: false, revision: null, text: null };
}

function askAboutConflict(file: Origin, conflict: Conflict) {
  if (conflict.revision === null) {
    return ask({
      title: `${file.name} is gone from the disk`,
      text: `${file.path} has been moved or deleted since you opened it.`,
      answers: [{ label: 'Save it again', variant: 'primary' }],
    });
  }
  const title = file.text === null ? `${file.name} already exists` : `${file.name} has changed on disk`;
  const text = `${file.path} holds a version that you have not seen, which overwriting loses.`;
  const overwrite = { label: 'Overwrite', variant: 'danger' } as const;
  if (conflict.text === null) {
    return ask({ title, text: `${text} It cannot be read as text.`, answers: [overwrite] });
  }
  return ask({
    title,
    text: `${text} If you load it instead, Undo brings yours back.`,
    answers: [overwrite, { label: 'Load from disk' }],
  });
}

export class Workspace {
  readonly current = new Store<OpenMachine | null>(null);
  private readonly drafts: Drafts;
  private saving: Promise<unknown> = Promise.resolve();

  constructor(readonly folder: string) {
    this.drafts = new Drafts(folder);
  }

  /** The project's machines, and before them those that exist only as drafts. */
  list(project: Project): (Listing & { hasDraft: boolean })[] {
    const drafted = this.drafts.all().map(({ origin }) => origin);
    const unlisted = drafted.filter(({ path }) => !project.machines.some((machine) => machine.path === path));
    return [...unlisted, ...project.machines].map(({ name, path, installed }) => ({
      name,
      path,
      installed,
      hasDraft: drafted.some((origin) => origin.path === path),
    }));
  }

  /** Opens what was open last time, or else the first. */
  async resume(project: Project): Promise<void> {
    const all = this.list(project);
    const listing = all.find(({ path }) => path === this.drafts.lastOpen()) ?? all.at(0);
    if (listing) {
      await this.open(listing);
    }
  }

  async create(project: Project): Promise<void> {
    const name = await askName({ title: 'New machine', action: 'Create', taken: this.takenNames(project) });
    if (name !== null && (await this.mayLeave(project))) {
      this.show(newFile(name), emptyMachine);
    }
  }

  async switchTo(path: string, project: Project): Promise<void> {
    const listing = this.list(project).find((machine) => machine.path === path);
    if (!listing) {
      toast('error', `${path} is not among the scenario’s machines`);
    } else if (path !== this.current.get()?.snapshot.get().origin.path && (await this.mayLeave(project))) {
      await this.open(listing);
    }
  }

  /** Whether it was saved. One save waits for another, whose revision it needs. */
  save(project: Project, asCopy = false): Promise<boolean> {
    const saved = this.saving.then(() => this.saveNow(project, asCopy));
    this.saving = saved;
    return saved;
  }

  /** Follows a change on disk, if there is nothing to lose. */
  async refresh(): Promise<void> {
    const open = this.current.get();
    const before = open?.snapshot.get();
    if (open && before && !before.isUnsaved) {
      const file = await api.machine(before.origin.path).catch(() => null);
      if (file && file.revision !== before.origin.revision && open.snapshot.get() === before) {
        open.load({ ...before.origin, ...file, installed: file.revision === null });
      }
    }
  }

  /** An installed machine may be hidden by a new one, but a plugin's behaviour would hide the new one. */
  private takenNames(project: Project): string[] {
    const machines = this.list(project).filter(({ installed }) => !installed);
    const plugins = shown.get()?.scene.behaviours.filter(({ kind }) => kind === 'plugin') ?? [];
    return [...machines, ...plugins].map(({ name }) => name);
  }

  private async open({ name, path, installed }: Listing): Promise<void> {
    const previous = this.current.get();
    const before = previous?.snapshot.get();
    const draft = this.drafts.find(path);
    if (draft) {
      this.show(draft.origin, draft.text);
      toast('success', `Restored your unsaved edits to ${name}`);
      return;
    }
    try {
      const file = await api.machine(path);
      // An answer that comes late must not push aside what has been opened or typed since.
      if (this.current.get() === previous && previous?.snapshot.get() === before) {
        this.show({ name, path, installed, ...file }, file.text);
      }
    } catch (error) {
      toast('error', `Cannot open ${name}. ${messageOf(error)}`);
    }
  }

  private show(origin: Origin, text: string): void {
    this.current.get()?.view.destroy();
    this.current.set(new OpenMachine(this.drafts, origin, text));
    this.drafts.noteOpen(origin.path);
  }

  private async mayLeave(project: Project): Promise<boolean> {
    const snapshot = this.current.get()?.snapshot.get();
    if (!snapshot?.isUnsaved) {
      return true;
    }
    const answer = await ask({
      title: `Save ${snapshot.origin.name}?`,
      text: 'It has edits that are not saved.',
      answers: [{ label: 'Discard' }, { label: 'Save', variant: 'primary' }],
    });
    if (answer === 'Discard') {
      this.drafts.drop(snapshot.origin.path);
    }
    return answer === 'Save' ? this.save(project) : answer !== null;
  }

  private async saveNow(project: Project, asCopy: boolean): Promise<boolean> {
    const open = this.current.get();
    if (!open) {
      return false;
    }
    const { origin } = open.snapshot.get();
    if (!asCopy && !origin.installed) {
      return this.write(open, origin);
    }
    const name = await askName({
      title: 'Save a copy in the scenario',
      action: 'Save',
      suggestion: origin.name,
      taken: this.takenNames(project),
    });
    return name !== null && this.write(open, newFile(name));
  }

  private async write(open: OpenMachine, file: Origin): Promise<boolean> {
    const { text } = open.snapshot.get();
    try {
      const answer = await api.save(file.path, { text, revision: file.revision });
      if ('conflict' in answer) {
        return await this.settle(open, file, answer.conflict);
      }
      open.savedAs({ ...file, revision: answer.saved.revision, text });
      machineSaves.set(machineSaves.get() + 1);
      open.lastSave.set(answer.saved);
      return true;
    } catch (error) {
      toast('error', `${file.name} is not saved. ${messageOf(error)}. Your edits are kept here.`);
      return false;
    }
  }

  private async settle(open: OpenMachine, file: Origin, conflict: Conflict): Promise<boolean> {
    const onDisk = { ...file, revision: conflict.revision, text: conflict.text };
    const answer = await askAboutConflict(file, conflict);
    if (answer === 'Load from disk') {
      open.savedAs(onDisk);
      open.load(onDisk);
      return false;
    }
    return answer !== null && this.write(open, onDisk);
  }
}
