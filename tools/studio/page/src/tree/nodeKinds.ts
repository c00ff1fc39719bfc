// How each kind of node is drawn and described.
import {
  ArrowRight,
  CircleHelp,
  Diamond,
  Dices,
  Equal,
  Gauge,
  Hourglass,
  ListTree,
  Repeat,
  Search,
  Split,
  Timer,
  ToggleLeft,
  Workflow,
  Zap,
  type LucideIcon,
} from 'lucide-react';

import type { NodeKind } from '../protocol';
import type { TreeNode } from './treeFile';

/** The loader describes only the nodes that BehaviorTree.CPP lacks. */
const standardHelp: [RegExp, string][] = [
  [/^Sequence$/, 'Runs its children in turn, until one fails'],
  [/^AsyncSequence$/, 'A Sequence that waits for the next think after each child'],
  [/^SequenceWithMemory$/, 'A Sequence that goes on from the child that failed'],
  [/^ReactiveSequence$/, 'A Sequence that starts from its first child at each think'],
  [/^Fallback$/, 'Tries its children in turn, until one succeeds'],
  [/^AsyncFallback$/, 'A Fallback that waits for the next think after each child'],
  [/^ReactiveFallback$/, 'A Fallback that starts from its first child at each think'],
  [/^Parallel$/, 'Runs all its children, until enough have succeeded or failed'],
  [/^ParallelAll$/, 'Runs all its children to their ends'],
  [/^IfThenElse$/, 'Runs its second child if the first succeeds, or else its third'],
  [/^WhileDoElse$/, 'An IfThenElse that asks its first child again at each think'],
  [/^TryCatch$/, 'A Sequence whose last child runs only if another fails'],
  [/^Switch\d$/, 'Runs the child whose case equals the variable, or else its last'],
  [/^Inverter$/, 'Turns success into failure, and failure into success'],
  [/^ForceSuccess$/, 'Succeeds however its child ends'],
  [/^ForceFailure$/, 'Fails however its child ends'],
  [/^KeepRunningUntilFailure$/, 'Runs its child again and again, until that fails'],
  [/^Repeat$/, 'Runs its child a number of times, unless that fails'],
  [/^RetryUntilSuccessful$/, 'Tries its child a number of times, until that succeeds'],
  [/^RunOnce$/, 'Runs its child only the first time'],
  [/^Precondition$/, 'Runs its child if a script is true'],
  [/^Delay$/, 'Waits, and then runs its child'],
  [/^Timeout$/, 'Halts its child and fails, if that takes too long'],
  [/^Loop/, 'Runs its child for each item of a list'],
  [/^SkipUnlessUpdated$/, 'Skips its child unless an entry has been written'],
  [/^WaitValueUpdate$/, 'Waits until an entry is written, and then runs its child'],
  [/^SubTree$/, 'Runs another tree, which has a blackboard of its own'],
  [/^AlwaysSuccess$/, 'Succeeds'],
  [/^AlwaysFailure$/, 'Fails'],
  [/^Script$/, 'Runs a script, and succeeds'],
  [/^ScriptCondition$/, 'Succeeds if a script is true'],
  [/^SetBlackboard$/, 'Writes an entry'],
  [/^UnsetBlackboard$/, 'Removes an entry'],
  [/^WasEntryUpdated$/, 'Succeeds if an entry has been written since it last looked'],
  [/^Sleep$/, 'Waits'],
];

export type Category = NodeKind['category'] | 'subtree';

export type Kind = Omit<NodeKind, 'category'> & { category: Category };

const categories: Record<string, Category | undefined> = {
  ScriptCondition: 'condition',
  WasEntryUpdated: 'condition',
  Sleep: 'lasting',
  Machine: 'lasting',
};

/** By name. Here a `SubTree` holds nothing, and a `BehaviorTree` one node. */
export function kindsOf(nodes: NodeKind[]): Map<string, Kind> {
  const kinds = nodes.map((node): Kind => {
    const help = node.help || (standardHelp.find(([name]) => name.test(node.name))?.[1] ?? '');
    return node.name === 'SubTree'
      ? { ...node, help, category: 'subtree', leastChildren: 0, mostChildren: 0 }
      : { ...node, help, category: categories[node.name] ?? node.category };
  });
  const tree = { help: '', leastChildren: 1, mostChildren: 1, takesAnyPort: false, ports: [] };
  kinds.push({ ...tree, name: 'BehaviorTree', category: 'subtree' });
  return new Map(kinds.map((kind) => [kind.name, kind]));
}

const holderIcons: [RegExp, LucideIcon][] = [
  [/Sequence|TryCatch/, ArrowRight],
  [/Fallback/, CircleHelp],
  [/^Parallel/, Equal],
  [/^RandomChoice/, Dices],
  [/^(UtilitySelector|Score)/, Gauge],
  [/^(Loop|Repeat|Retry|KeepRunning)/, Repeat],
  [/^(Delay|Timeout|Cooldown)/, Timer],
];

const categoryIcons: Record<Category, LucideIcon> = {
  control: Split,
  decorator: Diamond,
  condition: ToggleLeft,
  query: Search,
  action: Zap,
  lasting: Hourglass,
  subtree: ListTree,
};

export function iconOf(type: string, category: Category = 'action'): LucideIcon {
  const isHolder = category === 'control' || category === 'decorator';
  const own = isHolder ? holderIcons.find(([name]) => name.test(type))?.[1] : undefined;
  return type === 'Machine' ? Workflow : (own ?? categoryIcons[category]);
}

export const preconditions = [
  { name: '_skipIf', label: 'Skip if', help: 'It is skipped if this is true as it starts' },
  { name: '_failureIf', label: 'Fail if', help: 'It fails at once if this is true as it starts' },
  { name: '_successIf', label: 'Succeed if', help: 'It succeeds at once if this is true as it starts' },
  { name: '_while', label: 'While', help: 'It is skipped, or halted, when this is not true' },
];

export const postconditions = [
  { name: '_onSuccess', label: 'On success', help: 'A script to run when it succeeds' },
  { name: '_onFailure', label: 'On failure', help: 'A script to run when it fails' },
  { name: '_onHalted', label: 'On halt', help: 'A script to run when it is halted' },
  { name: '_post', label: 'On end', help: 'A script to run when it succeeds or fails' },
];

export const isPort = (name: string) => !name.startsWith('_') && name !== 'name' && name !== 'ID';

/** Its ports and its conditions, as they are listed on it. */
export function settingsOf({ element }: TreeNode): { label: string; value: string; isCondition: boolean }[] {
  return element.attributes.flatMap(({ name, value }) => {
    const condition = [...preconditions, ...postconditions].find((one) => one.name === name);
    const label = condition?.label.toLowerCase() ?? name;
    return value !== '' && (condition || isPort(name)) ? { label, value, isCondition: !!condition } : [];
  });
}
