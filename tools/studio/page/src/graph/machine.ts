// A machine file as it is written, faults and all. Judging it is the loader's job.
import type { Point } from './geometry';
import { childrenNamed, numberOf, readXml, sameName, valueOf, type Element } from './xml';

export const phases = ['Enter', 'Execute', 'Exit'] as const;
export type Phase = (typeof phases)[number];

export interface Transition {
  element: Element;
  to: string;
  when: string;
}

export interface State {
  element: Element;
  name: string;
  place: Point | null;
  calls: Record<Phase, Element[]>;
  transitions: Transition[];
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

function readState(element: Element): State {
  const x = numberOf(element, 'x');
  const y = numberOf(element, 'y');
  const callsOf = (phase: Phase) => childrenNamed(element, phase).flatMap((list) => childrenNamed(list, 'Call'));
  return {
    element,
    name: valueOf(element, 'name'),
    place: Number.isFinite(x) && Number.isFinite(y) ? { x, y } : null,
    calls: { Enter: callsOf('Enter'), Execute: callsOf('Execute'), Exit: callsOf('Exit') },
    transitions: childrenNamed(element, 'Transition').map((transition) => ({
      element: transition,
      to: valueOf(transition, 'to'),
      when: valueOf(transition, 'when'),
    })),
  };
}

export function stateNamed(states: readonly State[], name: string): State | undefined {
  return states.find((state) => state.name === name);
}

/** Null if the text is not XML, or not a `<Machine>`. */
export function readMachine(text: string): Machine | null {
  const root = readXml(text);
  if (!root || !sameName(root.tag, 'Machine')) {
    return null;
  }
  const states = childrenNamed(root, 'State').map(readState);
  const start = valueOf(root, 'start');
  return { text, root, states, start: start === '' ? states[0] : stateNamed(states, start) };
}

export function readGraph(text: string): Graph | null {
  const states = readMachine(text)?.states;
  if (!states) {
    return null;
  }
  return {
    states: states.map(({ name, place }) => ({ name, ...place })),
    transitions: states.flatMap(({ name, transitions }) =>
      transitions.map(({ to, when }) => ({ from: name, to, label: when })),
    ),
  };
}
