/** A limp body that stands straight would stay standing, so each plan has a way to fall over. */
import type { PlanName } from '../../../scene/skeleton/plans.ts';
import { setVelocity, spinOf, velocityOf } from '../../physics/bodies.ts';
import type { Physics } from '../../physics/state.ts';
import { limitsOf } from '../build.ts';
import { LIMBS, SIDES, type BoneName } from '../skeleton.ts';
import { knock, type RagdollState } from './ragdoll.ts';

type Topple = (physics: Physics, ragdoll: RagdollState, direction: number) => void;

function spin(physics: Physics, { parts }: RagdollState, bone: BoneName, by: number): void {
  setVelocity(physics, parts[bone], velocityOf(parts[bone]), spinOf(parts[bone]) + by);
}

/** Its knees go, and it tips. */
const buckle: Topple = (physics, ragdoll, direction) => {
  knock(physics, ragdoll, { x: direction * 190, y: 0 }, direction * 1.1);
  for (const side of SIDES) {
    const { thigh, shin } = LIMBS[side];
    const [least, most] = limitsOf(shin, ragdoll.facing, ragdoll.skeleton);
    const fold = Math.sign(least + most) * 1.6;
    spin(physics, ragdoll, thigh, -fold);
    spin(physics, ragdoll, shin, fold);
  }
};

/** It starts, its legs shoot out at both ends, and it comes down on its belly. */
const splay: Topple = (physics, ragdoll) => {
  knock(physics, ragdoll, { x: 0, y: -300 });
  for (const side of SIDES) {
    const { arm, forearm, thigh, shin } = LIMBS[side];
    const out = (side === 'left' ? 24 : 20) * ragdoll.breadth;
    for (const bone of [arm, forearm]) spin(physics, ragdoll, bone, -out);
    for (const bone of [thigh, shin]) spin(physics, ragdoll, bone, out);
  }
};

const tumble: Topple = (physics, ragdoll, direction) =>
  knock(physics, ragdoll, { x: direction * 170, y: -480 }, direction * 3);

const TOPPLES: Readonly<Record<PlanName, Topple>> = {
  two_legs: buckle,
  four_legs: splay,
  no_legs: tumble,
};

export const topple: Topple = (physics, ragdoll, direction) =>
  TOPPLES[ragdoll.skeleton.plan](physics, ragdoll, direction);
