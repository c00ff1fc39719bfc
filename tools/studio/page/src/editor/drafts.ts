// Unsaved work. Each tab has drafts of its own, so that none can drop another's.
import { orElse, Shelf, thisTab, workingTabs } from './storage';
import type { Versions } from './versions';

/** The file that a text came from, or is meant for. */
export interface Origin {
  name: string;
  path: string;
  installed: boolean;
  /** As they were when it was last read or saved. The text is null if there is no such file. */
  revision: string | null;
  text: string | null;
}

export interface Draft {
  origin: Origin;
  text: string;
}

function isDraft({ origin, text }: Partial<Draft>): boolean {
  return typeof text === 'string' && typeof origin?.name === 'string' && typeof origin.path === 'string';
}

const keyOf = (path: string) => `${path}\n${thisTab}`;

/** This tab's, in one scenario's folder. */
export class Drafts {
  private readonly shelf: Shelf<Draft>;
  private readonly lastOpenKey: string;

  constructor(folder: string) {
    this.shelf = new Shelf(`ebertan.draft\n${folder}\n`, isDraft);
    this.lastOpenKey = `ebertan.open\n${folder}`;
  }

  find(path: string): Draft | null {
    return this.shelf.find(keyOf(path));
  }

  all(): Draft[] {
    return this.shelf.all().flatMap(({ key, value }) => (key === keyOf(value.origin.path) ? value : []));
  }

  /** Whether it could be kept. */
  keep(draft: Draft): boolean {
    return this.shelf.keep(keyOf(draft.origin.path), draft);
  }

  drop(path: string): void {
    this.shelf.drop(keyOf(path));
  }

  /** Takes over those of the tabs that are gone. A second draft of one file becomes a version of it. */
  async inherit(versions: Versions): Promise<void> {
    const working = await workingTabs();
    for (const { key, value: draft } of this.shelf.all()) {
      const [path, tab] = key.split('\n');
      if (!working.includes(tab)) {
        const own = this.find(path);
        if (own ? own.text === draft.text || versions.keep(path, draft.text, 'otherTab') : this.keep(draft)) {
          this.shelf.drop(key);
        }
      }
    }
  }

  /** In this tab, or else in any. */
  lastOpen(): string | null {
    return orElse(null, () => sessionStorage.getItem(this.lastOpenKey) ?? localStorage.getItem(this.lastOpenKey));
  }

  noteOpen(path: string): void {
    orElse(undefined, () => [sessionStorage, localStorage].forEach((one) => one.setItem(this.lastOpenKey, path)));
  }
}
