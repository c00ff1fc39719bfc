// What a machine can say in this world: the registered functions that it can call, the variables and the senses.
import type { Machine } from '../../graph/machine';
import { childrenNamed, valueOf } from '../../graph/xml';
import type { NamedFunction, Project } from '../../protocol';

export interface Word {
  kind: 'action' | 'condition';
  name: string;
  /** Such as `(x, z)`, or empty. */
  parameters: string;
  help: string;
  /** The library that offers it, or else what it is, such as 'variable' or 'sense'. */
  source: string;
  /** A call or a condition that uses it. */
  text: string;
  /** Whether `text` has no made-up value in it. */
  isComplete: boolean;
}

type Parameter = NamedFunction['parameters'][number];

/** Undefined for a type that a machine cannot write. */
function exampleOf({ name, type }: Parameter, { actions, variables }: Project, quote: string): string | undefined {
  if (type !== 'name') {
    return { number: '1', boolean: 'true', place: '0, 0', point: '0, 0', npc: 'senses.target' }[type];
  }
  const known = name === 'action' ? actions : name === 'variable' ? variables : [];
  return quote + (known.at(0) ?? name).replaceAll(quote, quote + quote) + quote;
}

/** A point may be written as a cell, which is what the studio's map shows. */
const labelOf = ({ name, type }: Parameter) => (type === 'place' || type === 'point' ? 'x, z' : name);

const bracketed = (items: unknown[]) => (items.length === 0 ? '' : `(${items.join(', ')})`);

/** In an attribute, such as a condition, a double quote would have to be escaped. */
function wordsFor(offered: NamedFunction, project: Project, quote = offered.kind === 'command' ? '"' : "'"): Word[] {
  const { name, kind, help, library, result, parameters } = offered;
  const isAction = kind === 'command';
  const examples = parameters.map((parameter) => exampleOf(parameter, project, quote));
  if (examples.includes(undefined) || !(isAction || result === 'number' || result === 'boolean')) {
    return [];
  }
  const text = name + bracketed(examples) + (!isAction && result === 'number' ? ' > 0' : '');
  return [
    {
      kind: isAction ? 'action' : 'condition',
      name,
      parameters: bracketed(parameters.map(labelOf)),
      help,
      source: library,
      text,
      isComplete: text === name,
    },
  ];
}

function variable(name: string, help: string): Word {
  return { kind: 'condition', name, parameters: '', help, source: 'variable', text: `${name} > 0`, isComplete: false };
}

function sense({ name, help, example }: Project['senses'][number]): Word {
  return {
    kind: 'condition',
    name,
    parameters: '',
    help,
    source: 'sense',
    text: example,
    isComplete: example === name,
  };
}

export function wordsOf(project: Project): Word[] {
  return [
    ...project.functions
      .flatMap((offered) => wordsFor(offered, project))
      .sort((one, other) => one.name.localeCompare(other.name)),
    variable('time_in_state', 'Seconds since it entered the state'),
    ...project.variables.map((name) => variable(name, 'A variable of its character')),
    ...project.senses.map(sense),
  ];
}

/** The lasting actions, for a state's `do`. */
export function lastingWordsOf(project: Project): Word[] {
  return project.nodes
    .filter(({ category }) => category === 'lasting')
    .flatMap(({ name, help, ports }) =>
      wordsFor({ name, help, kind: 'command', library: '', result: 'none', parameters: ports }, project, "'"),
    );
}

/** Its parameters and variables, and what only a statechart can ask. */
export function ownWordsOf({ root }: Machine): Word[] {
  const declared = (tag: string) =>
    childrenNamed(root, tag).map((element) => {
      const name = valueOf(element, 'name');
      const word = variable(name, valueOf(element, 'help') || `A ${tag.toLowerCase()} of this machine`);
      const isNumber = /^(number)?$/i.test(valueOf(element, 'type'));
      return { ...word, source: `own ${tag.toLowerCase()}`, ...(!isNumber && { text: name }) };
    });
  const outcome = (name: string, help: string) => ({ ...sense({ name, help, example: name }), source: 'state' });
  return [
    ...declared('Parameter'),
    ...declared('Variable'),
    outcome('state.done', 'Whether the action or tree of its state has ended'),
    outcome('state.succeeded', 'Whether the action or tree of its state has succeeded'),
    outcome('state.failed', 'Whether the action or tree of its state has failed'),
  ];
}

export function matches({ name, help, source }: Word, search: string): boolean {
  const known = `${name} ${help} ${source}`.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((sought) => known.includes(sought));
}
