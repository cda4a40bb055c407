/** How each body plan moves. How it stands is in `posture.ts`, which the editor loads without these. */
import type { PlanName } from '../../scene/skeleton/plans.ts';
import { stepOnFours } from './four-legs/step.ts';
import { reanchor } from './locomotion/anchor.ts';
import { stepLocomotion } from './locomotion/locomotion.ts';
import type { LocomotionState } from './locomotion/state.ts';
import { stepOnBase } from './no-legs/step.ts';
import { getUp } from './ragdoll/getting-up.ts';
import { rightingItself } from './ragdoll/righting.ts';
import { RISE_ON_BASE } from './ragdoll/rise-on-base.ts';
import { RISE_ON_FOUR } from './ragdoll/rise-on-four.ts';
import type { WayOfMoving } from './way-of-moving.ts';

const WAYS: Readonly<Record<PlanName, WayOfMoving>> = {
  two_legs: { step: stepLocomotion, anchor: reanchor, getUp },
  four_legs: rightingItself(stepOnFours, RISE_ON_FOUR),
  no_legs: rightingItself(stepOnBase, RISE_ON_BASE),
};

export const wayOf = ({ skeleton }: LocomotionState): WayOfMoving => WAYS[skeleton.plan];
