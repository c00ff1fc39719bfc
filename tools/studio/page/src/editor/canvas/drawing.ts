// Where everything in the editor's graph stands. The sizes here are those of canvas.css.
import { boundsOf, type Box, type Link, type Point, type Size } from '../../graph/geometry';
import { layOut } from '../../graph/layout';
import { phases, stateFor, type Machine, type State } from '../../graph/machine';
import type { ListedPart } from '../text/parts';

export interface Arrow extends Link {
  part: ListedPart;
  /** Its condition, broken to fit its label. */
  lines: string[];
}

export const grid = 10;
export const emptyCard: Size = { width: 230, height: 119 };

const callHeight = 19;
const gap = 60;
const usualView: Size = { width: 900, height: 600 };
const label = { letterWidth: 6.65, lineHeight: 15, letters: 22, lines: 4, padding: { width: 40, height: 10 } };

export function snapped({ x, y }: Point): Point {
  return { x: Math.round(x / grid) * grid, y: Math.round(y / grid) * grid };
}

function sizeOf({ calls }: State): Size {
  const furtherCalls = phases.reduce((count, phase) => count + Math.max(calls[phase].length - 1, 0), 0);
  return { width: emptyCard.width, height: emptyCard.height + furtherCalls * callHeight };
}

/** A line ends only before `and` or `or`, unless it has to. */
function linesOf(condition: string): string[] {
  const tooLong = new RegExp(`\\S.{0,${label.letters + 5}}(?= |$)|\\S{1,${label.letters + 6}}`, 'g');
  const lines: string[] = [];
  for (const clause of condition.replace(/\s+/g, ' ').split(/ (?=(?:and|or) )/i)) {
    const longer = `${lines.at(-1)} ${clause}`;
    if (lines.length > 0 && longer.length <= label.letters) {
      lines[lines.length - 1] = longer;
    } else {
      lines.push(...(clause.match(tooLong) ?? []));
    }
  }
  return lines.length > label.lines ? [...lines.slice(0, label.lines - 1), '…'] : lines;
}

function labelSize(lines: string[]): Size {
  return {
    width: Math.max('always'.length, ...lines.map(({ length }) => length)) * label.letterWidth + label.padding.width,
    height: Math.max(1, lines.length) * label.lineHeight + label.padding.height,
  };
}

/** A transition to a state that is not there has none. Nor has one that stays within its own state. */
export function arrowsOf({ states }: Machine): Arrow[] {
  return states.flatMap(({ name, transitions }, from) =>
    transitions.flatMap(({ to, label: condition }, index) => {
      const target = stateFor(states, to);
      const isShown = target && (target !== states[from] || to === name);
      const lines = linesOf(condition);
      const part = { state: from, list: 'Transition', index } as const;
      return isShown ? { from, to: states.indexOf(target), label: labelSize(lines), lines, part } : [];
    }),
  );
}

export function arranged(machine: Machine, view: Size): Box[] {
  const boxes = layOut(machine.states.map(sizeOf), arrowsOf(machine), view, gap);
  const corner = boundsOf(boxes);
  return boxes.map((box) => ({ ...box, ...snapped({ x: box.x - corner.x, y: box.y - corner.y }) }));
}

/** If no state has a place, all are arranged. If only some have none, those stand in a row below the rest. */
export function boxesOf(machine: Machine): Box[] {
  const placed = machine.states.flatMap((state) => (state.place ? { ...state.place, ...sizeOf(state) } : []));
  if (placed.length === 0) {
    return arranged(machine, usualView);
  }
  const { x, y, height } = boundsOf(placed);
  const unplaced = machine.states.filter(({ place }) => !place);
  const inRow = (state: State) => ({ x: x + unplaced.indexOf(state) * (emptyCard.width + gap), y: y + height + gap });
  return machine.states.map((state) => ({ ...(state.place ?? inRow(state)), ...sizeOf(state) }));
}
