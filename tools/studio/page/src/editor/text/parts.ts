// Ways to point at a state, a call or a transition.
import { isOneOf, phases, type Machine, type Phase } from '../../graph/machine';
import { descendantsOf, type Element } from '../../graph/xml';

/** By position, since names may be missing or repeated. */
export type Part = { state: number; list?: undefined; index?: undefined } | ListedPart;

export interface ListedPart {
  state: number;
  list: Phase | 'Transition';
  index: number;
}

export function samePart(one: Part | null, other: Part): boolean {
  return one?.state === other.state && one.list === other.list && one.index === other.index;
}

/** The list that a part is in. */
export function siblingsOf({ states }: Machine, part: Part): Element[] {
  if (part.list === undefined) {
    return states.map(({ element }) => element);
  }
  const state = states.at(part.state);
  if (!state) {
    return [];
  }
  return part.list === 'Transition' ? state.transitions.map(({ element }) => element) : state.calls[part.list];
}

export function elementOf(machine: Machine, part: Part): Element | undefined {
  return siblingsOf(machine, part).at(part.index ?? part.state);
}

/** What it can change places with. A call does not pass a `<Set>`, which the lists do not show. */
export function neighbourOf(machine: Machine, part: Part, step: -1 | 1): Element | undefined {
  const index = part.index ?? part.state;
  const siblings = siblingsOf(machine, part);
  const first = Math.min(index, index + step);
  if (first < 0 || first + 1 >= siblings.length) {
    return undefined;
  }
  const isBetween = ({ from }: Element) => siblings[first].to <= from && from < siblings[first + 1].from;
  const passesSet = descendantsOf(machine.root).some((other) => isOneOf(other, 'Set') && isBetween(other));
  return passesSet && part.list !== 'Transition' ? undefined : siblings[index + step];
}

function partsOf(machine: Machine): { part: Part; element: Element }[] {
  return machine.states.flatMap(({ element }, state) => [
    { part: { state }, element },
    ...[...phases, 'Transition' as const].flatMap((list) =>
      siblingsOf(machine, { state, list, index: 0 }).map((listed, index) => ({
        part: { state, list, index },
        element: listed,
      })),
    ),
  ]);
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
 * in common with the message. There is none if the line starts something that is not drawn, such as an inner state.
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
  const isHidden = descendantsOf(machine.root).some(
    (element) => element.from >= from && element.from <= to && !isOneOf(element, ...phases),
  );
  return (starting.at(0) ?? (isHidden ? undefined : touching.at(-1)))?.part ?? null;
}
