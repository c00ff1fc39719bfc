// What the graph, the inspector, the library and the keys can all do: an edit, and the selection that follows it.
import { counted } from '../format';
import { canHold, phases, stateAt, statesWithin, wholeMachine, type State } from '../graph/machine';
import { childrenNamed, descendantsOf, sameName, valueOf } from '../graph/xml';
import { ask } from '../shell/Dialog';
import { toast } from '../shell/Toasts';
import type { Word } from './library/words';
import type { OpenMachine } from './OpenMachine';
import {
  addCall,
  addCondition,
  addListed,
  addSet,
  addTransition,
  deletePart,
  freeName,
  renameState,
  renameValue,
  reorder,
  setParallel,
  setProperty,
  transitionsInto,
  type StepList,
} from './text/edits';
import { elementOf, further, siblingsOf, withoutStep, type ListedPart, type Part } from './text/parts';

const machineOf = (open: OpenMachine) => open.snapshot.get().machine;

export function firstStepOf(where: StepList): ListedPart {
  return where.list === 'Transition' ? { ...where, step: 0 } : { ...where, index: 0 };
}

/** What one that is added to the list will be. */
function nextIn(open: OpenMachine, first: ListedPart): ListedPart {
  return further(first, siblingsOf(machineOf(open), first).length);
}

function declared(open: OpenMachine, ...tags: string[]): string[] {
  return tags.flatMap((tag) => childrenNamed(machineOf(open).root, tag)).map((element) => valueOf(element, 'name'));
}

/** Without a word, the call is left for the user to type. */
export function giveCall(open: OpenMachine, where: StepList, word?: Word): void {
  const part = nextIn(open, firstStepOf(where));
  open.edit(addCall(where, word?.text ?? ''));
  open.select(part, word?.isComplete ? undefined : 'edit');
}

export function giveSet(open: OpenMachine, where: StepList): void {
  const part = nextIn(open, firstStepOf(where));
  open.edit(addSet(where, '', ''));
  open.select(part, 'edit');
}

export function giveCondition(open: OpenMachine, transition: Part, word: Word): void {
  open.edit(addCondition(transition, word.text));
  open.select(transition, word.isComplete ? undefined : 'edit');
}

export function giveToSelection(open: OpenMachine, part: Part | null, word: Word): void {
  const state = part && machineOf(open).states[part.state];
  if (word.kind === 'action' && part?.list === 'Transition' && (part.step !== undefined || !state)) {
    giveCall(open, { state: part.state, list: part.list, index: part.index }, word);
  } else if (word.kind === 'action' && state && state.kind !== 'History') {
    giveCall(open, { state: state.index, list: phases.find((phase) => phase === part.list) ?? 'Execute' }, word);
  } else if (word.kind === 'condition' && part?.list === 'Transition') {
    giveCondition(open, withoutStep(part)!, word);
  } else {
    toast(
      'warning',
      `Select a ${word.kind === 'action' ? 'state' : 'transition'} first, or drag ${word.name} onto one`,
    );
  }
}

export function declare(open: OpenMachine, list: 'Parameter' | 'Variable'): void {
  const part = nextIn(open, { state: wholeMachine, list, index: 0 });
  const name = freeName(list.toLowerCase(), declared(open, 'Parameter', 'Variable'), part.index + 1);
  open.edit(addListed(wholeMachine, list, list === 'Parameter' ? { name, default: '0' } : { name }));
  open.select(part, 'edit');
}

export function giveWith(open: OpenMachine, state: number): void {
  const part = nextIn(open, { state, list: 'With', index: 0 });
  open.edit(addListed(state, 'With', { name: '', to: '' }));
  open.select(part, 'edit');
}

/** If a transition with no condition joins the two already, that one is selected: a second would never be taken. */
export function join(open: OpenMachine, state: number, to: string): void {
  const transitions = stateAt(machineOf(open), state)?.transitions ?? [];
  const known = transitions.findIndex((transition) => transition.to === to && transition.label === '');
  if (known < 0) {
    open.edit(addTransition(state, to));
  }
  open.select({ state, list: 'Transition', index: known < 0 ? transitions.length : known }, 'edit');
}

/** A name that is taken is refused: what leads to the two could never be told apart again. */
export function rename(open: OpenMachine, part: Part, name: string): void {
  const machine = machineOf(open);
  const element = elementOf(machine, part);
  const taken = part.list ? declared(open, 'Parameter', 'Variable') : machine.states.map((state) => state.name);
  const ownCount = element && sameName(valueOf(element, 'name'), name) ? 1 : 0;
  if (taken.filter((other) => sameName(other, name)).length > ownCount) {
    toast('warning', `There is a ${part.list ? 'parameter or a variable' : 'state'} named ${name} already`);
  } else if (part.list && !/^([\p{L}_][\p{L}\p{N}_]*)?$/u.test(name)) {
    toast('warning', `${name} cannot be a name: use letters, digits and underscores`);
  } else if (name !== '') {
    open.edit(part.list ? renameValue(part, name) : renameState(part.state, name));
  }
}

/** Says why not, if it may not. */
export function mayHold(state: State): boolean {
  if (!canHold(state)) {
    const what = state.kind === 'History' ? 'A history' : 'A state that includes a machine';
    toast('warning', `${what} has no states of its own`);
  }
  return canHold(state);
}

export function toggleParallel(open: OpenMachine, state: State): void {
  if (mayHold(state)) {
    open.edit(setParallel(state.index, state.kind !== 'Parallel'));
  }
}

export function leadFirstTo(open: OpenMachine, history: State, target: State): void {
  if (target !== history && statesWithin(history.parent!).includes(target)) {
    open.edit(setProperty({ state: history.index }, 'start', target.name));
  } else {
    toast('warning', `${history.name} can lead only to a state within ${history.parent!.name}`);
  }
}

export function canShift(open: OpenMachine, part: ListedPart, places: -1 | 1): boolean {
  return elementOf(machineOf(open), further(part, places)) !== undefined;
}

export function shift(open: OpenMachine, part: ListedPart, places: -1 | 1): void {
  if (canShift(open, part, places)) {
    open.edit(reorder(part, places));
    open.select(further(part, places));
  }
}

async function mayDeleteState(open: OpenMachine, index: number): Promise<boolean> {
  const machine = machineOf(open);
  const state = machine.states[index];
  const count = (tag: string) => descendantsOf(state.element).filter((inner) => sameName(inner.tag, tag)).length;
  const joins = count('Transition') + transitionsInto(machine, state).length;
  const inner = state.children.length > 0 ? `${counted(statesWithin(state).length, 'inner state')}, ` : '';
  const answer = await ask({
    title: `Delete the ${state.kind === 'History' ? 'history' : 'state'} ${state.name}?`,
    text: `${inner}${counted(count('Call'), 'call')} and ${counted(joins, 'transition')} go with it.`,
    answers: [{ label: 'Delete', variant: 'danger' }],
  });
  return answer !== null && machineOf(open).text === machine.text;
}

export async function discard(open: OpenMachine, part: Part): Promise<void> {
  if (part.list !== undefined || (await mayDeleteState(open, part.state))) {
    open.edit(deletePart(part));
    const around = part.list === undefined || part.state === wholeMachine ? null : { state: part.state };
    open.select(part.step === undefined ? around : withoutStep(part));
  }
}
