/** The pose in which a figure goes limp. */
import { unwind } from '../../../maths/angle.ts';
import { mix } from '../../../maths/number.ts';
import { add, ORIGIN, subtract, times } from '../../../maths/point.ts';
import type { Facing } from '../../../scene/body.ts';
import type { Joints } from '../../frame.ts';
import type { LocomotionState } from '../locomotion/state.ts';
import { anglesOf, angleTo, jointsBy, jointsFrom, type Proportions } from '../skeleton.ts';
import { mirrorOf } from '../stance.ts';

type Lying = Proportions & { readonly crumple?: Crumple; readonly age: number };

export interface Falling extends Proportions {
  readonly joints: Joints;
  /** Those of the tick before. */
  readonly before: Joints;
  readonly facing: Facing;
}

/** So many times as wide, about the middle of the spine. */
export function widened(joints: Joints, by: number): Joints {
  const middle = (joints.hip.x + joints.neck.x) / 2;
  return jointsBy((name) => ({ x: middle + (joints[name].x - middle) * by, y: joints[name].y }));
}

/** In a turn a broad figure is seen edge on. It goes limp at its full width. */
export function fallingOf(state: LocomotionState, before: Joints): Falling {
  const { joints, scale, skeleton, breadth } = state;
  const { plan, isUsual } = skeleton;
  const facing = plan === 'two_legs' ? state.facing : breadth < 0 ? 'left' : 'right';
  const body = { facing, scale, skeleton, breadth: mirrorOf(facing) };
  if (isUsual || plan === 'no_legs') return { ...body, joints, before };
  const whole = (seen: Joints) =>
    plan === 'four_legs'
      ? widened(seen, 1 / Math.abs(breadth))
      : jointsFrom(seen.hip, anglesOf(seen, state), body);
  const now = whole(joints);
  // A turn is no momentum.
  return { ...body, joints: now, before: breadth === body.breadth ? whole(before) : now };
}

/** How it was still squashed or turned as it went limp. That is only seen, and soon wears off. */
export interface Crumple {
  readonly offsets: Joints;
  readonly breadth: number;
}

const UNCRUMPLES_IN = 14;

export function crumpleOf({ joints, breadth }: LocomotionState, limp: Joints): Crumple {
  return { breadth, offsets: jointsBy((name) => subtract(joints[name], limp[name])) };
}

export function asSeen({ crumple, age, breadth: full, skeleton }: Lying, joints: Joints) {
  const left = 1 - age / UNCRUMPLES_IN;
  if (!crumple || left <= 0) return { joints, breadth: full };
  const breadth = mix(full, crumple.breadth, left);
  // An animal was only foreshortened. Offsets would stretch its legs as they swing.
  if (skeleton.plan === 'four_legs') return { joints: widened(joints, breadth / full), breadth };
  return {
    joints: jointsBy((name) => add(joints[name], times(crumple.offsets[name], left))),
    breadth,
  };
}

/** The share of its neck's swing that a limp animal's head follows. Any more would bury its nose. */
const HEAD_FOLLOWS = 0.3;

/** Radians clockwise, of a head that nothing holds. */
export function limpTiltOf(
  joints: Joints,
  { skeleton, breadth }: Omit<Proportions, 'scale'>,
): number {
  const { plan, rest } = skeleton;
  const turnOf = (to: 'head' | 'neck', from: 'neck' | 'hip') => {
    const resting = { x: (rest[to].x - rest[from].x) * breadth, y: rest[to].y - rest[from].y };
    return angleTo(joints[to], joints[from]) - angleTo(resting, ORIGIN);
  };
  const [neck, spine] = [turnOf('head', 'neck'), turnOf('neck', 'hip')];
  return plan === 'four_legs' ? spine + HEAD_FOLLOWS * unwind(neck - spine) : neck;
}
