import type { ArmGesture, Face } from '../../scene/choices.ts';
import type { Id } from '../../scene/types.ts';
import type { Shot } from '../aim/aim.ts';
import type { Joints, RigState } from '../frame.ts';
import type { Body } from '../physics/body.ts';
import type { RunnerState } from '../runner/runner.ts';
import type { Drive } from './drive.ts';
import type { Flinch } from './flinch.ts';
import type { Load } from './load.ts';
import type { LocomotionState, Wish } from './locomotion/state.ts';
import type { TaskStatus } from '../runner/performer.ts';
import type { GettingUp } from './ragdoll/getting-up.ts';
import type { RagdollState } from './ragdoll/ragdoll.ts';
import type { Task } from './task.ts';

export interface Colliders {
  readonly trunk: Body;
  readonly head: Body;
}

/** Everything about one figure in a run, as plain data. */
export interface FigureState {
  readonly id: Id;
  /** A hard enough blow knocks it down. */
  readonly topples: boolean;
  state: RigState;
  out: boolean;
  locomotion: LocomotionState;
  /** The joints of the tick before, from which a flop takes its momentum. */
  before: Joints;
  /** Present unless it is limp or out. */
  colliders?: Colliders;
  ragdoll?: RagdollState;
  gettingUp?: GettingUp;
  /** Only a Hero, a Rival or a Boss has one. */
  drive?: Drive;
  task?: Task;
  taskStatus: TaskStatus;
  /** A pose that it keeps until it next moves. */
  held?: Wish;
  gesture?: { readonly name: ArmGesture | 'shrug'; age: number; ticks: number };
  load?: Load;
  /** The last throw or kick that it aimed. */
  shot?: Shot;
  /** A prop that it reaches for or has just let go of, and so does not push. */
  passing?: { readonly id: Id; ticks: number };
  flinch: Flinch;
  face: Face;
  /** Ticks for which a knock still shows on its face. */
  smarting: number;
  readonly runner: RunnerState;
}
