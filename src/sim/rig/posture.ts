/** What a figure's own legs make of a scene, with no physics. */
import type { FootName, PlanName } from '../../scene/skeleton/plans.ts';
import type { Landscape } from '../terrain/landscape.ts';
import type { Solid } from '../terrain/solid.ts';
import { pawsDown, standOnFours } from './four-legs/standing.ts';
import { skeletonFor, standAt, type Placing } from './locomotion/standing.ts';
import type { LocomotionState } from './locomotion/state.ts';
import { standOnBase } from './no-legs/body.ts';
import { bySide, SIDES } from './skeleton.ts';

/** px to each side of a figure within which its feet can be. */
const FOOT_RANGE = 400;

export interface WayOfStanding {
  readonly stand: (placing: Placing, solids: readonly Solid[]) => LocomotionState;
  /** The feet that bear weight. */
  readonly support: (state: LocomotionState) => FootName[];
}

const ON_TWO_LEGS: WayOfStanding = {
  stand: standAt,
  support: ({ feet }) => SIDES.filter((side) => feet[side].planted),
};

const STANDING: Readonly<Record<PlanName, WayOfStanding>> = {
  two_legs: ON_TWO_LEGS,
  four_legs: { stand: standOnFours, support: pawsDown },
  no_legs: { stand: standOnBase, support: () => [] },
};

export const standAmong = (solids: readonly Solid[], placing: Placing): LocomotionState =>
  STANDING[skeletonFor(placing).plan].stand(placing, solids);

export const standOn = (landscape: Landscape, placing: Placing): LocomotionState =>
  standAmong(
    landscape.between(placing.position.x - FOOT_RANGE, placing.position.x + FOOT_RANGE),
    placing,
  );

/** The part of a figure's frame that its own legs decide. */
export function uprightFrame(state: LocomotionState) {
  const { facing, turn, position, joints, feet, upper, skeleton, righting } = state;
  return {
    facing,
    // An animal that looks to the front still stands side on.
    turn: state.fours ? (righting?.breadth ?? state.breadth) : turn,
    position,
    joints,
    support: righting ? [] : STANDING[skeleton.plan].support(state),
    shoeTilt: bySide((side) => feet[side].tilt),
    headTilt: upper.torso + upper.head + (righting?.nod ?? 0),
  };
}

/** What a frame has besides, unless it is of a person of the usual proportions. */
export const anatomyFrame = ({ skeleton, breadth, righting }: LocomotionState) =>
  skeleton.isUsual ? undefined : { skeleton, breadth: righting?.breadth ?? breadth };
