/** How fast a finger is going, from where it has lately been. */
import { ORIGIN, subtract, times, type Point } from '../../maths/point.ts';
import { TICK } from '../tuning.ts';

/** Oldest first, and at most one for a tick. */
export type Trail = readonly { readonly tick: number; readonly at: Point }[];

/** Ticks: over which its speed is taken, and without a move after which it has stopped. */
const [SPAN, STOPPED] = [4, 5];

export function extended(trail: Trail, tick: number, at: Point): Trail {
  const earlier = trail.filter((place) => place.tick < tick);
  const first = earlier.findLastIndex((place) => place.tick <= tick - SPAN);
  // A finger that has rested sets out now, and not when it came to rest.
  const kept = earlier
    .slice(Math.max(0, first))
    .map((place) => ({ ...place, tick: Math.max(place.tick, tick - SPAN - STOPPED) }));
  const last = kept.at(-1);
  const hasRested = last !== undefined && tick - last.tick > SPAN + STOPPED - 1;
  return [...(hasRested ? [{ ...last, tick: tick - 2 }] : kept), { tick, at }];
}

/** px/s. */
export function speedAlong(trail: Trail, tick: number): Point {
  const [first, last] = [trail[0], trail.at(-1)];
  if (!first || !last || first === last || tick - last.tick > STOPPED) return ORIGIN;
  return times(subtract(last.at, first.at), 1 / ((last.tick - first.tick) * TICK));
}
