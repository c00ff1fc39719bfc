// Unsaved work, kept in the browser: it outlasts the page and the server.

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

function isDraft(value: unknown): value is Draft {
  const { origin, text } = (value ?? {}) as Partial<Draft>;
  return typeof text === 'string' && typeof origin?.name === 'string' && typeof origin.path === 'string';
}

/** A browser may refuse its storage, or have filled it. */
function orElse<Result>(fallback: Result, attempt: () => Result): Result {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}

/** Those of one scenario's folder. */
export class Drafts {
  private readonly prefix: string;
  private readonly lastOpenKey: string;

  constructor(folder: string) {
    this.prefix = `ebertan.draft\n${folder}\n`;
    this.lastOpenKey = `ebertan.open\n${folder}`;
  }

  find(path: string): Draft | null {
    const stored = orElse<unknown>(null, () => JSON.parse(localStorage.getItem(this.prefix + path) ?? 'null'));
    return isDraft(stored) ? stored : null;
  }

  all(): Draft[] {
    return orElse([], () => Object.keys(localStorage))
      .filter((key) => key.startsWith(this.prefix))
      .flatMap((key) => this.find(key.slice(this.prefix.length)) ?? []);
  }

  /** Whether it could be kept. */
  keep(draft: Draft): boolean {
    return orElse(false, () => {
      localStorage.setItem(this.prefix + draft.origin.path, JSON.stringify(draft));
      return true;
    });
  }

  drop(path: string): void {
    orElse(undefined, () => localStorage.removeItem(this.prefix + path));
  }

  lastOpen(): string | null {
    return orElse(null, () => localStorage.getItem(this.lastOpenKey));
  }

  noteOpen(path: string): void {
    orElse(undefined, () => localStorage.setItem(this.lastOpenKey, path));
  }
}
