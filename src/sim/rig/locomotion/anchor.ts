/** Between joints in the world and a stance. */
import { unwind } from '../../../maths/angle.ts';
import { mix } from '../../../maths/number.ts';
import type { Point } from '../../../maths/point.ts';
import type { Joints, Side } from '../../frame.ts';
import { limitsOf } from '../build.ts';
import { anglesOf, angleTo, bySide, LIMBS, type Bend, type BoneName } from '../skeleton.ts';
import {
  kneeBends,
  mirrorOf,
  TURNS,
  UPPER_BONES,
  wholeStance,
  type Stance,
  type UpperBody,
} from '../stance.ts';
import { legScaleOf, pelvisOf, seenFromHip, stanceHeightOf } from './proportions.ts';
import { footAt, standAt } from './standing.ts';
import type { LocomotionState } from './state.ts';

/** Radians. A knee that is bent the wrong way by less than this counts as straight. */
const NEARLY_STRAIGHT = 0.2;

/** A limp foot's shoe is square to its shin. */
export const shoeTiltOf = (joints: Joints, side: Side): number =>
  angleTo(joints[LIMBS[side].knee], joints[LIMBS[side].foot]);

/** Takes up a pose exactly as it lies, with its feet to be found at `position`. */
export function reanchor(state: LocomotionState, joints: Joints, position: Point): LocomotionState {
  const { facing, scale, bends, skeleton, age, takeOffs } = state;
  const angles = anglesOf(joints, state);
  const usual = kneeBends(facing, {});
  // An arm over the head must come down the way that it went up.
  const unwound = (bone: BoneName) =>
    unwind(angles[bone], mix(...limitsOf(bone, facing, skeleton), 0.5));
  const knees = bySide((side) => {
    const wrong = angles[LIMBS[side].shin] * usual[side] < -NEARLY_STRAIGHT;
    return (wrong ? -usual[side] : usual[side]) as Bend;
  });
  return Object.assign(standAt({ position, facing, scale, bends, skeleton }, []), {
    age,
    takeOffs,
    joints,
    turn: TURNS[facing],
    hip: joints.hip,
    upper: Object.fromEntries(UPPER_BONES.map((bone) => [bone, unwound(bone)])) as UpperBody,
    knees,
    pelvis: pelvisOf(state, angles.torso, knees),
    feet: bySide((side) => footAt(joints[LIMBS[side].foot], false, shoeTiltOf(joints, side))),
  });
}

/** How the figure is holding itself at this moment. */
export function stanceNow(state: LocomotionState): Stance {
  const { position, facing, hip, feet, upper, hopping } = state;
  if (hopping) return wholeStance(hopping.stance);
  const [mirror, scale] = [mirrorOf(facing), legScaleOf(state)];
  const across = ({ x }: Point) => ((x - position.x) * mirror) / scale;
  const up = ({ y }: Point) => (y - position.y) / scale;
  const { left, right } = feet;
  return {
    ...(Object.fromEntries(UPPER_BONES.map((bone) => [bone, upper[bone] * mirror])) as UpperBody),
    hipX: across(hip),
    hipY: stanceHeightOf(state, hip.y - position.y),
    leftX: across(seenFromHip(state, 'left', left.at)),
    leftY: left.planted ? 0 : up(left.at),
    rightX: across(seenFromHip(state, 'right', right.at)),
    rightY: right.planted ? 0 : up(right.at),
  };
}
