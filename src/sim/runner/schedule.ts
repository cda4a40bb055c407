import type { Action } from '../../scene/actions/registry.ts';
import type { Id } from '../../scene/types.ts';

/** One time that a rule fired. */
export interface Firing {
  readonly ruleId: Id;
  /** Counts up from 1 through the run. */
  readonly number: number;
  readonly inOrder: boolean;
}

/** What a runner asks about the actions that wait on other performers. */
export interface Schedule {
  /** Whether the figure must not begin this yet. With no firing, it is a card of its queue. */
  holds(id: Id, action: Action, firing?: Firing): boolean;
  actionsToCome(id: Id): Action[];
}
