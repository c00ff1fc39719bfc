// The texts that the editor has replaced, on the screen or on the disk, so that they can still be had.
import { Store } from '../store';
import { Shelf } from './storage';

/** A text that lost a conflict `lasts` until the user deletes it. Of the others, only the latest are kept. */
export const causes = {
  loadedOver: { label: 'Yours, before you loaded from disk', lasts: true },
  overwritten: { label: 'The disk’s, before you overwrote it', lasts: true },
  otherTab: { label: 'Unsaved in another tab', lasts: true },
  restoredOver: { label: 'Yours, before you restored another', lasts: true },
  followed: { label: 'Before it changed on disk', lasts: false },
  savedOver: { label: 'Before you saved', lasts: false },
  discarded: { label: 'Edits that you discarded', lasts: false },
};

export type Cause = keyof typeof causes;

export interface Version {
  id: string;
  path: string;
  text: string;
  cause: Cause;
  /** As `Date.now` gives it. */
  time: number;
}

const mostPassing = 30;

function isVersion({ id, path, text, cause = '' as Cause, time }: Partial<Version>): boolean {
  return [id, path, text].every((one) => typeof one === 'string') && cause in causes && typeof time === 'number';
}

/** Those of one scenario's folder. */
export class Versions {
  /** The latest first. */
  readonly all = new Store<Version[]>([]);
  private readonly shelf: Shelf<Version>;

  constructor(folder: string) {
    this.shelf = new Shelf(`ebertan.version\n${folder}\n`, isVersion);
    this.refresh();
  }

  /** Takes in what other tabs have kept. */
  refresh(): void {
    const versions = this.shelf.all().map(({ value }) => value);
    this.all.set(versions.sort((one, other) => other.time - one.time));
  }

  /** Whether it could be kept. */
  keep(path: string, text: string, cause: Cause): boolean {
    this.refresh();
    const same = this.all.get().find((version) => version.path === path && version.text === text);
    if (same && causes[same.cause].lasts) {
      return true;
    }
    const id = same?.id ?? crypto.randomUUID();
    const passing = this.all.get().filter((version) => !causes[version.cause].lasts && version !== same);
    passing.slice(mostPassing - 1).forEach((version) => this.shelf.drop(version.id));
    const isKept = this.shelf.keep(id, { id, path, text, cause, time: Date.now() });
    this.refresh();
    return isKept;
  }

  drop({ id }: Version): void {
    this.shelf.drop(id);
    this.refresh();
  }
}
