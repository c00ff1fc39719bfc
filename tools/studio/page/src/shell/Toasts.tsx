import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';

import { Store, useStore } from '../store';

const icons = { success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

type Level = keyof typeof icons;

const toasts = new Store<{ level: Level; text: string }[]>([]);

/** Shows a line for a few seconds. */
export function toast(level: Level, text: string): void {
  const entry = { level, text };
  toasts.set([...toasts.get().filter((other) => other.text !== text), entry].slice(-3));
  setTimeout(
    () => {
      toasts.set(toasts.get().filter((other) => other !== entry));
    },
    level === 'success' ? 3000 : 7000,
  );
}

export function Toasts() {
  return (
    <div className="toasts" role="status">
      {useStore(toasts).map(({ level, text }) => {
        const Icon = icons[level];
        return (
          <div key={text} className="toast floating">
            <Icon size={15} className={level} />
            {text}
          </div>
        );
      })}
    </div>
  );
}
