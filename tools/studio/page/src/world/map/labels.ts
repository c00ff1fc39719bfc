// Words on the map. Each is left out if it would cover one that came before.

import { clamp } from '../../format';
import { ink, paper } from './colours';
import { fill, type Point, type Sheet } from './sheet';

const lineHeight = 15;
const widestBubble = 190;
const mostLines = 4;
const longestName = 28;

function shortened(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text;
}

export class Labels {
  private readonly context: CanvasRenderingContext2D;
  private readonly taken: DOMRect[] = [];

  constructor(
    private readonly sheet: Sheet,
    private readonly family: string,
  ) {
    this.context = sheet.context;
    this.context.textBaseline = 'middle';
  }

  /** Centred on the point, whatever lies there. */
  outlined(text: string, x: number, y: number, colour: string): void {
    const left = x - this.measure(text, 600) / 2;
    this.context.strokeStyle = '#11141ab0';
    this.context.lineWidth = 3;
    this.context.strokeText(text, left, y);
    this.write(text, left, y, colour);
  }

  /** One dark character, on a badge. */
  sign(text: string, [x, y]: Point): void {
    this.context.font = `700 9px ${this.family}`;
    this.write(text, x - this.context.measureText(text).width / 2, y + 0.5, ink);
  }

  /** Keeps later words off that square. */
  reserve([x, y]: Point, reach: number): void {
    this.taken.push(new DOMRect(x - reach, y - reach, 2 * reach, 2 * reach));
  }

  place(name: string, [x, y]: Point): void {
    const text = shortened(name, longestName);
    const box = this.claim(x, y - 22, this.measure(text, 600), lineHeight);
    if (box) {
      this.outlined(text, box.x + box.width / 2, box.y + lineHeight / 2, '#e9e6d8');
    }
  }

  /** Under the point, or a line or two lower. */
  below(text: string, [x, y]: Point, colour: string): void {
    const width = this.measure(text, 600);
    for (const drop of [0, 20, 40]) {
      const box = this.claim(x, y + drop, width, lineHeight);
      if (box) {
        return this.outlined(text, box.x + width / 2, box.y + lineHeight / 2, colour);
      }
    }
  }

  /** That far above the point, or else below it. */
  tag(name: string, state: string, [x, y]: Point, gap: number, isSelected: boolean): void {
    const [first, second] = [shortened(name, longestName), state && `  ${shortened(state, longestName)}`];
    const firstWidth = this.measure(first, 500);
    const width = firstWidth + this.measure(second, 500) + 12;
    const box = this.claim(x, y - gap - 18, width, 18) ?? this.claim(x, y + gap + 6, width, 18);
    if (box) {
      this.plate(box, isSelected ? paper : '#11141ad0');
      this.write(first, box.x + 6, box.y + 9.5, isSelected ? ink : paper);
      this.write(second, box.x + 6 + firstWidth, box.y + 9.5, isSelected ? '#3c56b0' : '#a6aebd');
    }
  }

  /** Its tail ends at the point. Gives whether there was room. */
  bubble(text: string, [x, y]: Point): boolean {
    const lines = this.wrapped(text);
    const height = lines.length * lineHeight + 10;
    const box = this.claim(x, y - height - 6, Math.max(...lines.map((line) => this.measure(line, 400))) + 16, height);
    if (box) {
      this.plate(box, paper);
      this.context.beginPath();
      this.context.moveTo(x - 5, box.bottom - 1);
      this.context.lineTo(x, y);
      this.context.lineTo(x + 5, box.bottom - 1);
      this.context.fill();
      lines.forEach((line, row) => this.write(line, box.x + 8, box.y + 13 + row * lineHeight, ink));
    }
    return box !== null;
  }

  private wrapped(text: string): string[] {
    const lines: string[] = [];
    for (const word of text.trim().split(/\s+/, 60)) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.measure(longer, 400) <= widestBubble) {
        lines[lines.length - 1] = longer;
      } else {
        lines.push(shortened(word, 2 * longestName));
      }
    }
    return lines.length > mostLines ? [...lines.slice(0, mostLines - 1), `${lines[mostLines - 1]}…`] : lines;
  }

  private claim(middle: number, top: number, width: number, height: number): DOMRect | null {
    const left = clamp(middle - width / 2, 2, this.sheet.camera.width - width - 2);
    const box = new DOMRect(left, top, width, height);
    const overlaps = (other: DOMRect) =>
      box.left < other.right && other.left < box.right && box.top < other.bottom && other.top < box.bottom;
    if (this.taken.some(overlaps)) {
      return null;
    }
    this.taken.push(box);
    return box;
  }

  /** It leaves that font set. */
  private measure(text: string, weight: number): number {
    this.context.font = `${weight} 11px ${this.family}`;
    return this.context.measureText(text).width;
  }

  private plate({ x, y, width, height }: DOMRect, colour: string): void {
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, 5);
    fill(this.context, colour);
  }

  private write(text: string, x: number, y: number, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fillText(text, x, y);
  }
}
