/** How each body plan moves. How it stands is in `posture.ts`, which the editor loads without these. */
import type { Point } from '../../maths/point.ts';
import type { PlanName } from '../../scene/skeleton/plans.ts';
import type { Joints } from '../frame.ts';
import { stepOnFours } from './four-legs/step.ts';
import { reanchor } from './locomotion/anchor.ts';
import { stepLocomotion } from './locomotion/locomotion.ts';
import type { LocomotionState } from './locomotion/state.ts';
import { getUp } from './ragdoll/getting-up.ts';

export interface WayOfMoving {
  /** One tick on its feet, or in the air. */
  readonly step: typeof stepLocomotion;
  /** Takes up a limp pose exactly as it lies, with its feet to be found at `position`. */
  readonly anchor: (state: LocomotionState, joints: Joints, position: Point) => LocomotionState;
  /** What it does on this tick to rise from there, or nothing once it stands. */
  readonly getUp: typeof getUp;
}

const ON_TWO_LEGS: WayOfMoving = { step: stepLocomotion, anchor: reanchor, getUp };

const WAYS: Readonly<Record<PlanName, WayOfMoving>> = {
  two_legs: ON_TWO_LEGS,
  four_legs: { ...ON_TWO_LEGS, step: stepOnFours },
  no_legs: ON_TWO_LEGS,
};

export const wayOf = ({ skeleton }: LocomotionState): WayOfMoving => WAYS[skeleton.plan];
