/** Holds each aside until its time has come. */
import { delayOf, goTogether, takesTurn } from '../../scene/actions/order.ts';
import type { Action } from '../../scene/actions/registry.ts';
import { ticksIn } from '../tuning.ts';
import type { Run } from './behaviour.ts';

/** They need the one bubble, or the one pair of arms. */
export const clash = (a: Action, b: Action): boolean =>
  !takesTurn(a) && !takesTurn(b) && !goTogether(a, b);

/** Its ticks count up to 0. A Repeat that comes round sooner than that adds no second one. */
export function putBy(waiting: Run[], action: Action): void {
  if (waiting.some((other) => other.action.id === action.id)) return;
  waiting.push({ action, ticks: -ticksIn(delayOf(action) ?? 0) });
}

/** Takes out the first whose time has come, and that can go beside what is running. */
export function takeDue(waiting: Run[], running: readonly Run[]): Action | undefined {
  const index = waiting.findIndex(
    ({ action, ticks }) => ticks >= 0 && !running.some((other) => clash(other.action, action)),
  );
  return index < 0 ? undefined : waiting.splice(index, 1)[0]?.action;
}
