import type { MachineActionType } from '../../scene/actions/machines.ts';
import type { Action, ActionType } from '../../scene/actions/registry.ts';
import type { Id } from '../../scene/types.ts';
import type { Happening } from '../events.ts';
import type { Doer, Performer, TaskStatus } from './performer.ts';
import type { Messages } from './messages.ts';
import type { Schedule, Turns } from './schedule.ts';

/** An action under way. Plain data, since it is part of a snapshot. */
export interface Running<Type extends ActionType = ActionType> {
  readonly action: Action<Type>;
  /** Ticks since it started: 0 on the tick of `start`. */
  ticks: number;
}

export type Speaking = Running<'speak' | 'think' | 'narrate'>;

/** What makes machines go. */
export interface Workings {
  begin(action: Action<MachineActionType>, ruleId?: Id): void;
  statusOf(action: Action): TaskStatus;
}

/** The little of the world that actions know, so that they can be tested with no physics. */
export interface RunnerWorld {
  readonly messages: Messages;
  schedule(): Schedule;
  turns(): Turns;
  works(): Workings;
  emit(happening: Happening): void;
  makeEffect(action: Action<'effect'>, id: Id): void;
}

/** What a behaviour may use. */
export interface BehaviourContext<Who extends Doer = Performer> {
  readonly performer: Who;
  readonly world: RunnerWorld;
  /** Ticks since the queue last began from its first card. */
  readonly lapTicks: number;
  /** There is one bubble, so this replaces any other. */
  showBubble(line: Speaking): void;
  /** False if the bubble was no longer this line's. */
  hideBubble(line: Speaking): boolean;
}

export interface Behaviour<Type extends ActionType, Who extends Doer = Performer> {
  start?(run: Running<Type>, context: BehaviourContext<Who>): void;
  /** Called on the tick that it starts, and on each one after. */
  tick(run: Running<Type>, context: BehaviourContext<Who>): TaskStatus;
  /** It was interrupted from outside. */
  cancel?(run: Running<Type>, context: BehaviourContext<Who>): void;
  /** However it ends, the queue goes on from its first card. */
  readonly rewinds?: boolean;
  /** It only waits for someone else, so a scene can be over while it runs. */
  readonly passive?: boolean;
}

export type Behaviours<Types extends ActionType> = { readonly [Type in Types]: Behaviour<Type> };
