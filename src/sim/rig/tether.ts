/** A carried thing on a taut rope is pulled, not placed, so the rope can win and hold the figure. */
import { add, distance, length, subtract, times, type Point } from '../../maths/point.ts';
import { setVelocity, toWorld, velocityOf } from '../physics/bodies.ts';
import type { Body } from '../physics/body.ts';
import type { Physics } from '../physics/state.ts';
import { EARTH_GRAVITY, FIGURE, TICK } from '../tuning.ts';
import type { Tether } from './locomotion/surroundings.ts';

export const TETHER = {
  /** px from the hands at which the figure can go no farther, and at which it loses hold. */
  slack: 14,
  tears: 150,
  /** Seconds for which it can hang on, so that its cards come to an end. */
  hangs: 4,
} as const;

/** It hauls with this many times its weight: enough to hang by, but not to drag an anvil. */
const STRENGTH = 1.5;
/** Per second: how quickly the thing is brought to the hands. */
const EAGERNESS = 40;

/** Whether a rope is too short for the body to be at a place. */
export const isHeldBack = ({ joints }: Physics, body: Body, place: Point): boolean =>
  joints.some((joint) => {
    const { a, b, onA, onB } = joint;
    if (joint.kind !== 'rope' || (a !== body && b !== body)) return false;
    const [near, far] =
      a === body ? [toWorld(a, onA), toWorld(b, onB)] : [toWorld(b, onB), toWorld(a, onA)];
    return distance(add(near, subtract(place, body.position)), far) > joint.length - 1;
  });

/** For the coming tick. `strain` is the way to the hands, and `along` the figure's velocity. */
export function haul(
  physics: Physics,
  body: Body,
  strain: Point,
  along: Point,
  angle: number,
  scale: number,
): void {
  const change = subtract(add(along, times(strain, EAGERNESS)), velocityOf(body));
  const most = (STRENGTH * FIGURE.mass * scale + body.mass) * (EARTH_GRAVITY / body.mass) * TICK;
  const given = times(change, most / Math.max(most, length(change)));
  setVelocity(physics, body, add(velocityOf(body), given), (angle - body.angle) * EAGERNESS);
}

export function tetherOf(strain: Point): Tether {
  const size = length(strain);
  return { outward: times(strain, size && 1 / size), slack: TETHER.slack - size };
}
