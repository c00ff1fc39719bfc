// All the places where a machine names a state, a parameter or a variable.
import { includes, isOneOf, type Machine, type State } from '../../graph/machine';
import { descendantsOf, sameName, type Element } from '../../graph/xml';
import { setAttribute, setText, type Change } from './elements';

type Renamed = (name: string) => string;

/** Every text in quotes is matched, so that an `in_state` within speech is passed over. */
const quotedText = /(\bin_state\s*\(\s*)?("(?:[^"]|"")*"|'(?:[^']|'')*')/gi;

function inExpression(expression: string, renamed: Renamed): string {
  return expression.replace(quotedText, (whole, opening: string | undefined, quoted: string) => {
    const quote = quoted[0];
    const name = renamed(quoted.slice(1, -1).replaceAll(quote + quote, quote));
    return opening === undefined ? whole : opening + quote + name.replaceAll(quote, quote + quote) + quote;
  });
}

function inList(names: string, renamed: Renamed): string {
  const each = names.replace(/[^;\s]([^;]*[^;\s])?/g, renamed);
  return each === names ? renamed(names) : each; // a flat machine may have a ; within a name
}

function listsStates(element: Element, attribute: string): boolean {
  return attribute === 'to'
    ? isOneOf(element, 'Transition')
    : attribute === 'start' && isOneOf(element, 'Machine', 'State', 'Parallel', 'History');
}

/** `rewrite` gets each attribute that may name something, and each call as the attribute ''. */
function rewritten({ text, root }: Machine, rewrite: (value: string, element: Element, attribute: string) => string) {
  return [root, ...descendantsOf(root)].flatMap((element) => {
    const call = isOneOf(element, 'Call') ? rewrite(element.text, element, '') : element.text;
    return [
      ...element.attributes
        .filter(({ name }) => ['to', 'start', 'when', 'after', 'do'].includes(name) || isOneOf(element, 'Set'))
        .flatMap(({ name, value }) => setAttribute(text, element, name, rewrite(value, element, name))),
      ...(call === element.text ? [] : setText(text, element, call)),
    ];
  });
}

/** In `to`, in `start`, and in `in_state` of any expression. */
export function followRenaming(machine: Machine, state: State, name: string): Change[] {
  const renamed: Renamed = (old) =>
    old === state.name || includes(state.element, old) ? name + old.slice(state.name.length) : old;
  return rewritten(machine, (value, element, attribute) =>
    (listsStates(element, attribute) ? inList : inExpression)(value, renamed),
  );
}

/** Texts in quotes, fields after a dot and called functions are matched whole, so that they are passed over. */
const token = /"[^"]*"|'[^']*'|(?<!\.)\.[\p{L}_][\p{L}\p{N}_]*|[\p{L}\p{N}_]+(?:\s*\()?/gu;

/** Of a parameter or a variable: in any expression, and in what a `<Set>` sets. */
export function followValueRenaming(machine: Machine, old: string, name: string): Change[] {
  return rewritten(machine, (value, element, attribute) =>
    listsStates(element, attribute) ? value : value.replace(token, (word) => (sameName(word, old) ? name : word)),
  );
}
