// What can be done to a machine, as changes to its text. An edit of a part that is not there changes nothing.
import type { Point } from '../../graph/geometry';
import {
  canHold,
  covers,
  holdersOf,
  isOneOf,
  namesIn,
  phases,
  startsOf,
  stateAt,
  stateFor,
  statesAround,
  statesWithin,
  wholeMachine,
  type Machine,
  type Phase,
  type State,
} from '../../graph/machine';
import { childrenNamed, sameName, valueOf, type Element } from '../../graph/xml';
import {
  escaped,
  indentStep,
  insertChild,
  remove,
  reparent,
  setAttribute,
  setTag,
  setText,
  swap,
  type Change,
} from './elements';
import { elementOf, further, type ListedPart, type Part } from './parts';
import { followRenaming, followValueRenaming } from './renaming';

export type Edit = (machine: Machine) => Change[];

export const emptyMachine = '<?xml version="1.0" encoding="UTF-8"?>\n<Machine format="1">\n</Machine>\n';

/** In which a person would write a state's children. Its states come last. */
const usualOrder = ['Parameter', 'Variable', 'With', ...phases, 'History', 'Transition'];

function ofState(index: number, edit: (state: State, machine: Machine) => Change[]): Edit {
  return (machine) => {
    const state = stateAt(machine, index);
    return state ? edit(state, machine) : [];
  };
}

function ofPart(part: Part, edit: (element: Element, machine: Machine) => Change[]): Edit {
  return (machine) => {
    const element = elementOf(machine, part);
    return element ? edit(element, machine) : [];
  };
}

function lineOf(tag: string, attributes: Record<string, string | number>): string {
  const spelt = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(String(value), '"')}"`);
  return `<${tag}${spelt.join('')}/>`;
}

/** After the others of its kind, or else where that kind belongs. */
function insertInOrder(text: string, parent: Element, tag: string, lines: string[]): Change[] {
  const earlier = usualOrder.includes(tag) ? usualOrder.slice(0, usualOrder.indexOf(tag)) : null;
  const after = earlier
    ? (childrenNamed(parent, tag).at(-1) ?? parent.children.findLast((child) => isOneOf(child, ...earlier)))
    : parent.children.at(-1);
  return insertChild(text, parent, after, lines);
}

/** `stem` and a number, from `first` on. */
export function freeName(stem: string, taken: string[], first: number): string {
  const name = `${stem}${first}`;
  return taken.some((other) => sameName(other, name)) ? freeName(stem, taken, first + 1) : name;
}

export function freeStateName({ states }: Machine, kind: 'State' | 'History' = 'State'): string {
  const alike = states.filter((state) => (state.kind === 'History') === (kind === 'History'));
  const taken = states.map(({ name }) => name);
  return freeName(kind, taken, alike.length + 1);
}

export function addState(
  name: string,
  { x, y }: Point,
  parent = wholeMachine,
  kind: 'State' | 'History' = 'State',
): Edit {
  const line = lineOf(kind, { name, x: Math.round(x), y: Math.round(y) });
  return ofState(parent, ({ element }, { text }) => insertInOrder(text, element, kind, [line]));
}

export function renameState(index: number, name: string): Edit {
  return ofState(index, (state, machine) => [
    ...setAttribute(machine.text, state.element, 'name', name),
    ...(state.name !== '' && stateFor(machine, state.name) === state ? followRenaming(machine, state, name) : []),
  ]);
}

/** Of a parameter or a variable. */
export function renameValue(part: ListedPart, name: string): Edit {
  return ofPart(part, (element, machine) => [
    ...setAttribute(machine.text, element, 'name', name),
    ...followValueRenaming(machine, valueOf(element, 'name'), name),
  ]);
}

/** `places` is in the order of the states, with null for one that stays. */
export function placeStates(places: readonly (Point | null)[]): Edit {
  return ({ text, states }) =>
    states.flatMap(({ element, place: before }, index) => {
      const place = places.at(index);
      const axes = (['x', 'y'] as const).filter((axis) => place?.[axis] !== before?.[axis]);
      return place ? axes.flatMap((axis) => setAttribute(text, element, axis, String(Math.round(place[axis])))) : [];
    });
}

/** The one whose `start` a state can be: the nearest around it that is not a `<Parallel>`. */
export function starterOf(state: State): State | undefined {
  return statesAround(state).find(({ kind }) => kind !== 'Parallel');
}

export function startAt(index: number): Edit {
  return ofState(index, (state, { text }) => {
    const starter = starterOf(state);
    return starter ? setAttribute(text, starter.element, 'start', state.name) : [];
  });
}

/** An empty value removes the attribute. */
export function setProperty(part: Part, name: string, value: string): Edit {
  return ofPart(part, (element, { text }) => setAttribute(text, element, name, value));
}

/** A `<Parallel>` enters all its states, so it has no `start`. */
export function setParallel(index: number, isParallel: boolean): Edit {
  return ofState(index, (state, { text }) =>
    state.parent && canHold(state) && (state.kind === 'Parallel') !== isParallel
      ? [
          ...setTag(text, state.element, isParallel ? 'Parallel' : 'State'),
          ...setAttribute(text, state.element, 'start', ''),
        ]
      : [],
  );
}

export function canMoveInto(state: State, parent: State): boolean {
  return canHold(parent) && !covers(state, parent) && (state.kind !== 'History' || parent.parent !== null);
}

/** The names of a list that do not lead into `state`. */
function namesOutside(machine: Machine, list: string, state: State): string[] {
  return namesIn(machine, list).filter((name) => {
    const named = stateFor(machine, name);
    return !named || !covers(state, named);
  });
}

