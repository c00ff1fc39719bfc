// The transitions as they are drawn. The sizes here are those of canvas.css.
import type { Size } from '../../graph/geometry';
import { covers, holdersOf, statesIn, type Machine, type State } from '../../graph/machine';
import type { ListedPart } from '../text/parts';

export interface Arrow {
  part: ListedPart;
  source: State;
  targets: State[];
  /**
   * Whether its label is listed in its state's card, with the names of its targets. So it is for those that do not
   * cross the open ground: they lead into their own state, out to one around it, or nowhere.
   */
  isListed: boolean;
  /** Its condition, broken to fit its label. */
  lines: string[];
  label: Size;
}

export const cardWidth = 230;
export const listMargin = 6;

const letterWidth = 6.65;
const lineHeight = 15;
const padding = { width: 40, height: 10 };
const onArrow = { letters: 22, most: 28, lines: 4 };
const inList = { letters: 26, most: 26, lines: 3 };

/** A line ends only before `and` or `or`, unless it has to. */
function linesOf(condition: string, room: typeof onArrow): string[] {
  const tooLong = new RegExp(`\\S.{0,${room.most - 1}}(?= |$)|\\S{1,${room.most}}`, 'g');
  const lines: string[] = [];
  for (const clause of condition.replace(/\s+/g, ' ').split(/ (?=(?:and|or) )/i)) {
    const longer = `${lines.at(-1)} ${clause}`;
    if (lines.length > 0 && longer.length <= room.letters) {
      lines[lines.length - 1] = longer;
    } else {
      lines.push(...(clause.match(tooLong) ?? []));
    }
  }
  const last = lines[room.lines - 1];
  return lines.length > room.lines ? [...lines.slice(0, room.lines - 1), `${last.slice(0, room.most - 1)}…`] : lines;
}

function labelSize(lines: string[], isListed: boolean): Size {
  const letters = Math.max('always'.length, ...lines.map(({ length }) => length));
  return {
    width: isListed ? cardWidth - 2 * listMargin : letters * letterWidth + padding.width,
    height: (Math.max(1, lines.length) + (isListed ? 1 : 0)) * lineHeight + padding.height,
  };
}

export function arrowsOf(machine: Machine): Arrow[] {
  return holdersOf(machine).flatMap((source) =>
    source.transitions.map(({ to, label }, index) => {
      const targets = statesIn(machine, to);
      const isInLine = (target: State) => target !== source && (covers(source, target) || covers(target, source));
      const isListed = targets.length === 0 || targets.some(isInLine);
      const lines = linesOf(label, isListed ? inList : onArrow);
      const part = { state: source.index, list: 'Transition', index } as const;
      return { part, source, targets, isListed, lines, label: labelSize(lines, isListed) };
    }),
  );
}
