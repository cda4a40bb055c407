/** How each body plan moves. How it stands is in `posture.ts`, which the editor loads without these. */
import type { Point } from '../../maths/point.ts';
import type { PlanName } from '../../scene/skeleton/plans.ts';
import type { Joints } from '../frame.ts';
import type { Solid } from '../terrain/solid.ts';
import { stepOnFours } from './four-legs/step.ts';
import { reanchor } from './locomotion/anchor.ts';
import { stepLocomotion } from './locomotion/locomotion.ts';
import type { LocomotionState } from './locomotion/state.ts';
import { stepOnBase } from './no-legs/step.ts';
import { getUp } from './ragdoll/getting-up.ts';
import { rightingItself } from './ragdoll/righting.ts';
import { RISE_ON_BASE } from './ragdoll/rise-on-base.ts';
import { RISE_ON_FOUR } from './ragdoll/rise-on-four.ts';

export interface WayOfMoving {
  /** One tick on its feet, or in the air. */
  readonly step: typeof stepLocomotion;
  /** Takes up a limp pose exactly as it lies, with its feet to be found at `position`. */
  readonly anchor: (
    state: LocomotionState,
    joints: Joints,
    position: Point,
    solids: readonly Solid[],
  ) => LocomotionState;
  /** What it does on this tick to rise from there, or nothing once it stands. */
  readonly getUp: typeof getUp;
}

const WAYS: Readonly<Record<PlanName, WayOfMoving>> = {
  two_legs: { step: stepLocomotion, anchor: reanchor, getUp },
  four_legs: rightingItself(stepOnFours, RISE_ON_FOUR),
  no_legs: rightingItself(stepOnBase, RISE_ON_BASE),
};

export const wayOf = ({ skeleton }: LocomotionState): WayOfMoving => WAYS[skeleton.plan];
