/** How fast a finger is going, from where it has lately been. */
import { ORIGIN, subtract, times, type Point } from '../../maths/point.ts';
import { TICK } from '../tuning.ts';

/** Oldest first, and at most one for a tick. */
export type Trail = readonly { readonly tick: number; readonly at: Point }[];

/** Ticks: over which its speed is taken, and without a move after which it has stopped. */
const [SPAN, STOPPED] = [4, 5];

/** An older place is kept only until there are two of late, so a rest before a flick does not slow it. */
export function extended(trail: Trail, tick: number, at: Point): Trail {
  const earlier = trail.filter((place) => place.tick < tick);
  const recent = earlier.filter((place) => place.tick >= tick - SPAN);
  return [...(recent.length > 0 ? recent : earlier.slice(-1)), { tick, at }];
}

/** px/s. */
export function speedAlong(trail: Trail, tick: number): Point {
  const [first, last] = [trail[0], trail.at(-1)];
  if (!first || !last || first === last || tick - last.tick > STOPPED) return ORIGIN;
  return times(subtract(last.at, first.at), 1 / ((last.tick - first.tick) * TICK));
}
