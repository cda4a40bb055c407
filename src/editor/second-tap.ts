import { distance, type Point } from '../maths/point.ts';

export const SECOND_TAP = { withinMs: 400, withinPx: 32 } as const;

interface Tap {
  /** On the screen. */
  readonly at: Point;
  readonly time: number;
}

/** Whether a tap is only the second half of a double tap. */
export const isSecondTap = (first: Tap | undefined, second: Tap): boolean =>
  first !== undefined &&
  second.time - first.time < SECOND_TAP.withinMs &&
  distance(first.at, second.at) <= SECOND_TAP.withinPx;
