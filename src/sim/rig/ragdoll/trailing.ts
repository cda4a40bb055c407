import { add, times, type Point } from '../../../maths/point.ts';
import type { PlanName } from '../../../scene/skeleton/plans.ts';
import { setVelocity, velocityOf } from '../../physics/bodies.ts';
import type { Physics } from '../../physics/state.ts';
import { BONES, type BoneName } from '../skeleton.ts';
import { buildOf } from '../build.ts';
import type { RagdollState } from './ragdoll.ts';

/** The share of a blow that each part is slow to take up. The two sides differ, or they would move as one. */
const LAGS: Readonly<Record<BoneName, number>> = {
  torso: 0,
  head: 0.35,
  left_arm: 0.7,
  left_forearm: 1.5,
  right_arm: 0.45,
  right_forearm: 1,
  left_thigh: 0,
  left_shin: 0.55,
  right_thigh: -0.25,
  right_shin: 0,
};

const massOf = (plan: PlanName, share: (name: BoneName) => number): number =>
  BONES.reduce((sum, { name }) => sum + buildOf(name, plan).mass * share(name), 0);

/** A blow takes the trunk first, and the head and limbs trail after it. The momentum stays the same. */
export function trailLimbs(
  physics: Physics,
  { parts, skeleton: { plan } }: RagdollState,
  change: Point,
): void {
  if (plan === 'no_legs') return;
  const meanLag = massOf(plan, (name) => LAGS[name]) / massOf(plan, () => 1);
  for (const { name } of BONES) {
    const lag = times(change, meanLag - LAGS[name]);
    setVelocity(physics, parts[name], add(velocityOf(parts[name]), lag));
  }
}
