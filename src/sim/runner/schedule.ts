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

/** How far a row has got with its queue. */
export interface Progress {
  readonly laps: number;
  /** The place of the card that starts next. */
  readonly next: number;
  /** Those that are running, and hold the row up. */
  readonly cards: readonly Action[];
  /** Those that the row has gone on from, and that have not ended. */
  readonly asides: Readonly<Record<'toBegin' | 'begun', readonly { readonly action: Action }[]>>;
  /** Nothing of its own keeps it from the next card. */
  readonly isFree: boolean;
  /** What it is doing, if that only waits for somebody else. */
  readonly waiting?: Action;
}

/** What a runner asks about the cards of other rows. */
export interface Turns {
  /** Whether the row's next card waits for another row's. */
  keepsWaiting(rowId: Id): boolean;
  /** Whether the two cards are meant to run at the same time. */
  shareATurn(cardId: Id, otherId: Id): boolean;
}
