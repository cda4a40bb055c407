/** A figure with no legs: one soft body that squashes, leans and rocks on its base. */
import { radians } from '../../../maths/angle.ts';
import { atan2 } from '../../../maths/exact.ts';
import { clamp } from '../../../maths/number.ts';
import { add, rotate, type Point } from '../../../maths/point.ts';
import { PERSON } from '../../../scene/skeleton/skeleton.ts';
import type { Joints } from '../../frame.ts';
import type { Solid } from '../../terrain/solid.ts';
import { footAt, standAt, upperJoints, type Placing } from '../locomotion/standing.ts';
import type { LocomotionState } from '../locomotion/state.ts';
import { follow } from '../locomotion/way.ts';
import { jointsBy } from '../skeleton.ts';
import { wholeStance } from '../stance.ts';
import type { Hopping, Shape } from './state.ts';

/** Its base is kept as its left foot. */
export type Hopper = LocomotionState & { readonly hopping: Hopping };
export const isHopper = (state: LocomotionState): state is Hopper => state.hopping !== undefined;

const STEEPEST = radians(45);
/** px from a person's neck to a hand that hangs at ease. */
const AT_EASE = { x: 28, y: 96 };

/** The lower it is, the wider. */
const breadthOf = ({ tall, side }: Shape): number => side * (1 + 0.8 * (1 - tall));

/** The ground under its whole base: radians clockwise, and the px by which a hollow holds its middle up. */
export function seatAt({ skeleton, scale }: LocomotionState, at: Point, solids: readonly Solid[]) {
  const half = 0.42 * skeleton.girth * scale;
  const endOf = (aside: number) => follow(solids, at, at.x + aside).end;
  const [left, right] = [endOf(-half), endOf(half)];
  const slope = atan2(right.y - left.y, Math.max(right.x - left.x, half));
  return {
    slope: clamp(slope, -STEEPEST, STEEPEST),
    raised: Math.max(0, at.y - (left.y + right.y) / 2),
  };
}

export function jointsOf(state: Hopper, shape: Shape): Joints {
  const { skeleton, scale, feet, upper } = state;
  const { rest, height, girth } = skeleton;
  const { tall, tilt, lean, spin, side, shift } = shape;
  const [base, breadth] = [add(feet.left.at, shift), breadthOf(shape)];
  const middle = { x: 0, y: (-height * tall * scale) / 2 };
  // Unseen arms move its hands, which carry things.
  const arms = upperJoints(
    { x: 0, y: PERSON.lengths.torso },
    { ...upper, torso: 0 },
    { skeleton: PERSON, scale: 1, breadth: 1 },
  );
  const reaching = (hand: Point, way: number): Point => ({
    x: ((hand.x - way * side * AT_EASE.x) * (girth / 2 + 10)) / 90,
    y: ((hand.y - AT_EASE.y) * 0.8 * height) / 200,
  });
  const hands: Partial<Joints> = {
    left_hand: reaching(arms.left_hand, 1),
    right_hand: reaching(arms.right_hand, -1),
  };
  return jointsBy((name) => {
    const [{ x, y }, out] = [rest[name], hands[name]];
    const soft = {
      x: (x * breadth + (out?.x ?? 0)) * scale,
      y: (y * tall + (out?.y ?? 0)) * scale,
    };
    const bent = rotate(soft, tilt - (lean * y) / height);
    return add(base, spin ? rotate(bent, spin, middle) : bent);
  });
}

export function takeShape(state: Hopper, shape: Shape, joints = jointsOf(state, shape)): void {
  const { tilt, lean, spin } = shape;
  state.hopping.shape = shape;
  [state.joints, state.hip, state.breadth] = [joints, joints.hip, breadthOf(shape)];
  state.upper.torso = tilt + lean + spin;
  state.feet.left.tilt = state.feet.right.tilt = tilt;
}

export function standOnBase(placing: Placing, solids: readonly Solid[]): Hopper {
  const upright = standAt({ ...placing, pose: undefined }, solids);
  const { position, breadth: side, rest, feet } = upright;
  const isGrounded = feet.left.planted || feet.right.planted;
  const { slope: tilt, raised } = isGrounded
    ? seatAt(upright, position, solids)
    : { slope: 0, raised: 0 };
  const shape = { tall: 1, tilt, lean: -tilt / 2, spin: 0, side, shift: { x: 0, y: -raised } };
  const state = Object.assign(upright, {
    hopping: { shape, springing: 0, coiled: 0, stance: wholeStance(rest) },
    feet: { left: footAt(position, isGrounded, tilt), right: footAt(position, false, tilt) },
  });
  takeShape(state, shape);
  return state;
}
