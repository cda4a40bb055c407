/** What a figure has still to do: the rest of its queue, and of what rules have handed it. */
import type { Action } from '../../scene/actions/registry.ts';
import { behaviourOf } from './behaviours.ts';
import type { Firing } from './schedule.ts';

/** What one firing has left for one figure. It never shows in the queue or the file. */
export interface Lane extends Firing {
  readonly actions: Action[];
}

export interface Agenda {
  /** The place in the queue of the card that starts next. */
  next: number;
  /** Lanes that have taken over, the newest last. Each goes on when those above it are done. */
  lanes: Lane[];
  /** Lanes that have just been handed over, and have not begun. */
  handed: Lane[];
}

/** A rule that fires again starts over, so a figure never holds more lanes than there are rules. */
export function putOnTop(agenda: Agenda, lane: Lane): void {
  const waiting = agenda.lanes.filter(({ ruleId }) => ruleId !== lane.ruleId);
  agenda.lanes = [...waiting, lane];
}

export function topLane({ lanes }: Agenda): Lane | undefined {
  while (lanes.at(-1)?.actions.length === 0) lanes.pop();
  return lanes.at(-1);
}

/** In no order. Cards after a Repeat never come, and those before it come again. */
export function actionsToCome(agenda: Agenda, queue: readonly Action[]): Action[] {
  const rewind = queue.findIndex(({ type }) => behaviourOf(type).rewinds);
  const cards = rewind < 0 ? queue.slice(agenda.next) : queue.slice(0, rewind + 1);
  return [...agenda.lanes, ...agenda.handed].flatMap(({ actions }) => actions).concat(cards);
}

/** The place in an edited queue that follows the last card begun in the old one. */
export function placeAfterEdit(next: number, old: readonly Action[], edited: readonly Action[]) {
  const places = new Map(edited.map(({ id }, place) => [id, place]));
  const lastBegun = old.slice(0, next).findLast(({ id }) => places.has(id));
  return lastBegun ? (places.get(lastBegun.id) ?? 0) + 1 : 0;
}
