// What can be done to a machine, as changes to its text. An edit of a part that is not there changes nothing.
import type { Point } from '../../graph/geometry';
import { phases, stateNamed, type Machine, type Phase, type State } from '../../graph/machine';
import { childrenNamed, sameName, valueOf, type Element } from '../../graph/xml';
import { escaped, indentStep, insertChild, remove, setAttribute, setText, swap, type Change } from './elements';
import { elementOf, siblingsOf, type Part } from './parts';

export type Edit = (machine: Machine) => Change[];

export const emptyMachine = '<?xml version="1.0" encoding="UTF-8"?>\n<Machine format="1">\n</Machine>\n';

function ofState(index: number, edit: (state: State, machine: Machine) => Change[]): Edit {
  return (machine) => {
    const state = machine.states.at(index);
    return state ? edit(state, machine) : [];
  };
}

function ofPart(part: Part, edit: (element: Element, machine: Machine) => Change[]): Edit {
  return (machine) => {
    const element = elementOf(machine, part);
    return element ? edit(element, machine) : [];
  };
}

export function transitionsInto({ states }: Machine, target: State): Element[] {
  return states
    .flatMap(({ transitions }) => transitions)
    .filter(({ to }) => stateNamed(states, to) === target)
    .map(({ element }) => element);
}

function changeNamedStart({ text, root, start }: Machine, state: State, name: string): Change[] {
  return start === state && valueOf(root, 'start') !== '' ? setAttribute(text, root, 'start', name) : [];
}

export function freeStateName({ states }: Machine): string {
  let number = states.length + 1;
  while (states.some(({ name }) => sameName(name, `State${number}`))) {
    ++number;
  }
  return `State${number}`;
}

export function addState(name: string, { x, y }: Point): Edit {
  const line = `<State name="${escaped(name, '"')}" x="${Math.round(x)}" y="${Math.round(y)}"/>`;
  return ({ text, root }) => insertChild(text, root, root.children.at(-1), [line]);
}

export function renameState(index: number, name: string): Edit {
  return ofState(index, (state, machine) => [
    ...setAttribute(machine.text, state.element, 'name', name),
    ...changeNamedStart(machine, state, name),
    ...transitionsInto(machine, state).flatMap((element) => setAttribute(machine.text, element, 'to', name)),
  ]);
}

/** `places` is in the order of the states, with null for one that stays. */
export function placeStates(places: readonly (Point | null)[]): Edit {
  return ({ text, states }) =>
    states.flatMap(({ element }, index) => {
      const place = places.at(index);
      const axes = ['x', 'y'] as const;
      return place ? axes.flatMap((axis) => setAttribute(text, element, axis, String(Math.round(place[axis])))) : [];
    });
}

export function startAt(index: number): Edit {
  return ofState(index, ({ name }, { text, root }) => setAttribute(text, root, 'start', name));
}

export function setProperty(part: Part, name: 'animation' | 'to' | 'when', value: string): Edit {
  return ofPart(part, (element, { text }) => setAttribute(text, element, name, value));
}

/** The transition then needs this condition as well as the one that it has. */
export function addCondition(part: Part, condition: string): Edit {
  return ofPart(part, (element, { text }) => {
    const before = valueOf(element, 'when');
    const kept = /\bor\b/i.test(before) ? `(${before})` : before;
    return setAttribute(text, element, 'when', before === '' ? condition : `${kept} and ${condition}`);
  });
}

export function addTransition(from: number, to: string): Edit {
  const line = `<Transition to="${escaped(to, '"')}"/>`;
  return ofState(from, ({ element }, { text }) => insertChild(text, element, element.children.at(-1), [line]));
}

export function addCall(index: number, phase: Phase, call: string): Edit {
  const line = `<Call>${escaped(call)}</Call>`;
  return ofState(index, ({ element }, { text }) => {
    const list = childrenNamed(element, phase).at(-1);
    if (list) {
      return insertChild(text, list, list.children.at(-1), [line]);
    }
    const earlier = phases.slice(0, phases.indexOf(phase));
    const after = element.children.findLast(({ tag }) => earlier.some((other) => sameName(other, tag)));
    return insertChild(text, element, after, [`<${phase}>`, indentStep(text) + line, `</${phase}>`]);
  });
}

export function setCall(part: Part, call: string): Edit {
  return ofPart(part, (element, { text }) => setText(text, element, call));
}

/** Moves a call or a transition one place up or down its list. */
export function reorder(part: Part, step: -1 | 1): Edit {
  return ofPart(part, (element, machine) => {
    const siblings = siblingsOf(machine, part);
    const other = siblings.find((_, index) => index === siblings.indexOf(element) + step);
    return other ? swap(machine.text, machine.root, element, other) : [];
  });
}

function deleteState(index: number): Edit {
  return ofState(index, (state, machine) => {
    const own = state.transitions.map(({ element }) => element);
    const incoming = transitionsInto(machine, state).filter((element) => !own.includes(element));
    return [
      ...changeNamedStart(machine, state, ''),
      ...[state.element, ...incoming].flatMap((element) => remove(machine.text, element)),
    ];
  });
}

/** A state takes the transitions into it along, and a last call its list. */
export function deletePart(part: Part): Edit {
  if (part.list === undefined) {
    return deleteState(part.state);
  }
  return ofPart(part, (element, { text, states }) => {
    const list = states[part.state].element.children.find(({ children }) => children.includes(element));
    return remove(text, list?.children.length === 1 ? list : element);
  });
}
