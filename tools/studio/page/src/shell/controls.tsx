// The small parts that every view is made of. controls.css styles them.

import { type LucideIcon, Search } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

import { clamp } from '../format';
import { keyCaps } from './shortcuts';

export function Keys({ keys }: { keys: string }) {
  return (
    <span className="keys">
      {keyCaps(keys).map((cap) => (
        <kbd key={cap}>{cap}</kbd>
      ))}
    </span>
  );
}

interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  /** The tooltip, which also names a button that has no text. */
  tip?: string;
  keys?: string;
  variant?: 'quiet' | 'outline' | 'primary' | 'danger';
  pressed?: boolean;
}

export function Button({ icon: Icon, tip, keys, variant = 'quiet', pressed, children, ...rest }: ButtonProps) {
  const isBare = children === undefined;
  return (
    <button
      type="button"
      aria-label={isBare ? tip : undefined}
      aria-pressed={pressed}
      data-tip={tip}
      data-keys={keys}
      {...rest}
      className={`button ${variant} ${isBare ? 'bare' : ''} ${rest.className ?? ''}`}
    >
      {Icon && <Icon size={15} />}
      {children}
    </button>
  );
}

interface SegmentedProps<Choice> {
  label: string;
  choices: readonly Choice[];
  value: Choice;
  onChange: (choice: Choice) => void;
}

export function Segmented<Choice extends string>({ label, choices, value, onChange }: SegmentedProps<Choice>) {
  return (
    <div className="segmented" role="group" aria-label={label}>
      {choices.map((choice) => (
        <button
          key={choice}
          type="button"
          aria-pressed={choice === value}
          onClick={() => {
            onChange(choice);
          }}
        >
          {choice}
        </button>
      ))}
    </div>
  );
}

export function SearchField({ keys, ...rest }: ComponentProps<'input'> & { keys?: string }) {
  return (
    <label className="search-field">
      <Search size={14} />
      <input className="field" aria-label={rest.placeholder} spellCheck={false} autoComplete="off" {...rest} />
      {keys && <Keys keys={keys} />}
    </label>
  );
}

export function Section({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <section className="section" aria-label={title}>
      <header>
        <h3 className="caption">{title}</h3>
        {aside}
      </header>
      {children}
    </section>
  );
}

export function EmptyState({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children?: ReactNode }) {
  return (
    <div className="empty-state">
      <Icon size={28} strokeWidth={1.5} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** A bar that is filled to a share, from 0 to 1. */
export function Meter({ share, colour }: { share: number; colour: string }) {
  return (
    <span className="meter">
      <i style={{ width: `${100 * clamp(share || 0, 0, 1)}%`, background: colour }} />
    </span>
  );
}

/** How to draw in an editor. Each gesture is a label and its keys. */
export function Gestures({ gestures }: { gestures: readonly (readonly string[])[] }) {
  return (
    <Section title="Drawing">
      {gestures.map(([label, keys]) => (
        <p key={label} className="row soft">
          <span className="spacer">{label}</span>
          <Keys keys={keys} />
        </p>
      ))}
    </Section>
  );
}
