// A machine file as it is written, faults and all. Judging it is the loader's job.
import type { Point } from './geometry';
import { childrenNamed, numberOf, readXml, sameName, valueOf, type Element } from './xml';

export const phases = ['Enter', 'Execute', 'Exit'] as const;
export type Phase = (typeof phases)[number];

const kinds = ['Machine', 'State', 'Parallel', 'History'] as const;
export type Kind = (typeof kinds)[number];

/** The index of `<Machine>` itself, which holds the outermost states and the transitions from any state. */
export const wholeMachine = -1;

export interface Transition {
  element: Element;
  to: string;
  when: string;
  /** All that it waits for, such as `on alarm if hp > 0`; empty if it is always taken. */
  label: string;
  /** Its own `<Call>` and `<Set>`. */
  steps: Element[];
}

export interface State {
  element: Element;
  kind: Kind;
  index: number;
  /** Null only for the whole machine. */
  parent: State | null;
  children: State[];
  name: string;
  /** Within its parent. */
  place: Point | null;
  /** Each `<Call>` and `<Set>`. */
  steps: Record<Phase, Element[]>;
  transitions: Transition[];
}

export interface Machine {
  text: string;
  root: Element;
  whole: State;
  /** At any depth, with the histories, in the file's order. */
  states: State[];
}

export interface Graph {
  /** One comes after its `parent`. */
  states: readonly { name: string; x?: number; y?: number; parent?: string; kind?: Kind }[];
  /** `from` is null for one from any state. */
  transitions: readonly { from: string | null; to: string; label?: string }[];
}

export function isOneOf({ tag }: Element, ...tags: string[]): boolean {
  return tags.some((other) => sameName(tag, other));
}

export function isOn(element: Element, attribute: string): boolean {
  return /^(true|yes|on|1)$/i.test(valueOf(element, attribute));
}

function stepsIn(list: Element): Element[] {
  return list.children.filter((child) => isOneOf(child, 'Call', 'Set'));
}

function readTransition(element: Element): Transition {
  const [on, after, when] = ['on', 'after', 'when'].map((name) => valueOf(element, name));
  const trigger = [on && `on ${on}`, after && `after ${after}`].filter(Boolean).join(' ');
  const label = [trigger, when].filter(Boolean).join(' if ');
  return { element, to: valueOf(element, 'to'), when, label, steps: stepsIn(element) };
}

/** Adds it to `states`, and then all within it. */
function readState(element: Element, parent: State | null, states: State[]): State {
  const x = numberOf(element, 'x');
  const y = numberOf(element, 'y');
  const stepsOf = (phase: Phase) => childrenNamed(element, phase).flatMap(stepsIn);
  const state: State = {
    element,
    kind: kinds.find((kind) => isOneOf(element, kind)) ?? 'State',
    index: parent ? states.length : wholeMachine,
    parent,
    children: [],
    name: parent ? valueOf(element, 'name') : '',
    place: Number.isFinite(x) && Number.isFinite(y) ? { x, y } : null,
    steps: { Enter: stepsOf('Enter'), Execute: stepsOf('Execute'), Exit: stepsOf('Exit') },
    transitions: childrenNamed(element, 'Transition').map(readTransition),
  };
  if (parent) {
    states.push(state);
  }
  state.children = element.children
    .filter((child) => isOneOf(child, 'State', 'Parallel', 'History'))
    .map((child) => readState(child, state, states));
  return state;
}

/** Null if the text is not XML, or not a `<Machine>`. */
export function readMachine(text: string): Machine | null {
  const root = readXml(text);
  if (!root || !sameName(root.tag, 'Machine')) {
    return null;
  }
  const states: State[] = [];
  return { text, root, whole: readState(root, null, states), states };
}

export function stateAt({ whole, states }: Machine, index: number): State | undefined {
  return index === wholeMachine ? whole : states.at(index);
}

/** The whole machine, and then its states. */
export function holdersOf({ whole, states }: Machine): State[] {
  return [whole, ...states];
}

/** Whether no state lies within another. */
export function isFlat({ whole, states }: Machine): boolean {
  return whole.children.length === states.length;
}

/** From the inside out, as far as the whole machine. */
export function statesAround({ parent }: State): State[] {
  return parent ? [parent, ...statesAround(parent)] : [];
}

export function statesWithin({ children }: State): State[] {
  return children.flatMap((child) => [child, ...statesWithin(child)]);
}

/** Whether the second is the first, or lies within it. */
export function covers(outer: State, state: State): boolean {
  return outer.element.from <= state.element.from && state.element.to <= outer.element.to;
}

/** A history and a state that includes a machine have no states of their own. */
export function canHold({ kind, element }: State): boolean {
  return kind !== 'History' && valueOf(element, 'machine') === '';
}

/** The states of an included machine are named `Holder.Inner`. */
export function includes(element: Element, name: string): boolean {
  return valueOf(element, 'machine') !== '' && name.startsWith(`${valueOf(element, 'name')}.`);
}

/** A state of an included machine is found as the one that includes it. */
export function stateFor({ states }: Machine, name: string): State | undefined {
  return states.find((state) => state.name === name) ?? states.find(({ element }) => includes(element, name));
}

/** Those of a `to` or a `start`. A state's whole name wins, as it may have a `;` in it. */
export function namesIn({ states }: Machine, list: string): string[] {
  const names = states.some(({ name }) => name === list) ? [list] : list.split(';').map((name) => name.trim());
  return names.filter((name) => name !== '');
}

export function statesIn(machine: Machine, list: string): State[] {
  return namesIn(machine, list).flatMap((name) => stateFor(machine, name) ?? []);
}

/** Where entering it leads. A `<Parallel>` has no start, as all within it are entered. */
export function startsOf(machine: Machine, { element, kind, children }: State): State[] {
  const named = valueOf(element, 'start');
  if (kind === 'Parallel') {
    return [];
  }
  return named === '' ? children.filter((child) => child.kind !== 'History').slice(0, 1) : statesIn(machine, named);
}

/** Whether a `<Parallel>` separates the two, so that one transition can lead to both. */
export function areSideBySide(one: State, other: State): boolean {
  const nearest = [one, ...statesAround(one)].find((outer) => covers(outer, other));
  return nearest?.kind === 'Parallel' && nearest !== one && nearest !== other;
}

/** Of `known`, the names that the running machine has, those of an included machine are added to their holder. */
export function readGraph(text: string, known: readonly string[] = []): Graph | null {
  const machine = readMachine(text);
  if (!machine) {
    return null;
  }
  const states = machine.states.flatMap(({ name, place, parent, kind, element }) => [
    { name, kind, ...place, parent: parent?.parent ? parent.name : undefined },
    ...known.filter((inner) => includes(element, inner)).map((inner) => ({ name: inner, parent: name })),
  ]);
  const drawnAs = (name: string) => (known.includes(name) ? name : (stateFor(machine, name)?.name ?? name));
  return {
    states,
    transitions: holdersOf(machine).flatMap(({ name, parent, transitions }) =>
      transitions.flatMap(({ to, label }) =>
        namesIn(machine, to).map((target) => ({ from: parent && name, to: drawnAs(target), label })),
      ),
    ),
  };
}
