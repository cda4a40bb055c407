import { clamp } from './number.ts';

/** From 0 to 1, starting and ending at rest. Shares outside that range count as its ends. */
export function smooth(share: number): number {
  const t = clamp(share, 0, 1);
  return t * t * (3 - 2 * t);
}

/** From 0 up to 1 at the middle, and back. */
export function arch(share: number): number {
  const t = clamp(share, 0, 1);
  return 4 * t * (1 - t);
}

/** Moves toward a goal by no more than `step`. */
export const approach = (value: number, goal: number, step: number): number =>
  Math.abs(goal - value) <= step ? goal : value + Math.sign(goal - value) * step;
