import './difference.css';

import { diffWordsWithSpace, structuredPatch } from 'diff';
import { useMemo } from 'react';

interface DifferenceProps {
  from: string;
  to: string;
  /** What to call each. */
  names: [string, string];
}

/** Beyond this many changed lines, or words of a line, finding them would stall the page. */
const maxEditLength = 2000;

const sides: Record<string, string> = { '-': 'from', '+': 'to' };

/** The line that this one replaces or is replaced by, if as many lines are taken out as are put in. */
function counterpartOf(lines: string[], index: number): string | undefined {
  const start = lines.findLastIndex((line, at) => at < index && line[0] === ' ') + 1;
  const end = lines.findIndex((line, at) => at > index && line[0] === ' ');
  const run = lines.slice(start, end < 0 ? undefined : end);
  const half = run.filter((line) => line[0] === '-').length;
  return 2 * half === run.length ? run[(index - start + half) % run.length] : undefined;
}

function Line({ line, counterpart }: { line: string; counterpart?: string }) {
  const text = line.slice(1);
  const words = counterpart && diffWordsWithSpace(counterpart.slice(1), text, { maxEditLength });
  return (
    <li data-side={sides[line[0]]}>
      <span>{line[0].replace('-', '−')}</span>
      <code>
        {words
          ? words.map(({ value, added, removed }, at) => !removed && (added ? <mark key={at}>{value}</mark> : value))
          : text}
      </code>
    </li>
  );
}

function hunksOf(from: string, to: string): { newStart: number; lines: string[] }[] {
  const whole = (sign: string, text: string) => text.split('\n').map((line) => sign + line);
  const patch = structuredPatch('', '', `${from}\n`, `${to}\n`, '', '', { context: 2, maxEditLength });
  return patch?.hunks ?? [{ newStart: 1, lines: [...whole('-', from), ...whole('+', to)] }];
}

/** The lines in which two texts differ. */
export function Difference({ from, to, names }: DifferenceProps) {
  const hunks = useMemo(() => hunksOf(from, to), [from, to]);
  return (
    <section className="difference" aria-label="Difference">
      <header>
        <span data-side="from">− {names[0]}</span>
        <span data-side="to">+ {names[1]}</span>
      </header>
      <div tabIndex={0}>
        {hunks.map(({ newStart, lines }) => (
          <ul key={newStart}>
            <li className="faint">line {newStart}</li>
            {lines.map((line, index) => (
              <Line key={index} line={line} counterpart={line[0] === ' ' ? undefined : counterpartOf(lines, index)} />
            ))}
          </ul>
        ))}
        {hunks.length === 0 && <p className="faint">They are the same.</p>}
      </div>
    </section>
  );
}
