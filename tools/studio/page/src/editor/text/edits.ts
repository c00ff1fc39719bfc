// What can be done to a machine, as changes to its text. An edit of a part that is not there changes nothing.
import type { Point } from '../../graph/geometry';
import { isOneOf, phases, stateFor, stateNames, type Machine, type Phase, type State } from '../../graph/machine';
import { childrenNamed, descendantsOf, sameName, valueOf, type Element } from '../../graph/xml';
import { escaped, indentStep, insertChild, remove, setAttribute, setText, swap, type Change } from './elements';
import { elementOf, neighbourOf, type Part } from './parts';
import { followRenaming } from './renaming';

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

export function transitionsWithin(element: Element): Element[] {
  return descendantsOf(element).filter((inner) => isOneOf(inner, 'Transition'));
}

/** Those from outside it, at any depth, to it or to a state within it. */
export function transitionsInto({ root, states }: Machine, target: State): Element[] {
  const own = transitionsWithin(target.element);
  return transitionsWithin(root).filter(
    (element) => !own.includes(element) && stateFor(states, valueOf(element, 'to')) === target,
  );
}

export function freeStateName(machine: Machine): string {
  let number = machine.states.length + 1;
  while (stateNames(machine).some((name) => sameName(name, `State${number}`))) {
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
    ...(stateFor(machine.states, state.name) === state ? followRenaming(machine, state, name) : []),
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
    const other = neighbourOf(machine, part, step);
    return other ? swap(machine.text, machine.root, element, other) : [];
  });
}

function deleteState(index: number): Edit {
  return ofState(index, (state, machine) => {
    const { text, root, start } = machine;
    return [
      ...(start === state ? setAttribute(text, root, 'start', '') : []),
      ...[state.element, ...transitionsInto(machine, state)].flatMap((element) => remove(text, element)),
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
