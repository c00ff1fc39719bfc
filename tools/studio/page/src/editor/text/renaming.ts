// All the places where a machine names a state: `to`, `start`, and `in_state` in any expression.
import { includes, isOneOf, type Machine, type State } from '../../graph/machine';
import { descendantsOf, type Element } from '../../graph/xml';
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

export function followRenaming({ text, root }: Machine, state: State, name: string): Change[] {
  const renamed: Renamed = (old) =>
    old === state.name || includes(state.element, old) ? name + old.slice(state.name.length) : old;
  return [root, ...descendantsOf(root)].flatMap((element) => {
    const call = isOneOf(element, 'Call') ? inExpression(element.text, renamed) : element.text;
    return [
      ...element.attributes
        .filter((attribute) => ['to', 'start', 'when', 'after', 'do'].includes(attribute.name))
        .flatMap(({ name: attribute, value }) => {
          const rewrite = listsStates(element, attribute) ? inList : inExpression;
          return setAttribute(text, element, attribute, rewrite(value, renamed));
        }),
      ...(call === element.text ? [] : setText(text, element, call)),
    ];
  });
}
