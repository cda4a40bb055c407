import type { Point } from '../../../maths/point.ts';

/** A foot on its way from one place on the ground to the next. */
export interface Swing {
  readonly from: Point;
  to: Point;
  /** From 0 to 1. */
  progress: number;
  /** The progress made in a tick, for a step that keeps no beat. */
  rate?: number;
}

export interface Foot {
  at: Point;
  /** It bears weight, and stays where it is. */
  planted: boolean;
  swing?: Swing;
  /** The shoe's turn, in radians clockwise. */
  tilt: number;
}
