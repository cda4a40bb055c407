/** What a figure's own legs make of a scene, with no physics. */
import type { Landscape } from '../terrain/landscape.ts';
import { standAt, type Placing } from './locomotion/standing.ts';
import type { LocomotionState } from './locomotion/state.ts';
import { bySide, SIDES } from './skeleton.ts';

/** px to each side of a figure within which its feet can be. */
const FOOT_RANGE = 400;

export const standOn = (landscape: Landscape, placing: Placing): LocomotionState =>
  standAt(
    placing,
    landscape.between(placing.position.x - FOOT_RANGE, placing.position.x + FOOT_RANGE),
  );

/** The part of a figure's frame that its own legs decide. */
export const uprightFrame = ({ facing, turn, position, joints, feet, upper }: LocomotionState) => ({
  facing,
  turn,
  position,
  joints,
  support: SIDES.filter((side) => feet[side].planted),
  shoeTilt: bySide((side) => feet[side].tilt),
  headTilt: upper.torso + upper.head,
});
