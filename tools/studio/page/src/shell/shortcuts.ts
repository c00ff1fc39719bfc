import { useEffect, useRef } from 'react';

import { Store } from '../store';

interface Shortcut {
  /** Such as 'F', 'Space', 'Shift+ArrowLeft' or 'Mod+S', where Mod is Ctrl or ⌘. The sheet shows the first. */
  keys: string | string[];
  label: string;
  /** Without it the entry is only listed, as for a gesture of the mouse. */
  run?: (event: KeyboardEvent) => void;
  /** It works in a text field too. */
  whileTyping?: boolean;
}

interface ShortcutGroup {
  title: string;
  shortcuts: Shortcut[];
}

/** Those that work now, for the sheet that lists them. */
export const shortcutGroups = new Store<ShortcutGroup[]>([]);

const isApple = navigator.userAgent.includes('Mac');

const keySigns: Record<string, string> = {
  Mod: isApple ? '⌘' : 'Ctrl',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

const partsOf = (keys: string) => keys.split(/\+(?=.)/);

export function keyCaps(keys: string): string[] {
  return partsOf(keys).map((part) => keySigns[part] ?? part);
}

function matches(keys: string, event: KeyboardEvent): boolean {
  const parts = partsOf(keys);
  // On a Mac, Alt turns a digit into some sign.
  const digit = event.altKey ? /^Digit(\d)$/.exec(event.code)?.[1] : undefined;
  const pressed = digit ?? (event.key === ' ' ? 'Space' : event.key);
  // Whether a sign or a digit needs Shift depends on the keyboard's layout.
  const ignoresShift = /^[^a-z]$/i.test(pressed);
  return (
    parts.at(-1)?.toLowerCase() === pressed.toLowerCase() &&
    parts.includes('Mod') === (event.ctrlKey || event.metaKey) &&
    parts.includes('Alt') === event.altKey &&
    (ignoresShift || parts.includes('Shift') === event.shiftKey)
  );
}

function isTyping({ target }: KeyboardEvent): boolean {
  const fields = 'input:not([type=range], [type=checkbox]), textarea, select, [contenteditable=true]';
  return target instanceof Element && target.closest(fields) !== null;
}

/** The keys that each kind of control uses by itself. Those that our own code handles say so by `preventDefault`. */
const ownKeys: [controls: string, keys: RegExp][] = [
  ['button, summary', /^( |Enter)$/],
  ['a[href]', /^Enter$/],
  ['input[type=checkbox]', /^ $/],
  ['input[type=range]', /^(Arrow\w+|Home|End|Page\w+)$/],
];

function isForTheControl({ target, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const isPlain = !(shiftKey || altKey || ctrlKey || metaKey);
  return (
    isPlain &&
    target instanceof Element &&
    ownKeys.some(([controls, keys]) => keys.test(key) && target.matches(controls))
  );
}

/** Binds the keys while `active`, and no dialog is open. */
export function useShortcuts(title: string, shortcuts: Shortcut[], active = true): void {
  const latest = useRef(shortcuts);
  useEffect(() => {
    latest.current = shortcuts;
  });

  useEffect(() => {
    if (!active) {
      return;
    }
    const onKey = (event: KeyboardEvent) => {
      if (event.defaultPrevented || isForTheControl(event) || document.querySelector('dialog[open]')) {
        return;
      }
      const shortcut = latest.current.find(({ keys }) => [keys].flat().some((one) => matches(one, event)));
      if (shortcut?.run && (shortcut.whileTyping === true || !isTyping(event))) {
        event.preventDefault();
        shortcut.run(event);
      }
    };
    const group = { title, shortcuts: latest.current };
    window.addEventListener('keydown', onKey);
    shortcutGroups.set([...shortcutGroups.get(), group]);
    return () => {
      window.removeEventListener('keydown', onKey);
      shortcutGroups.set(shortcutGroups.get().filter((other) => other !== group));
    };
  }, [title, active]);
}
