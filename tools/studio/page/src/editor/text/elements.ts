// The smallest changes to an XML text that do each job. None of them touches a comment.
import { attributeOf, type Element, type Span } from '../../graph/xml';
import { escaped, respell, type Change } from './spelling';

export { escaped, type Change };

function insertion(at: number, insert: string): Change {
  return { from: at, to: at, insert };
}

function lineBefore(text: string, at: number): string {
  return text.slice(text.lastIndexOf('\n', at - 1) + 1, at);
}

function startsLine(text: string, at: number): boolean {
  return lineBefore(text, at).trim() === '';
}

export function indentAt(text: string, at: number): string {
  return /^[ \t]*/.exec(lineBefore(text, at))?.[0] ?? '';
}

export function indentStep(text: string): string {
  return /^([ \t]+)<\w/m.exec(text)?.[1] ?? '  ';
}

function spaceStart(text: string, at: number): number {
  return text.slice(0, at).trimEnd().length;
}

/** An empty value removes the attribute. */
export function setAttribute(text: string, element: Element, name: string, value: string): Change[] {
  const attribute = attributeOf(element, name);
  if ((attribute?.value ?? '') === value) {
    return [];
  }
  if (!attribute) {
    const last = name === 'name' ? undefined : element.attributes.at(-1);
    const end = last?.to ?? element.from + 1 + element.tag.length;
    return [insertion(end, ` ${name}="${escaped(value, '"')}"`)];
  }
  if (value === '') {
    return [{ from: spaceStart(text, attribute.from), to: attribute.to, insert: '' }];
  }
  const quote = text[attribute.inside.to];
  return respell(text, attribute.inside, value, quote) ?? [{ ...attribute.inside, insert: escaped(value, quote) }];
}

export function setTag(text: string, element: Element, tag: string): Change[] {
  const closing = element.inside ? [element.inside.to + text.slice(element.inside.to).search(/\w/)] : [];
  return [element.from + 1, ...closing].map((from) => ({ from, to: from + element.tag.length, insert: tag }));
}

function commentsWithin(element: Element): Span[] {
  return [...element.comments, ...element.children.flatMap(commentsWithin)].sort((one, other) => one.from - other.from);
}

function commentTexts(text: string, element: Element): string[] {
  return commentsWithin(element).map(({ from, to }) => text.slice(from, to));
}

/** `content` is XML. */
function fill(text: string, element: Element, content: string): Change {
  return element.inside
    ? { ...element.inside, insert: content }
    : { from: spaceStart(text, element.to - 2), to: element.to, insert: `>${content}</${element.tag}>` };
}

export function setText(text: string, element: Element, value: string): Change[] {
  const changes = element.inside && element.children.length === 0 ? respell(text, element.inside, value) : null;
  return changes ?? [fill(text, element, [escaped(value), ...commentTexts(text, element)].join(' '))];
}

/** If it has lines to itself, they go too. */
function cut(text: string, { from, to }: Span): Change {
  return startsLine(text, from) && /^[ \t]*\n/.test(text.slice(to))
    ? { from: from - lineBefore(text, from).length, to: text.indexOf('\n', to) + 1, insert: '' }
    : { from, to, insert: '' };
}

/** The comments within it are left in its place. */
export function remove(text: string, element: Element): Change[] {
  const kept = commentTexts(text, element).join(`\n${indentAt(text, element.from)}`);
  return [kept === '' ? cut(text, element) : { from: element.from, to: element.to, insert: kept }];
}

/** A child with the comments that are about it: those on the lines above, and one that follows on its own line. */
export function withComments(text: string, parent: Element, child: Element): Span {
  let { from, to } = child;
  for (const comment of parent.comments.slice().reverse()) {
    if (comment.to <= from && /^\s*$/.test(text.slice(comment.to, from)) && startsLine(text, comment.from)) {
      from = comment.from;
    } else if (comment.from >= child.to && /^[ \t]*$/.test(text.slice(child.to, comment.from))) {
      to = comment.to;
    }
  }
  return { from, to };
}

/** Two of the elements within `ancestor` change places. */
export function swap(text: string, ancestor: Element, one: Element, other: Element): Change[] {
  const spanOf = (child: Element) => withComments(text, parentOf(ancestor, child), child);
  const [first, second] = [spanOf(one), spanOf(other)];
  return [
    { ...first, insert: text.slice(second.from, second.to) },
    { ...second, insert: text.slice(first.from, first.to) },
  ];
}

function parentOf(ancestor: Element, element: Element): Element {
  const nearer = ancestor.children.find(({ from, to }) => from < element.from && element.to < to);
  return nearer ? parentOf(nearer, element) : ancestor;
}

/** Adds lines of XML after the child `after`, or else before all children, indented like their neighbours. */
export function insertChild(text: string, parent: Element, after: Element | undefined, lines: string[]): Change[] {
  const neighbour = after ?? parent.children.at(0);
  if (!neighbour) {
    const indent = `\n${indentAt(text, parent.from)}`;
    const content = parent.inside ? text.slice(parent.inside.from, parent.inside.to).trimEnd() : '';
    return [fill(text, parent, [content, ...lines].join(indent + indentStep(text)) + indent)];
  }
  const { from, to } = withComments(text, parent, neighbour);
  const gap = startsLine(text, from) ? `\n${indentAt(text, from)}` : '';
  const added = lines.map((line) => (gap === '' ? line.trim() : line)).join(gap);
  return [after ? insertion(to, gap + added) : insertion(from, added + gap)];
}

/**
 * An element within `root` moves to another place, with its comments, and is indented to fit. `index` counts the
 * parent's children as they are now.
 */
export function reparent(text: string, root: Element, element: Element, parent: Element, index?: number): Change[] {
  const span = withComments(text, parentOf(root, element), element);
  const previous = parent.children.slice(0, index).at(-1);
  const neighbour = previous ?? parent.children.at(0);
  const before = indentAt(text, span.from);
  const after = neighbour ? indentAt(text, neighbour.from) : indentAt(text, parent.from) + indentStep(text);
  const moved = text.slice(span.from, span.to).replace(new RegExp(`\\n${before}(?!\\n)`, 'g'), `\n${after}`);
  return [cut(text, span), ...insertChild(text, parent, previous, [moved])];
}
