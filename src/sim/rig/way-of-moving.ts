import type { Point } from '../../maths/point.ts';
import type { Joints } from '../frame.ts';
import type { Solid } from '../terrain/solid.ts';
import { stepLocomotion } from './locomotion/locomotion.ts';
import type { LocomotionState } from './locomotion/state.ts';
import { getUp } from './ragdoll/getting-up.ts';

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
