import type { Action, ActionType } from '../../scene/actions/registry.ts';
import type { SpeechFrame } from '../frame.ts';
import type { Performer, TaskStatus } from '../rig/performer.ts';

/** An action under way. Plain data, since it is part of a snapshot. */
export interface Run<Type extends ActionType = ActionType> {
  readonly action: Action<Type>;
  /** Ticks since it started: 0 on the tick of `start`. */
  ticks: number;
}

/** What a behaviour may use. */
export interface Cast {
  readonly performer: Performer;
  say(speech: Omit<SpeechFrame, 'age'>): void;
}

export interface Behaviour<Type extends ActionType> {
  start?(run: Run<Type>, cast: Cast): void;
  /** Called on the tick that it starts, and on each one after. */
  tick(run: Run<Type>, cast: Cast): TaskStatus;
  /** It was interrupted from outside. */
  cancel?(run: Run<Type>, cast: Cast): void;
}

export type Behaviours<Types extends ActionType> = { readonly [Type in Types]: Behaviour<Type> };
