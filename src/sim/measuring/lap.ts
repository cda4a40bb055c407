/** One stretch of a thing's motion: from when it sets off until it finishes. Times are in ticks. */
import { distance, type Point } from '../../maths/point.ts';
import { PX_PER_METRE } from '../../scene/measuring/instruments.ts';
import type { Ending, Reading } from '../../scene/measuring/timings.ts';
import type { Id } from '../../scene/types.ts';
import { TICK } from '../tuning.ts';

export interface Lap {
  readonly from: Point;
  readonly since: number;
  to: Point;
  until: number;
  top: number;
  bottom: number;
  /** px: the farthest that it has been from where it set off. */
  reach: number;
}

/** px. A thing that goes no farther may only be settling on the ground, from where the grid left it. */
export const SETTLING = 40;

export const lapFrom = (from: Point, since: number): Lap => ({
  ...{ from, since, to: from, until: since },
  ...{ top: from.y, bottom: from.y, reach: 0 },
});

export function extend(lap: Lap, to: Point, until: number): void {
  Object.assign(lap, { to, until });
  lap.top = Math.min(lap.top, to.y);
  lap.bottom = Math.max(lap.bottom, to.y);
  lap.reach = Math.max(lap.reach, distance(lap.from, to));
}

/** px. No more than this is the solver's give. */
const UNSEEN = 1;

export function readingOf(id: Id, lap?: Lap, end?: { ending: Ending; endTick: number }): Reading {
  if (!lap || lap.reach < UNSEEN) return { id, far: 0, high: 0, seconds: 0, ...end };
  const far = Math.abs(lap.to.x - lap.from.x) / PX_PER_METRE;
  const high = (lap.bottom - lap.top) / PX_PER_METRE;
  return { id, far, high, seconds: (lap.until - lap.since) * TICK, ...end };
}
