/** A thing in free flight. Nothing here needs the physics, so the editor can draw an arc without it. */
import { distance, type Point } from '../../maths/point.ts';
import { PHYSICS, TICK } from '../tuning.ts';

export interface Missile {
  readonly from: Point;
  readonly mass: number;
  /** px from its centre to its farthest corner. */
  readonly radius: number;
  /** px/s² downward, for this thing. */
  readonly gravity: number;
  /** The share of its speed that the air takes in a tick. */
  readonly drag: number;
}

/** Seconds. */
const LONGEST_FLIGHT = 6;

/** For each tick: how far it has gone for each px/s that it started with, and how far it has sunk. */
function* progressOf({ gravity, drag }: Missile, ticks: number) {
  const [step, kept] = [TICK / PHYSICS.substeps, 1 - drag / PHYSICS.substeps];
  let [share, carried, fall, sunk] = [1, 0, 0, 0];
  for (let substep = 1; substep <= ticks * PHYSICS.substeps; substep++) {
    share *= kept;
    fall = (fall + gravity * step) * kept;
    carried += share * step;
    sunk += fall * step;
    if (substep % PHYSICS.substeps === 0) yield { carried, sunk };
  }
}

/** The ticks of a low arc to a place, or of one that takes `lob` times as long. */
export function ticksToReach({ from, gravity }: Missile, target: Point, lob = 1): number {
  const seconds = 0.8 * Math.sqrt((2 * distance(from, target)) / Math.max(gravity, 300));
  return Math.ceil(Math.min(LONGEST_FLIGHT, Math.max(0.2, seconds) * lob) / TICK);
}

export function velocityToReach(
  missile: Missile,
  target: Point,
  ticks = ticksToReach(missile, target),
): Point {
  const { carried, sunk } = [...progressOf(missile, ticks)].at(-1) ?? { carried: 1, sunk: 0 };
  return {
    x: (target.x - missile.from.x) / carried,
    y: (target.y - missile.from.y - sunk) / carried,
  };
}

/** Where it is at the start, and after each tick. */
export function pathOf(missile: Missile, velocity: Point, ticks: number): Point[] {
  const { x, y } = missile.from;
  const places = Array.from(progressOf(missile, ticks), ({ carried, sunk }) => ({
    x: x + velocity.x * carried,
    y: y + velocity.y * carried + sunk,
  }));
  return [missile.from, ...places];
}
