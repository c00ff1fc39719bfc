// What the graph, the inspector, the library and the keys can all do: an edit, and the selection that follows it.
import { counted } from '../format';
import { stateNames, type Phase } from '../graph/machine';
import { descendantsOf, sameName } from '../graph/xml';
import { ask } from '../shell/Dialog';
import { toast } from '../shell/Toasts';
import type { Word } from './library/words';
import type { OpenMachine } from './OpenMachine';
import {
  addCall,
  addCondition,
  addTransition,
  deletePart,
  renameState,
  reorder,
  transitionsInto,
  transitionsWithin,
} from './text/edits';
import { neighbourOf, type ListedPart, type Part } from './text/parts';

const machineOf = (open: OpenMachine) => open.snapshot.get().machine;

/** Without a word, the call is left for the user to type. */
export function giveCall(open: OpenMachine, state: number, phase: Phase, word?: Word): void {
  const index = machineOf(open).states[state].calls[phase].length;
  open.edit(addCall(state, phase, word?.text ?? ''));
  open.select({ state, list: phase, index }, word?.isComplete ? undefined : 'edit');
}

export function giveCondition(open: OpenMachine, transition: Part, word: Word): void {
  open.edit(addCondition(transition, word.text));
  open.select(transition, word.isComplete ? undefined : 'edit');
}

export function giveToSelection(open: OpenMachine, part: Part | null, word: Word): void {
  if (word.kind === 'action' && part) {
    giveCall(open, part.state, part.list === undefined || part.list === 'Transition' ? 'Execute' : part.list, word);
  } else if (word.kind === 'condition' && part?.list === 'Transition') {
    giveCondition(open, part, word);
  } else {
    toast(
      'warning',
      `Select a ${word.kind === 'action' ? 'state' : 'transition'} first, or drag ${word.name} onto one`,
    );
  }
}

/** If a transition with no condition joins the two already, that one is selected: a second would never be taken. */
export function join(open: OpenMachine, state: number, to: string): void {
  const { transitions } = machineOf(open).states[state];
  const known = transitions.findIndex((transition) => transition.to === to && transition.label === '');
  if (known < 0) {
    open.edit(addTransition(state, to));
  }
  open.select({ state, list: 'Transition', index: known < 0 ? transitions.length : known }, 'edit');
}

/** Another state's name is refused: the transitions into the two could never be told apart again. */
export function rename(open: OpenMachine, state: number, name: string): void {
  const machine = machineOf(open);
  const ownCount = sameName(machine.states[state].name, name) ? 1 : 0;
  if (stateNames(machine).filter((other) => sameName(other, name)).length > ownCount) {
    toast('warning', `There is a state named ${name} already`);
  } else if (name !== '') {
    open.edit(renameState(state, name));
  }
}

export function canShift(open: OpenMachine, part: ListedPart, step: -1 | 1): boolean {
  return neighbourOf(machineOf(open), part, step) !== undefined;
}

export function shift(open: OpenMachine, part: ListedPart, step: -1 | 1): void {
  if (canShift(open, part, step)) {
    open.edit(reorder(part, step));
    open.select({ ...part, index: part.index + step });
  }
}

async function mayDeleteState(open: OpenMachine, index: number): Promise<boolean> {
  const machine = machineOf(open);
  const state = machine.states[index];
  const joins = [...transitionsWithin(state.element), ...transitionsInto(machine, state)];
  const calls = descendantsOf(state.element).filter(({ tag }) => sameName(tag, 'Call'));
  const inner = state.inner.length > 0 ? `${counted(state.inner.length, 'inner state')}, ` : '';
  const answer = await ask({
    title: `Delete the state ${state.name}?`,
    text: `${inner}${counted(calls.length, 'call')} and ${counted(joins.length, 'transition')} go with it.`,
    answers: [{ label: 'Delete', variant: 'danger' }],
  });
  return answer !== null && machineOf(open).text === machine.text;
}

export async function discard(open: OpenMachine, part: Part): Promise<void> {
  if (part.list !== undefined || (await mayDeleteState(open, part.state))) {
    open.edit(deletePart(part));
    open.select(part.list === undefined ? null : { state: part.state });
  }
}
