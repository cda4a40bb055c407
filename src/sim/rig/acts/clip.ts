import { smooth } from '../../../maths/easing.ts';
import { sin } from '../../../maths/exact.ts';
import { blendInto, type Stance } from '../stance.ts';

/** A stance, and the ticks that it takes to get there from the one before. */
export type Key<Shape = Stance> = readonly [ticks: number, stance: Partial<Shape>];

export const ticksOf = (keys: readonly Key<object>[]): number =>
  keys.reduce((sum, [ticks]) => sum + ticks, 0);

/** The stance so many ticks along. Whatever a key leaves out stays as it was. */
export function stanceAt<Shape extends Record<keyof Shape, number>>(
  from: Shape,
  keys: readonly Key<NoInfer<Shape>>[],
  tick: number,
): Shape {
  const stance = { ...from };
  let left = tick;
  for (const [ticks, key] of keys) {
    blendInto(stance, key, left >= ticks ? 1 : smooth(left / ticks));
    left -= ticks;
  }
  return stance;
}

/** So many times a second, between -1 and 1. */
export const beat = (seconds: number, perSecond: number): number =>
  sin(2 * Math.PI * seconds * perSecond);
