/** Reads what a wobbly finger means: where it is heading, whether it has come to rest, and its strokes. */
import { mix } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import { ticksIn } from '../tuning.ts';

/** The share of the way to the finger that its steadied place goes in a tick. */
const STEADYING = 0.13;
/** px that the steadied place must go for the finger to count as moving. */
const STIR = 11;
const RESTS_AFTER = ticksIn(0.45);
/** A flick rises this many px within this many ticks, and by this share of its way across. */
const FLICK = { rise: 120, ticks: 9, steepness: 0.45 };
/** px in three ticks: it is still on its way up. */
const RISING = 30;
const PULL_DOWN = { drop: 110, ticks: 30 };

export interface Finger {
  /** Where it was on each of the last ticks, the newest last. */
  trail: Point[];
  at: Point;
  isDown: boolean;
  /** Its place without the tremor. */
  steady: Point;
  /** The x at which it last counted as moving, and the ticks since. */
  stirredAt: number;
  stillFor: number;
}

export interface Flick {
  readonly from: Point;
  readonly to: Point;
  /** It left the glass, so it points on past its end. */
  readonly isLoosed: boolean;
}

/** The px by which the ground rises between two places. A finger that follows a hill is no flick. */
type Climb = (from: Point, to: Point) => number;

export const fingerAt = (at: Point): Finger => ({
  trail: [],
  at,
  isDown: true,
  steady: at,
  stirredAt: at.x,
  stillFor: 0,
});

export const isResting = ({ isDown, stillFor }: Finger): boolean =>
  !isDown || stillFor >= RESTS_AFTER;

function isRising({ trail, at, isDown }: Finger): boolean {
  const from = trail.at(-4) ?? trail[0] ?? at;
  const rise = from.y - at.y;
  return isDown && rise > RISING && rise > Math.abs(at.x - from.x) * FLICK.steepness;
}

/** Once a tick, after its inputs. */
export function track(finger: Finger): void {
  const { at, steady } = finger;
  finger.trail = [...finger.trail.slice(-PULL_DOWN.ticks), at];
  // The sideways part of a flick is no reason to walk.
  if (!isRising(finger))
    finger.steady = { x: mix(steady.x, at.x, STEADYING), y: mix(steady.y, at.y, STEADYING) };
  if (Math.abs(finger.steady.x - finger.stirredAt) < STIR) finger.stillFor++;
  else [finger.stirredAt, finger.stillFor] = [finger.steady.x, 0];
}

/** A flick that has just ended. It is told once. */
export function takeFlick(finger: Finger, climb: Climb): Flick | undefined {
  const { trail, at: to, isDown } = finger;
  if (isRising(finger)) return undefined;
  const start = trail.findLast((from, index) => {
    const end = trail[Math.min(index + FLICK.ticks, trail.length - 1)] ?? to;
    const least = Math.max(FLICK.rise, Math.abs(end.x - from.x) * FLICK.steepness);
    return from.y - end.y >= least && from.y - end.y - Math.max(0, climb(from, end)) >= least;
  });
  if (!start) return undefined;
  finger.trail = [];
  finger.steady = to;
  return { from: start, to, isLoosed: !isDown };
}

/** Whether it has just been drawn down to this level. It is told once. */
export function takePullDown(finger: Finger, level: number): boolean {
  const { trail, at } = finger;
  const isPulled = (from: Point) =>
    at.y - from.y >= Math.max(PULL_DOWN.drop, 1.5 * Math.abs(at.x - from.x));
  if (at.y < level || !trail.some(isPulled)) return false;
  finger.trail = [];
  return true;
}
