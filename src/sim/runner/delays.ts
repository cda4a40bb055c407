/** Holds each card that has a `delay` until its time has come. */
import { delayOf, goTogether, takesTurn } from '../../scene/actions/order.ts';
import type { Action } from '../../scene/actions/registry.ts';
import { ticksIn } from '../tuning.ts';
import type { Running } from './behaviour.ts';

/** The ticks of each count up to 0. */
export interface Delays {
  asides: Running[];
  /** The next card, for which the whole row waits. */
  pause?: Running;
}

const delayed = (action: Action): Running => ({ action, ticks: -ticksIn(delayOf(action) ?? 0) });

/** A pause stands still while the figure is called away, as a Wait does. */
export function countDown({ asides, pause }: Delays, isCalledAway: boolean): void {
  for (const aside of asides) aside.ticks++;
  if (pause && !isCalledAway) pause.ticks++;
}

/** For a card that takes the turn, and that nothing else holds up. The first asking begins its pause. */
export function hasPaused(delays: Delays, card: Action): boolean {
  const pause = delays.pause?.action.id === card.id ? delays.pause : delayed(card);
  delays.pause = pause.ticks < 0 ? pause : undefined;
  return !delays.pause;
}

/** They need the one bubble, or the one pair of arms. */
export const clash = (a: Action, b: Action): boolean =>
  !takesTurn(a) && !takesTurn(b) && !goTogether(a, b);

/** A Repeat that comes round before an aside has begun adds no second one. */
export function putBy(waiting: Running[], action: Action): void {
  if (waiting.some((other) => other.action.id === action.id)) return;
  waiting.push(delayed(action));
}

/** Takes out the first whose time has come, and that can go beside what is running. */
export function takeDue(waiting: Running[], running: readonly Running[]): Action | undefined {
  const index = waiting.findIndex(
    ({ action, ticks }) => ticks >= 0 && !running.some((other) => clash(other.action, action)),
  );
  return index < 0 ? undefined : waiting.splice(index, 1)[0]?.action;
}