function strike(machine: Machine, element: Element, attribute: string, state: State): Change[] {
  const list = valueOf(element, attribute);
  const kept = namesOutside(machine, list, state);
  return kept.length === namesIn(machine, list).length
    ? []
    : setAttribute(machine.text, element, attribute, kept.join(list.includes('; ') ? '; ' : ';'));
}

/** A history that is about to move into `parent` cannot go on leading to a state outside that. */
export function confineStart(index: number, parentIndex: number): Edit {
  return ofState(index, (state, machine) => {
    const parent = stateAt(machine, parentIndex);
    const leadsOut = parent && startsOf(machine, state).some((start) => !statesWithin(parent).includes(start));
    return state.kind === 'History' && leadsOut ? setAttribute(machine.text, state.element, 'start', '') : [];
  });
}

/** It becomes the last state there. Those that started in it still do, if it stays within them. */
export function moveInto(index: number, parentIndex: number): Edit {
  return ofState(index, (state, machine) => {
    const parent = stateAt(machine, parentIndex);
    if (!parent || parent === state.parent || !canMoveInto(state, parent)) {
      return [];
    }
    const starts = holdersOf(machine).flatMap((holder) => {
      const scope = holder.kind === 'History' ? holder.parent! : holder;
      if (covers(state, holder)) {
        return [];
      }
      if (!covers(scope, parent)) {
        return strike(machine, holder.element, 'start', state);
      }
      const wasFirst = valueOf(holder.element, 'start') === '' && startsOf(machine, holder).includes(state);
      return wasFirst ? setAttribute(machine.text, holder.element, 'start', state.name) : [];
    });
    return [...starts, ...reparent(machine.text, machine.root, state.element, parent.element)];
  });
}

/** The transition then needs this condition as well as the one that it has. */
export function addCondition(part: Part, condition: string): Edit {
  return ofPart(part, (element, { text }) => {
    const before = valueOf(element, 'when');
    const kept = /\bor\b/i.test(before) ? `(${before})` : before;
    return setAttribute(text, element, 'when', before === '' ? condition : `${kept} and ${condition}`);
  });
}

export function addListed(
  index: number,
  tag: 'Transition' | 'Parameter' | 'Variable' | 'With',
  attributes: Record<string, string>,
): Edit {
  return ofState(index, ({ element }, { text }) => insertInOrder(text, element, tag, [lineOf(tag, attributes)]));
}

/** With no `to`, it stays in its state. */
export function addTransition(from: number, to: string): Edit {
  return addListed(from, 'Transition', to === '' ? {} : { to });
}

/** Where steps are listed: a phase of a state, or a transition. */
export type StepList = { state: number; list: Phase } | { state: number; list: 'Transition'; index: number };

function addStep(where: StepList, line: string): Edit {
  return ofState(where.state, ({ element }, machine) => {
    const { text } = machine;
    const list = where.list === 'Transition' ? elementOf(machine, where) : childrenNamed(element, where.list).at(-1);
    if (list) {
      return insertChild(text, list, list.children.at(-1), [line]);
    }
    const lines = [`<${where.list}>`, indentStep(text) + line, `</${where.list}>`];
    return where.list === 'Transition' ? [] : insertInOrder(text, element, where.list, lines);
  });
}

export function addCall(where: StepList, call: string): Edit {
  return addStep(where, `<Call>${escaped(call)}</Call>`);
}

export function addSet(where: StepList, name: string, to: string): Edit {
  return addStep(where, lineOf('Set', { name, to }));
}

export function setCall(part: Part, call: string): Edit {
  return ofPart(part, (element, { text }) => setText(text, element, call));
}

/** Moves it one place up or down its list. */
export function reorder(part: ListedPart, places: -1 | 1): Edit {
  return ofPart(part, (element, machine) => {
    const other = elementOf(machine, further(part, places));
    return other ? swap(machine.text, machine.root, element, other) : [];
  });
}

/** Those from outside it that lead nowhere but to it or into it. */
export function transitionsInto(machine: Machine, state: State): Element[] {
  return transitionsOutside(machine, state)
    .filter(({ to }) => namesIn(machine, to).length > 0 && namesOutside(machine, to, state).length === 0)
    .map(({ element }) => element);
}

function transitionsOutside(machine: Machine, state: State) {
  return holdersOf(machine).flatMap((holder) => (covers(state, holder) ? [] : holder.transitions));
}

function deleteState(index: number): Edit {
  return ofState(index, (state, machine) => {
    const going = [state.element, ...transitionsInto(machine, state)];
    const staying = transitionsOutside(machine, state).filter(({ element }) => !going.includes(element));
    const others = holdersOf(machine).filter((holder) => !covers(state, holder));
    return state.parent
      ? [
          ...others.flatMap(({ element }) => strike(machine, element, 'start', state)),
          ...staying.flatMap(({ element }) => strike(machine, element, 'to', state)),
          ...going.flatMap((element) => remove(machine.text, element)),
        ]
      : [];
  });
}

/** A state takes the transitions into it along, and the last step of a phase its list. */
export function deletePart(part: Part): Edit {
  if (part.list === undefined) {
    return deleteState(part.state);
  }
  return ofPart(part, (element, machine) => {
    const list = stateAt(machine, part.state)?.element.children.find(({ children }) => children.includes(element));
    return remove(machine.text, list?.children.length === 1 && isOneOf(list, ...phases) ? list : element);
  });
}
