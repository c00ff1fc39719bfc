// A value has many spellings in XML. A new value keeps the old one's for every letter that stays.
import { expandEntities, type Span } from '../../graph/xml';

export interface Change extends Span {
  insert: string;
}

/** One letter of a value, where it is written. */
interface Letter extends Span {
  sign: string;
  /** In a CDATA section, where nothing is escaped. */
  isLiteral: boolean;
}

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };

/** Finding what two texts share takes a table of this many cells. */
const mostCells = 1e6;

/** `quote` is the one that encloses it, if any does. A `>`, a line's end and a tab stay readable. */
export function escaped(value: string, quote = ''): string {
  const special = new RegExp(`[&<${quote}]|(?![\\n\\t])\\p{Cc}|(?<=\\]\\])>`, 'gu');
  return value.replace(special, (sign) => entities[sign] ?? `&#${sign.charCodeAt(0)};`);
}

/** Without comments, and without the space at its ends. */
function lettersOf(source: string, isAttribute: boolean): Letter[] {
  const pieces = isAttribute ? /&#?\w+;|./gsu : /<!--.*?-->|<!\[CDATA\[(.*?)\]\]>|&#?\w+;|./gsu;
  const spelledOut = (text: string, start: number, isLiteral: boolean) =>
    [...text.matchAll(/./gsu)].map(({ 0: sign, index }) => {
      return { sign, from: start + index, to: start + index + sign.length, isLiteral };
    });
  const letters = [...source.matchAll(pieces)].flatMap(({ 0: piece, 1: literal, index }): Letter[] => {
    if (literal !== undefined) {
      return spelledOut(literal, index + '<![CDATA['.length, true);
    }
    if (piece.startsWith('<!--')) {
      return [];
    }
    const sign = expandEntities(piece);
    return sign === piece
      ? spelledOut(piece, index, false)
      : [{ sign, from: index, to: index + piece.length, isLiteral: false }];
  });
  const isInk = ({ sign }: Letter) => sign.trim() !== '';
  return letters.slice(Math.max(0, letters.findIndex(isInk)), letters.findLastIndex(isInk) + 1);
}

/** For each of `now`, the index of the one of `before` that it is, or -1 if it is new. */
function origins(before: string[], now: string[]): number[] {
  const found = now.map(() => -1);
  let [start, endBefore, endNow] = [0, before.length, now.length];
  for (; start < endBefore && start < endNow && before[start] === now[start]; ++start) {
    found[start] = start;
  }
  while (start < endBefore && start < endNow && before[endBefore - 1] === now[endNow - 1]) {
    found[--endNow] = --endBefore;
  }
  const [rows, columns] = [endBefore - start, endNow - start];
  if (rows * columns > mostCells) {
    return found;
  }
  const isSame = (row: number, column: number) => before[start + row] === now[start + column];
  const shared = Array.from({ length: rows + 1 }, () => new Uint32Array(columns + 1));
  for (let row = rows - 1; row >= 0; --row) {
    for (let column = columns - 1; column >= 0; --column) {
      shared[row][column] = isSame(row, column)
        ? shared[row + 1][column + 1] + 1
        : Math.max(shared[row + 1][column], shared[row][column + 1]);
    }
  }
  for (let row = 0, column = 0; row < rows && column < columns;) {
    if (isSame(row, column)) {
      found[start + column++] = start + row++;
    } else if (shared[row + 1][column] >= shared[row][column + 1]) {
      ++row;
    } else {
      ++column;
    }
  }
  return found;
}

/**
 * The changes that make a span say `value`: that of an attribute in `quote`s, or else an element's text. Null if the
 * old and the new letters would run together into something else, such as an entity.
 */
export function respell(text: string, span: Span, value: string, quote = ''): Change[] | null {
  const source = text.slice(span.from, span.to);
  const letters = lettersOf(source, quote !== '');
  const signs = [...value];
  const found = origins(
    letters.map(({ sign }) => sign),
    signs,
  );
  const kept = new Set(found);
  const changes: Change[] = letters.flatMap(({ from, to }, index) => (kept.has(index) ? [] : { from, to, insert: '' }));
  let previous: Letter | undefined;
  signs.forEach((sign, index) => {
    if (found[index] >= 0) {
      previous = letters[found[index]];
    } else {
      const at = previous?.to ?? letters.at(0)?.from ?? 0;
      changes.push({ from: at, to: at, insert: (previous ?? letters.at(0))?.isLiteral ? sign : escaped(sign, quote) });
    }
  });
  changes.sort((one, other) => one.from - other.from || one.to - other.to);

  const result =
    changes.map(({ from, insert }, index) => source.slice(changes[index - 1]?.to ?? 0, from) + insert).join('') +
    source.slice(changes.at(-1)?.to ?? 0);
  const said = lettersOf(result, quote !== '').map(({ sign }) => sign);
  const endsOf = (some: string) => some.split(']]>').length;
  return said.join('') === value.trim() && endsOf(result) === endsOf(source)
    ? changes.map(({ from, to, insert }) => ({ from: span.from + from, to: span.from + to, insert }))
    : null;
}
