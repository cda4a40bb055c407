import { mix } from '../maths/number.ts';
import { COLOURS } from '../theme/tokens.ts';

export const { ink: INK, white: WHITE } = COLOURS;

const channels = (colour: string): number[] =>
  [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));

const hexOf = (values: readonly number[]): string =>
  `#${values.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;

export function blend(from: string, to: string, share: number): string {
  const target = channels(to);
  return hexOf(channels(from).map((value, index) => mix(value, target[index] ?? 0, share)));
}

/** Shadows lean to plum, which keeps yellows and skin warm where black would muddy them. */
export const darker = (colour: string, share: number): string => blend(colour, '#2e1236', share);
export const lighter = (colour: string, share: number): string => blend(colour, WHITE, share);

const edges = new Set<string>();

/** Deeper and richer, as if painted twice over, so that a pale colour's outline is not grey. */
export function edgeOf(colour: string): string {
  const edge = blend(hexOf(channels(colour).map((value) => 190 * (value / 255) ** 1.8)), INK, 0.3);
  edges.add(edge);
  return edge;
}

/** Whether `edgeOf` gave it. A page to colour in inks these, and leaves the rest white. */
export const isEdge = (colour: string): boolean => edges.has(colour);

export const sheer = (colour: string, alpha: number): string =>
  `rgba(${channels(colour).join(',')},${alpha})`;

export function isDark(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue < 70;
}
