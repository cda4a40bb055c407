/** A blend between two low stances would sweep knees and arms through the ground. */
import { unwind } from '../../../maths/angle.ts';
import { acos, cos } from '../../../maths/exact.ts';
import type { Point } from '../../../maths/point.ts';
import { BODY } from '../../../scene/body.ts';
import type { Solid } from '../../terrain/solid.ts';
import { placeOf } from '../locomotion/footwork.ts';
import type { LocomotionState } from '../locomotion/state.ts';
import { groundAt } from '../locomotion/way.ts';
import { hang, kneeBetween, LIMBS, SIDES, type Bend } from '../skeleton.ts';
import { footOf, mirrorOf, type Stance } from '../stance.ts';

/** px from the middle of a limb to the ground that it lies on. */
const PADDING = 6;

/** Turns a bone that would go below `floor` to lie on it, on the side where it already is. */
function laidOn(floor: number, from: Point, angle: number, length: number): number {
  const drop = Math.max(0, (floor - from.y) / length);
  if (cos(angle) <= drop) return angle;
  return unwind((unwind(angle) < 0 ? -1 : 1) * acos(drop), angle);
}

export function keepAboveGround(
  stance: Stance,
  locomotion: LocomotionState,
  solids: readonly Solid[],
): void {
  const { position, scale, knees, facing } = locomotion;
  const floorUnder = (point: Point) => {
    const y = groundAt(solids, placeOf(locomotion, point).x, position.y)?.y ?? Infinity;
    return (y < position.y - 80 ? 0 : (y - position.y) / scale) - PADDING;
  };
  for (const side of [...SIDES, ...SIDES]) {
    const bend = (knees[side] * mirrorOf(facing)) as Bend;
    const knee = kneeBetween({ x: stance.hipX, y: stance.hipY }, footOf(stance, side), bend, 1);
    stance.hipY -= Math.min(40, Math.max(0, knee.y - floorUnder(knee)));
  }
  const neck = hang({ x: stance.hipX, y: stance.hipY }, stance.torso, -BODY.torso);
  for (const side of SIDES) {
    const { arm, forearm } = LIMBS[side];
    const wanted = stance.torso + stance[arm];
    const upper = laidOn(
      floorUnder(hang(neck, wanted, BODY.upperArm)),
      neck,
      wanted,
      BODY.upperArm,
    );
    const elbow = hang(neck, upper, BODY.upperArm);
    const bent = wanted + stance[forearm];
    stance[forearm] =
      laidOn(floorUnder(hang(elbow, bent, BODY.forearm)), elbow, bent, BODY.forearm) - upper;
    stance[arm] = upper - stance.torso;
  }
}
