// Which machines and trees are open, and which of them is shown. No work is lost here without a question.
import { api, kindOf, messageOf } from '../api';
import type { DocumentKind, Listing, Project } from '../protocol';
import { ask } from '../shell/Dialog';
import { toast } from '../shell/Toasts';
import { Store } from '../store';
import { OpenTree } from '../tree/OpenTree';
import { Drafts, type Origin } from './drafts';
import type { AnyDocument } from './OpenDocument';
import { OpenMachine } from './OpenMachine';
import { Saving } from './saving';
import { Versions } from './versions';

const originOf = (open: AnyDocument) => open.snapshot.get().origin;

export class Workspace {
  readonly current = new Store<OpenMachine | OpenTree | null>(null);
  readonly versions: Versions;
  readonly saving: Saving;
  private readonly drafts: Drafts;
  private readonly hasInherited: Promise<void>;
  /** All that have been shown. Each keeps its history. */
  private readonly opened = new Set<OpenMachine | OpenTree>();

  constructor(readonly folder: string) {
    this.drafts = new Drafts(folder);
    this.versions = new Versions(folder);
    this.saving = new Saving(this.versions, () => this.unsaved().filter(({ installed }) => !installed));
    this.hasInherited = this.drafts.inherit(this.versions);
  }

  /** The project's machines and trees, and before them those that only this tab knows of. */
  list(project: Project): (Listing & { hasDraft: boolean })[] {
    const unsaved = this.unsaved();
    const shown = this.current.get();
    const listed = [...project.machines, ...project.trees];
    const own = new Map([...unsaved, ...(shown ? [originOf(shown)] : [])].map((origin) => [origin.path, origin]));
    listed.forEach(({ path }) => own.delete(path));
    return [...own.values(), ...listed].map(({ name, path, installed }) => ({
      name,
      path,
      installed,
      hasDraft: unsaved.some((origin) => origin.path === path),
    }));
  }

  hasUnsavedEdits(): boolean {
    return [...this.opened].some((open) => open.snapshot.get().isUnsaved);
  }

  /** Opens what was open last time, or else the first. */
  async resume(project: Project): Promise<void> {
    await this.hasInherited;
    const all = this.list(project);
    const listing = all.find(({ path }) => path === this.drafts.lastOpen()) ?? all.at(0);
    if (listing) {
      await this.open(listing);
    }
  }

  async create(kind: DocumentKind): Promise<void> {
    const file = await this.saving.askForFile(kind, { title: `New ${kind}`, action: 'Create' });
    const leave = file && (await this.askToLeave());
    if (leave) {
      this.show(this.make(file));
      leave();
    }
  }

  async switchTo(path: string, project: Project): Promise<void> {
    await this.hasInherited;
    const shown = this.current.get();
    const leave = (!shown || originOf(shown).path !== path) && (await this.askToLeave());
    if (leave && (await this.visit(path, project))) {
      leave();
    }
  }

  /** Asks nothing: the one that was shown stays open behind it. Null if it is not shown after all. */
  async visit(path: string, project: Project): Promise<AnyDocument | null> {
    const listing = this.list(project).find((one) => one.path === path);
    if (!listing) {
      toast('error', `${path} is not among the scenario’s machines and trees`);
    }
    return listing ? this.open(listing) : null;
  }

  /** As `visit` would show it. */
  async textOf(path: string): Promise<string> {
    const held = this.find(path)?.snapshot.get();
    return ((held?.isUnsaved ? held : this.drafts.find(path)) ?? (await api.machine(path))).text;
  }

  /** Takes in what has happened outside this tab. */
  async refresh(): Promise<void> {
    const open = this.current.get();
    this.versions.refresh();
    if (open) {
      await this.saving.follow(open);
    }
  }

  private unsaved(): Origin[] {
    const held = [...this.opened].map((open) => open.snapshot.get()).filter(({ isUnsaved }) => isUnsaved);
    return [...held, ...this.drafts.all()].map(({ origin }) => origin);
  }

  private find(path: string): OpenMachine | OpenTree | undefined {
    return [...this.opened].findLast((open) => originOf(open).path === path);
  }

  private async open({ name, path, installed }: Listing): Promise<AnyDocument | null> {
    const held = this.find(path);
    const draft = this.drafts.find(path);
    if (held) {
      void this.saving.follow(held);
      return this.show(held);
    }
    if (draft) {
      toast('success', `Restored your unsaved edits to ${name}`);
      return this.show(this.make(draft.origin, draft.text));
    }
    const previous = this.current.get();
    const before = previous?.snapshot.get().text;
    try {
      const file = await api.machine(path);
      // An answer that comes late must not push aside what has been opened or typed since.
      if (this.current.get() === previous && previous?.snapshot.get().text === before) {
        return this.show(this.make({ name, path, installed, ...file }, file.text));
      }
    } catch (error) {
      toast('error', `Cannot open ${name}. ${messageOf(error)}`);
    }
    return null;
  }

  private make(origin: Origin, text?: string): OpenMachine | OpenTree {
    const open = new (kindOf(origin.path) === 'tree' ? OpenTree : OpenMachine)(this.drafts, origin, text);
    open.lastSave.subscribe(() => this.current.get() === open && this.drafts.noteOpen(originOf(open).path));
    return open;
  }

  private show(open: OpenMachine | OpenTree): AnyDocument {
    this.current.get()?.lastSave.set(null);
    this.opened.delete(open);
    this.opened.add(open);
    this.current.set(open);
    this.drafts.noteOpen(originOf(open).path);
    return open;
  }

  /** Gives what to do once another is shown, or null if the user would rather stay. */
  private async askToLeave(): Promise<(() => void) | null> {
    const open = this.current.get();
    const keep = () => {};
    if (!open?.snapshot.get().isUnsaved) {
      return keep;
    }
    const answer = await ask({
      title: `Save ${originOf(open).name}?`,
      text: 'It has edits that are not saved.',
      answers: [{ label: 'Discard' }, { label: 'Save', variant: 'primary' }],
    });
    if (answer === 'Discard') {
      return () => this.discard(open);
    }
    return answer === 'Save' && (await this.saving.save(open)) ? keep : null;
  }

  private discard(open: OpenMachine | OpenTree): void {
    const { origin, text } = open.snapshot.get();
    this.opened.delete(open);
    this.drafts.drop(origin.path);
    this.versions.keep(origin.path, text, 'discarded');
    open.view.destroy();
  }
}
