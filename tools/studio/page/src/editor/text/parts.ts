// Ways to point at a state, or at something that it lists.
import { holdersOf, phases, stateAt, wholeMachine, type Machine } from '../../graph/machine';
import { childrenNamed, type Element } from '../../graph/xml';

const lists = [...phases, 'Transition', 'Parameter', 'Variable', 'With'] as const;
export type List = (typeof lists)[number];

/** By position, since names may be missing or repeated. `state` may be `wholeMachine`. */
export type Part = { state: number; list?: undefined; index?: undefined; step?: undefined } | ListedPart;

export interface ListedPart {
  state: number;
  list: List;
  index: number;
  /** One of a transition's own calls and sets. */
  step?: number;
}

export function samePart(one: Part | null, other: Part): boolean {
  return one?.state === other.state && one.list === other.list && one.index === other.index && one.step === other.step;
}

/** For a step of a transition, that transition. */
export function withoutStep(part: Part | null): Part | null {
  return part && { ...part, step: undefined };
}

/** The list that a part is in. */
export function siblingsOf(machine: Machine, { state: holder, list, index, step }: ListedPart): Element[] {
  const state = stateAt(machine, holder);
  if (!state) {
    return [];
  }
  if (list === 'Transition') {
    const { transitions } = state;
    return step === undefined ? transitions.map(({ element }) => element) : (transitions.at(index)?.steps ?? []);
  }
  return list === 'Parameter' || list === 'Variable' || list === 'With'
    ? childrenNamed(state.element, list)
    : state.steps[list];
}

export function elementOf(machine: Machine, part: Part): Element | undefined {
  return part.list === undefined
    ? stateAt(machine, part.state)?.element
    : siblingsOf(machine, part)[part.step ?? part.index];
}

/** The part that is so many places further down its list. */
export function further(part: ListedPart, places: number): ListedPart {
  return part.step === undefined ? { ...part, index: part.index + places } : { ...part, step: part.step + places };
}

/** All of the list that begins with `first`. */
export function partsFrom(machine: Machine, first: ListedPart): ListedPart[] {
  return siblingsOf(machine, first).map((_, places) => further(first, places));
}

/** In the file's order, so each comes before those within it. */
function partsOf(machine: Machine): { part: Part; element: Element }[] {
  const withSteps = (part: ListedPart) =>
    part.list === 'Transition' ? [part, ...partsFrom(machine, { ...part, step: 0 })] : [part];
  return holdersOf(machine)
    .flatMap(({ index: state }): Part[] => [
      ...(state === wholeMachine ? [] : [{ state }]),
      ...lists.flatMap((list) => partsFrom(machine, { state, list, index: 0 })).flatMap(withSteps),
    ])
    .map((part) => ({ part, element: elementOf(machine, part)! }))
    .sort((one, other) => one.element.from - other.element.from);
}

/** The innermost part at a position in the text. */
export function partAt(machine: Machine, at: number): Part | null {
  return partsOf(machine).findLast(({ element }) => element.from <= at && at <= element.to)?.part ?? null;
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
}

/**
 * The part that a message at that line is about. Of several that start on the line, it is the one with most words
 * in common with the message.
 */
export function culpritOf(machine: Machine, line: number, message: string): Part | null {
  const lines = machine.text.split('\n');
  if (line < 1 || line > lines.length) {
    return null;
  }
  const from = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  const to = from + lines[line - 1].length;
  const touching = partsOf(machine).filter(({ element }) => element.from <= to && element.to > from);
  const said = new Set(wordsOf(message));
  const likeness = ({ tag, text, attributes }: Element) =>
    wordsOf([tag, text, ...attributes.map(({ value }) => value)].join(' ')).filter((word) => said.has(word)).length;
  const starting = touching.filter(({ element }) => element.from >= from);
  starting.sort((one, other) => likeness(other.element) - likeness(one.element));
  return (starting.at(0) ?? touching.at(-1))?.part ?? null;
}
