const wholes = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** Three digits, but a whole part is never rounded. */
export function figure(value: number): string {
  return (Math.abs(value) >= 100 ? wholes : threeDigits).format(value);
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}

function scaled(value: number, base: number, units: string[]): string {
  const power = Math.min(Math.floor(Math.log(Math.max(value, 1)) / Math.log(base) + 1e-9), units.length - 1);
  return `${figure(value / base ** power)} ${units[power]}`;
}

export const duration = (nanoseconds: number) => scaled(nanoseconds, 1000, ['ns', 'µs', 'ms', 's']);

export const memory = (bytes: number) => scaled(bytes, 1024, ['B', 'KiB', 'MiB']);

/** Game time, such as 2:05.3. */
export function clock(tick: number, tickRate: number): string {
  const tenths = Math.floor((10 * tick) / tickRate);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

export const clamp = (value: number, lowest: number, highest: number) => Math.min(Math.max(value, lowest), highest);
