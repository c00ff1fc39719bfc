// What the browser keeps for the editor. It outlasts the page and the server, and all tabs share it.
import { connection } from '../api';

/** A browser may refuse its storage, or have filled it. */
export function orElse<Result>(fallback: Result, attempt: () => Result): Result {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}

/** The values whose keys start alike. */
export class Shelf<Value> {
  constructor(
    private readonly prefix: string,
    private readonly isValue: (stored: Partial<Value>) => boolean,
  ) {}

  find(key: string): Value | null {
    return orElse(null, () => {
      const stored = JSON.parse(localStorage.getItem(this.prefix + key) ?? '{}') as Partial<Value>;
      return this.isValue(stored) ? (stored as Value) : null;
    });
  }

  all(): { key: string; value: Value }[] {
    return orElse([], () => Object.keys(localStorage))
      .filter((key) => key.startsWith(this.prefix))
      .flatMap((whole) => {
        const key = whole.slice(this.prefix.length);
        const value = this.find(key);
        return value ? { key, value } : [];
      });
  }

  /** Whether it could be kept. */
  keep(key: string, value: Value): boolean {
    return orElse(false, () => {
      localStorage.setItem(this.prefix + key, JSON.stringify(value));
      return true;
    });
  }

  drop(key: string): void {
    orElse(undefined, () => localStorage.removeItem(this.prefix + key));
  }
}

const tabKey = 'ebertan.tab';

/** It is stored only between two loads of the page, as a tab that is duplicated gets a copy of what is stored. */
function nameThisTab(): string {
  const name = orElse(null, () => sessionStorage.getItem(tabKey)) ?? crypto.randomUUID();
  const forget = () => orElse(undefined, () => sessionStorage.removeItem(tabKey));
  forget();
  addEventListener('pageshow', forget);
  addEventListener('pagehide', () => orElse(undefined, () => sessionStorage.setItem(tabKey, name)));
  return name;
}

/** A reload does not change it. */
export const thisTab = nameThisTab();

let release: (() => void) | null = null;

/** A tab holds the lock of its name for as long as it can save. */
function holdLockIfConnected(): void {
  release?.();
  release = null;
  if (connection.get() === 'connected') {
    const released = new Promise<void>((resolve) => (release = resolve));
    navigator.locks.request(thisTab, () => released).catch(() => null);
  }
}

holdLockIfConnected();
connection.subscribe(holdLockIfConnected);

/** The names of the tabs that are open, and can save their own work. */
export async function workingTabs(): Promise<(string | undefined)[]> {
  const { held = [], pending = [] } = await navigator.locks.query().catch((): LockManagerSnapshot => ({}));
  return [thisTab, ...[...held, ...pending].map(({ name }) => name)];
}
