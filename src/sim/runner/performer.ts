import type { Point } from '../../maths/point.ts';
import type { Action, ActType } from '../../scene/actions/registry.ts';
import type { ArmGesture, Face } from '../../scene/choices.ts';
import type { Id } from '../../scene/types.ts';
import type { InterruptReason } from '../events.ts';
import type { RigState } from '../frame.ts';

export type TaskAction = Action<ActType>;

export type TaskStatus = 'running' | 'finished' | InterruptReason;

/** Whoever has a runner. The narrator and the camera have no body. */
export type Doer = Pick<Performer, 'id'> &
  Partial<Pick<Performer, 'state' | 'isWinded' | 'isCalledAway'>>;

/** All that an action can ask of a figure. A test can stand in for it with no physics. */
export interface Performer {
  readonly id: Id;
  readonly state: RigState;
  readonly position: Point;
  /** It is crouching after a hard landing, and no action may start. */
  readonly isWinded: boolean;
  /** A finger has taken it from its cards, which wait for it. */
  readonly isCalledAway?: boolean;
  /** It is limp and has come to rest, or has been kept moving for too long. */
  readonly isAtRest: boolean;
  /** How the task that was begun last is going. */
  readonly taskStatus: TaskStatus;
  /** Replaces any task. A limp figure gets up first. */
  begin(action: TaskAction): void;
  cancelTask(): void;
  /** A gesture of the arms alone, which goes on beside any task. No name ends it. */
  gesture(name?: ArmGesture, seconds?: number): void;
  setFace(face: Face): void;
  /** These say whether they were allowed. One that was not changes nothing. */
  flop(knock?: Point): boolean;
  /** Also refused in mid-air, so it is asked for again until the figure stands. */
  recover(): boolean;
}
