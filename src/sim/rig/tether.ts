/** A carried thing on a taut rope is pulled, not placed, so the rope can win and hold the figure. */
import { add, dot, length, subtract, times, type Point } from '../../maths/point.ts';
import { setVelocity, toWorld, velocityOf } from '../physics/bodies.ts';
import type { Body } from '../physics/body.ts';
import type { Physics } from '../physics/state.ts';
import { EARTH_GRAVITY, FIGURE, MACHINES, TICK } from '../tuning.ts';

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

/** px by which a spring can be stretched before it holds a figure back as a rope does. */
const STRETCH = (STRENGTH * FIGURE.mass * EARTH_GRAVITY) / MACHINES.stiffness;

interface Haul {
  readonly outward: Point;
  /** The way and the radians from the thing to the hands, and the figure's velocity. */
  readonly toHands: Point;
  readonly turn: number;
  readonly along: Point;
  readonly scale: number;
}

/** The way along a rope that is too short for the body to be at a place, if there is one. */
export function tautWayOf({ joints }: Physics, body: Body, place: Point): Point | undefined {
  for (const joint of joints) {
    const { a, b, onA, onB } = joint;
    if ((joint.kind !== 'rope' && joint.kind !== 'spring') || (a !== body && b !== body)) continue;
    const longest = joint.kind === 'rope' ? Math.max(0, joint.length - 1) : joint.length + STRETCH;
    const span = times(subtract(toWorld(a, onA), toWorld(b, onB)), a === body ? 1 : -1);
    const wanted = add(span, subtract(place, body.position));
    if (length(wanted) > longest) return times(wanted, 1 / length(wanted));
  }
  return undefined;
}

/** Sends it to the hands for the coming tick: freely across the rope, and along it by strength. */
export function haul(physics: Physics, body: Body, { outward, toHands, along, turn, scale }: Haul) {
  const wanted = add(along, times(toHands, EAGERNESS));
  const pull = dot(subtract(wanted, velocityOf(body)), outward);
  const most = (STRENGTH * FIGURE.mass * scale + body.mass) * (EARTH_GRAVITY / body.mass) * TICK;
  const lacking = times(outward, Math.max(0, pull - most));
  setVelocity(physics, body, subtract(wanted, lacking), turn * EAGERNESS);
}
