// XML read into elements that know where they stand in the text, so that an edit can leave all else alone.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/xml';

export interface Span {
  from: number;
  to: number;
}

export interface Attribute extends Span {
  /** In lower case. */
  name: string;
  value: string;
  /** What is between the quotes. */
  inside: Span;
}

export interface Element extends Span {
  /** As it is written. */
  tag: string;
  attributes: Attribute[];
  children: Element[];
  /** What is between its tags; null for `<Tag/>`. */
  inside: Span | null;
  /** Its own comments, not its children's. */
  comments: Span[];
  text: string;
}

const entities = new Map([
  ['amp', '&'],
  ['lt', '<'],
  ['gt', '>'],
  ['quot', '"'],
  ['apos', "'"],
]);

export function expandEntities(text: string): string {
  return text.replace(/&(\w+|#x?[\da-fA-F]+);/g, (whole, name: string) => {
    if (!name.startsWith('#')) {
      return entities.get(name) ?? whole;
    }
    const code = Number(`0${name.slice(1)}`);
    return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    children.push(child);
  }
  return children;
}

function readAttribute(text: string, node: SyntaxNode): Attribute {
  const name = node.firstChild ?? node;
  const value = node.lastChild ?? node;
  const inside = { from: value.from + 1, to: value.to - 1 };
  return {
    from: node.from,
    to: node.to,
    name: text.slice(name.from, name.to).toLowerCase(),
    value: expandEntities(text.slice(inside.from, inside.to)).trim(),
    inside,
  };
}

function textOf(text: string, node: SyntaxNode): string {
  const source = text.slice(node.from, node.to);
  if (node.name === 'Cdata') {
    return source.slice('<![CDATA['.length, -']]>'.length);
  }
  return ['Text', 'EntityReference', 'CharacterReference'].includes(node.name) ? expandEntities(source) : '';
}

function readElement(text: string, node: SyntaxNode): Element {
  const opening = node.firstChild ?? node;
  const closing = node.getChild('CloseTag');
  const name = opening.getChild('TagName') ?? opening;
  const parts = childrenOf(node);
  return {
    from: node.from,
    to: node.to,
    tag: text.slice(name.from, name.to),
    attributes: opening.getChildren('Attribute').map((attribute) => readAttribute(text, attribute)),
    children: node.getChildren('Element').map((child) => readElement(text, child)),
    inside: closing && { from: opening.to, to: closing.from },
    comments: node.getChildren('Comment').map(({ from, to }) => ({ from, to })),
    text: parts
      .map((part) => textOf(text, part))
      .join('')
      .trim(),
  };
}

/**
 * The loader takes an ampersand that starts no entity for itself, and a closing tag in any letter case. The parser
 * takes neither, so it gets a text without them, in which everything keeps its position.
 */
function strictly(text: string): string {
  return text.replace(/&(?!#?\w+;)/g, '+').replace(/<\/?\s*\w+/g, (start) => start.toLowerCase());
}

/** The root element, or null if the text is not XML. */
export function readXml(text: string): Element | null {
  const tree = parser.parse(strictly(text));
  const cursor = tree.cursor();
  do {
    if (cursor.type.isError || cursor.name === 'MismatchedCloseTag' || cursor.name === 'MissingCloseTag') {
      return null;
    }
  } while (cursor.next());
  const root = tree.topNode.getChild('Element');
  return root && readElement(text, root);
}

export function sameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export function childrenNamed(parent: Element, tag: string): Element[] {
  return parent.children.filter((child) => sameName(child.tag, tag));
}

/** All that lies within it, in the file's order. */
export function descendantsOf(parent: Element): Element[] {
  return parent.children.flatMap((child) => [child, ...descendantsOf(child)]);
}

export function attributeOf(element: Element, name: string): Attribute | undefined {
  return element.attributes.find((attribute) => attribute.name === name);
}

export function valueOf(element: Element, name: string): string {
  return attributeOf(element, name)?.value ?? '';
}

/** As the loader spells numbers: also with a decimal comma or a typeset minus. NaN if it is none. */
export function numberOf(element: Element, name: string): number {
  const value = valueOf(element, name);
  return value === '' ? Number.NaN : Number(value.replace('−', '-').replace(',', '.'));
}
