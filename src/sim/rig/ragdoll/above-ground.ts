/** A blend between two low stances would sweep knees and arms through the ground. */
import type { Point } from '../../../maths/point.ts';
import { BODY } from '../../../scene/body.ts';
import type { Solid } from '../../terrain/solid.ts';
import { laidOn, PADDING } from '../locomotion/fitting.ts';
import { legScaleOf } from '../locomotion/proportions.ts';
import type { LocomotionState } from '../locomotion/state.ts';
import { groundAt } from '../locomotion/way.ts';
import { hang, kneeBetween, LIMBS, SIDES, type Bend } from '../skeleton.ts';
import { footOf, mirrorOf, type Stance } from '../stance.ts';

export function keepAboveGround(
  stance: Stance,
  locomotion: LocomotionState,
  solids: readonly Solid[],
): void {
  const { position, knees, facing, pelvis } = locomotion;
  const scale = legScaleOf(locomotion);
  const floorUnder = (point: Point) => {
    const y =
      groundAt(solids, position.x + point.x * mirrorOf(facing) * scale, position.y)?.y ?? Infinity;
    return (y < position.y - 80 ? 0 : (y - position.y) / scale) - PADDING;
  };
  for (const side of [...SIDES, ...SIDES]) {
    const bend = (knees[side] * mirrorOf(facing)) as Bend;
    const knee = kneeBetween({ x: stance.hipX, y: stance.hipY }, footOf(stance, side), bend, 1);
    stance.hipY -= Math.min(40, Math.max(0, knee.y - floorUnder(knee)));
  }
  // Arms of its own are fitted with every stance.
  if (pelvis) return;
  const neck = hang({ x: stance.hipX, y: stance.hipY }, stance.torso, -BODY.torso);
  for (const side of SIDES) {
    const { arm, forearm } = LIMBS[side];
    const wanted = stance.torso + stance[arm];
    const upper = laidOn(
      floorUnder(hang(neck, wanted, BODY.upperArm)),
      neck.y,
      wanted,
      BODY.upperArm,
    );
    const elbow = hang(neck, upper, BODY.upperArm);
    const bent = wanted + stance[forearm];
    stance[forearm] =
      laidOn(floorUnder(hang(elbow, bent, BODY.forearm)), elbow.y, bent, BODY.forearm) - upper;
    stance[arm] = upper - stance.torso;
  }
}
