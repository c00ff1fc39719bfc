// A machine file as it is written, faults and all. Judging it is the loader's job.
// Of a statechart, only the outermost states are drawn, and each stands for all that is within it.
import type { Point } from './geometry';
import { childrenNamed, descendantsOf, numberOf, readXml, sameName, valueOf, type Element } from './xml';

export const phases = ['Enter', 'Execute', 'Exit'] as const;
export type Phase = (typeof phases)[number];

export interface Transition {
  element: Element;
  to: string;
  when: string;
  /** All that it waits for, such as `on alarm if hp > 0`; empty if it is always taken. */
  label: string;
}

export interface State {
  element: Element;
  name: string;
  place: Point | null;
  calls: Record<Phase, Element[]>;
  transitions: Transition[];
  /** The names of the states and histories within it. */
  inner: string[];
}

export interface Machine {
  text: string;
  root: Element;
  states: State[];
  start: State | undefined;
}

export interface Graph {
  states: readonly { name: string; x?: number; y?: number }[];
  transitions: readonly { from: string; to: string; label?: string }[];
}

export function isOneOf({ tag }: Element, ...tags: string[]): boolean {
  return tags.some((other) => sameName(tag, other));
}

function readTransition(element: Element): Transition {
  const [on, after, when] = ['on', 'after', 'when'].map((name) => valueOf(element, name));
  const trigger = [on && `on ${on}`, after && `after ${after}`].filter(Boolean).join(' ');
  return { element, to: valueOf(element, 'to'), when, label: [trigger, when].filter(Boolean).join(' if ') };
}

function readState(element: Element): State {
  const x = numberOf(element, 'x');
  const y = numberOf(element, 'y');
  const callsOf = (phase: Phase) => childrenNamed(element, phase).flatMap((list) => childrenNamed(list, 'Call'));
  return {
    element,
    name: valueOf(element, 'name'),
    place: Number.isFinite(x) && Number.isFinite(y) ? { x, y } : null,
    calls: { Enter: callsOf('Enter'), Execute: callsOf('Execute'), Exit: callsOf('Exit') },
    transitions: childrenNamed(element, 'Transition').map(readTransition),
    inner: descendantsOf(element)
      .filter((inner) => isOneOf(inner, 'State', 'Parallel', 'History'))
      .map((inner) => valueOf(inner, 'name')),
  };
}

/** The states of an included machine are named `Holder.Inner`. */
export function includes(element: Element, name: string): boolean {
  return valueOf(element, 'machine') !== '' && name.startsWith(`${valueOf(element, 'name')}.`);
}

/** The outermost state that a `to` or a `start` leads into. Those of a list all lie in the same one. */
export function stateFor(states: readonly State[], names: string): State | undefined {
  if (names === '') {
    return undefined;
  }
  const first = names.split(';')[0].trim();
  const holds = ({ name, inner, element }: State) =>
    [name, ...inner].includes(first) || [element, ...descendantsOf(element)].some((some) => includes(some, first));
  return states.find(({ name }) => name === names) ?? states.find(holds);
}

export function stateNames({ states }: Machine): string[] {
  return states.flatMap(({ name, inner }) => [name, ...inner]);
}

/** Null if the text is not XML, or not a `<Machine>`. */
export function readMachine(text: string): Machine | null {
  const root = readXml(text);
  if (!root || !sameName(root.tag, 'Machine')) {
    return null;
  }
  const states = root.children.filter((child) => isOneOf(child, 'State', 'Parallel')).map(readState);
  const start = valueOf(root, 'start');
  return { text, root, states, start: start === '' ? states[0] : stateFor(states, start) };
}

export function readGraph(text: string): Graph | null {
  const states = readMachine(text)?.states;
  if (!states) {
    return null;
  }
  return {
    states: states.map(({ name, place }) => ({ name, ...place })),
    transitions: states.flatMap(({ name, transitions }) =>
      transitions.map(({ to, label }) => ({ from: name, to, label })),
    ),
  };
}
