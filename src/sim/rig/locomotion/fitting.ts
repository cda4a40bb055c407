/** A person's stance can put a huge head or a long arm through the ground. */
import { unwind } from '../../../maths/angle.ts';
import { acos, cos } from '../../../maths/exact.ts';
import type { Point } from '../../../maths/point.ts';
import type { Skeleton } from '../../../scene/skeleton/skeleton.ts';
import { onTrunk } from '../../../scene/skeleton/sockets.ts';
import type { Side } from '../../frame.ts';
import { hang, LIMBS, reachAngles, SIDES } from '../skeleton.ts';
import type { Stance, UpperBody } from '../stance.ts';
import type { LocomotionState } from './state.ts';

/** px from the middle of a limb to the ground that it lies on. */
export const PADDING = 6;

/** Turns a bone that would go below `floor` to lie on it, on the side where it already is. */
export function laidOn(
  floor: number,
  fromY: number,
  angle: number,
  length: number,
  now = angle,
): number {
  const drop = Math.max(0, (floor - fromY) / length);
  if (cos(angle) <= drop) return angle;
  return unwind((unwind(now) < 0 ? -1 : 1) * acos(drop), angle);
}

/** `now` is how it holds itself on screen. A hand that trails on the ground stays on its side. */
export function fitStance(
  stance: Stance,
  {
    skeleton,
    scale,
    hip,
    position,
  }: Pick<LocomotionState, 'skeleton' | 'scale' | 'hip' | 'position'>,
  now: UpperBody = stance,
  mirror = 1,
): void {
  const { lengths, headRadius } = skeleton;
  const seat = { x: 0, y: (hip.y - position.y) / scale };
  const upright = Math.min(0.9, (seat.y + headRadius) / (lengths.torso + lengths.head));
  if (upright > -1 && cos(stance.torso) < upright)
    stance.torso = unwind(Math.sign(unwind(stance.torso)) * acos(upright), stance.torso);
  const trunk = { hip: seat, neck: hang(seat, stance.torso, -lengths.torso), scale: 1, breadth: 1 };
  for (const side of SIDES) {
    const { arm, forearm, shoulder } = LIMBS[side];
    const from = onTrunk(skeleton, trunk, shoulder);
    const wanted = stance.torso + stance[arm];
    const armNow = (now.torso + now[arm]) * mirror;
    const foreNow = armNow + now[forearm] * mirror;
    const upper = laidOn(-PADDING, from.y, wanted, lengths[arm], armNow);
    const elbow = hang(from, upper, lengths[arm]);
    stance[forearm] =
      laidOn(-PADDING, elbow.y, wanted + stance[forearm], lengths[forearm], foreNow) - upper;
    stance[arm] = upper - stance.torso;
  }
}

/** An arm of its own whose hand reaches for a place. That and the hip are at scale 1, facing right. */
export function ownArmTo(
  skeleton: Skeleton,
  side: Side,
  hand: Point,
  hip: Point,
  torso: number,
): Partial<Stance> {
  const { lengths } = skeleton;
  const { arm, forearm, shoulder } = LIMBS[side];
  const trunk = { hip, neck: hang(hip, torso, -lengths.torso), scale: 1, breadth: 1 };
  const from = onTrunk(skeleton, trunk, shoulder);
  const [upper, lower] = reachAngles(from, hand, [lengths[arm], lengths[forearm]], -1);
  return { [arm]: unwind(upper - torso), [forearm]: lower };
}
