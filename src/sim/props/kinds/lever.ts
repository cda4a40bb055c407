/**
 * What a blow on a see-saw throws, by the lever's own arithmetic. A heavy weight slams the beam over
 * within a tick or two, and what the contacts make of that depends on the substep in which it lands.
 */
import { rotate, times, type Point } from '../../../maths/point.ts';
import type { Id } from '../../../scene/types.ts';
import { PHYSICS } from '../../tuning.ts';

/** Something on the beam. */
export interface Weight {
  readonly id: Id;
  readonly mass: number;
  /** From the pivot, as if the beam had not tipped. */
  readonly seat: Point;
  /** px to the right of the pivot. */
  readonly arm: number;
  /** px/s at which it has just come down on the beam; else 0. */
  readonly speed: number;
}

/** The beam on its way over. Angles are clockwise. */
export interface Tipping {
  /** Its angle and its rad/s just after the blow. */
  readonly from: number;
  readonly spin: number;
  /** rad/s², from the weights on it. */
  readonly gain: number;
  readonly weights: readonly Weight[];
}

export interface Lever {
  /** As the last tick left them. */
  readonly angle: number;
  readonly spin: number;
  readonly loads: readonly Weight[];
  readonly riders: number;
  readonly tipping?: Tipping;
}

const sum = (weights: readonly Weight[], of: (weight: Weight) => number): number =>
  weights.reduce((total, weight) => total + of(weight), 0);

export const inertiaOf = (weights: readonly Weight[]): number =>
  sum(weights, ({ mass, arm }) => mass * arm * arm);

export const momentOf = (weights: readonly Weight[]): number =>
  sum(weights, ({ mass, arm }) => mass * arm);

/** The angular momentum that they bring. */
export const blowOf = (weights: readonly Weight[]): number =>
  sum(weights, ({ mass, arm, speed }) => mass * arm * speed);

/** Nothing bounces: the beam and all on it go on as one. */
export function tippingOf(
  beam: { angle: number; spin: number; inertia: number },
  weights: readonly Weight[],
  gravity: number,
): Tipping {
  const inertia = beam.inertia + inertiaOf(weights);
  return {
    from: beam.angle,
    spin: beam.spin + blowOf(weights) / inertia,
    gain: (momentOf(weights) * gravity) / inertia,
    weights,
  };
}

/** rad/s, either way, when it gets to an angle; 0 if it never would. */
export const paceAt = ({ from, spin, gain }: Tipping, angle: number): number =>
  Math.sqrt(Math.max(0, spin * spin + 2 * gain * (angle - from)));

/** Leaves room under the top speed for making up lost height. */
const FASTEST = 0.95 * PHYSICS.topSpeed;

/** The velocity that peaks as high as a throw at `speed` would have from `below` px higher up. */
export function throwOf(speed: number, lean: number, below: number, gravity: number): Point {
  const { x, y } = times(rotate({ x: 0, y: -1 }, lean), Math.min(speed, FASTEST));
  return { x, y: Math.sign(y) * Math.sqrt(Math.max(0, y * y + 2 * gravity * below)) };
}
