/** Puts an animal on its four feet with no motion. */
import { length, type Point } from '../../../maths/point.ts';
import { floorAt, type Solid } from '../../terrain/solid.ts';
import { ON_GROUND, standAt, type Placing } from '../locomotion/standing.ts';
import type { LocomotionState } from '../locomotion/state.ts';
import { footholdNear } from '../locomotion/way.ts';
import { standingStance } from '../stance.ts';
import { hasFours, type Animal } from './animal.ts';
import { flexFor, fromRoot, jointsOf, limbOf, seenFrom } from './joints.ts';
import { legsOf, type Leg } from './legs.ts';
import { profileOf } from './profile.ts';
import { onAllFours, type PawName } from './stance.ts';
import type { Paw, Trunk } from './state.ts';
import { breadthFor, trunkFor } from './trunk.ts';

/** The share of the neck's swing that the head follows, so that a lowered face still looks ahead. */
export const HEAD_FOLLOWS = 0.6;

const newPaw = (at: Point): Paw => ({
  at,
  planted: false,
  tilt: 0,
  swing: undefined,
  flex: [0, 0],
  beat: 0,
});

/** Whether a leg is neither too short nor too long for a place. */
export function reaches(state: Animal, trunk: Trunk, leg: Leg, place: Point): boolean {
  const span = length(seenFrom(state, trunk, leg, place));
  return span <= leg.length && span > Math.abs(leg.bones[0] - leg.bones[1]) + 0.01;
}

/** Makes a trunk and the paws' flexes the figure's own. */
export function takeUp(state: Animal, trunk: Trunk): void {
  const { fours, upper } = state;
  const joints = { ...jointsOf(state, trunk) };
  for (const leg of legsOf(state.skeleton)) {
    const paw = fours.paws[leg.name];
    if (paw.planted) joints[leg.foot] = paw.at;
    else paw.at = joints[leg.foot];
  }
  [state.hip, state.breadth, state.joints] = [trunk.hip, trunk.breadth, joints];
  [fours.pitch, fours.crane] = [trunk.pitch, trunk.crane];
  upper.torso = 0;
  upper.head = fours.tip * trunk.breadth;
}

export function standOnFours(placing: Placing, solids: readonly Solid[]): Animal {
  const upright = standAt({ ...placing, pose: undefined }, solids);
  const { position } = upright;
  const paws = {
    left_hind: newPaw(position),
    right_hind: newPaw(position),
    left_front: newPaw(position),
    right_front: newPaw(position),
  };
  const state = Object.assign(upright, {
    fours: { paws, pitch: 0, crane: 0, tip: 0, isTurning: false },
    rest: standingStance('right', {}),
    feet: { left: paws.left_hind, right: paws.right_hind },
  });
  const below = floorAt(solids, position.x, position.y - ON_GROUND)?.y ?? Infinity;
  const isGrounded = below <= position.y + ON_GROUND;
  const ground = profileOf(state, solids);
  const pose = () => trunkFor(state, onAllFours(), breadthFor(state, ground), ground);
  const [legs, unheld] = [legsOf(state.skeleton), pose()];
  for (const leg of legs) {
    const { x } = fromRoot(state, unheld, leg, { x: leg.straddle / leg.length, y: 0 });
    const at = isGrounded ? footholdNear(solids, position, x) : { x, y: ground.levelAt(x) };
    Object.assign(paws[leg.name], { at, planted: isGrounded });
  }
  const trunk = pose();
  for (const leg of legs) {
    const paw = paws[leg.name];
    paw.flex = flexFor(state, trunk, leg, paw.at);
    paw.planted &&= reaches(state, trunk, leg, paw.at);
    if (!paw.planted) paw.at = limbOf(state, trunk, leg, paw.flex).foot;
  }
  state.fours.tip = HEAD_FOLLOWS * (trunk.pitch + trunk.crane);
  takeUp(state, trunk);
  return state;
}

export const pawsDown = (state: LocomotionState): PawName[] =>
  hasFours(state)
    ? legsOf(state.skeleton).flatMap(({ name }) => (state.fours.paws[name].planted ? [name] : []))
    : [];
