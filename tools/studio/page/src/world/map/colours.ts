export type Rgb = readonly [number, number, number];

export const backdrop = '#0c0e12';
export const ink = '#11141a';
export const paper = '#f7f5ee';
export const accent = '#a9bfff';
export const relationColours = { enemy: '#ff7575', ally: '#55d19a', neutral: '#d5dae3' };

/** For a short list of things that have no colour of their own, such as statuses. */
const palette = ['#f2b955', '#c792ea', '#5fd0e0', '#ff8fb1', '#ff8a30', '#9aa7ff', '#d5dae3'];
export const colourNumber = (index: number) => palette[index % palette.length];

export function rgbOf(hex: string): Rgb {
  const bits = parseInt(hex.slice(1), 16);
  return [(bits >> 16) & 255, (bits >> 8) & 255, bits & 255];
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (index: number) => from[index] + (to[index] - from[index]) * share;
  return [channel(0), channel(1), channel(2)];
}

export const cssOf = (colour: Rgb, alpha = 1) => `rgb(${colour.join(' ')} / ${alpha})`;

/** As ImageData holds it, read through a Uint32Array. */
export function pixelOf(red: number, green: number, blue: number, alpha = 255): number {
  return (alpha << 24) | (blue << 16) | (green << 8) | red;
}
