/** Which cards can share a turn. */
import { perObject } from '../../maths/memory.ts';
import { goTogether } from '../actions/order.ts';
import type { Id } from '../types.ts';
import { firstOfTurn, type Entry, type Script } from './script.ts';

const turnsIn = perObject((script: Script): ReadonlyMap<Id, readonly Entry[]> => {
  const byFirst = new Map<Entry | undefined, Entry[]>();
  const turns = new Map<Id, Entry[]>();
  for (const [id, entry] of script) {
    const first = firstOfTurn(script, id);
    const turn = byFirst.get(first) ?? [];
    turn.push(entry);
    byFirst.set(first, turn);
    turns.set(id, turn);
  }
  return turns;
});

/** The card and all that start with it, row by row. */
export const turnOf = (script: Script, id: Id): readonly Entry[] => turnsIn(script).get(id) ?? [];

/** A change of scene would cut the other card off, and a Repeat would begin its row again under it. */
const clash = (a: Entry, b: Entry): boolean =>
  a !== b &&
  ([a, b].some(({ card }) => card.type === 'go_to_scene')
    ? ![a, b].some(({ card }) => card.type === 'play_sound')
    : a.row === b.row &&
      (!goTogether(a.card, b.card) || [a, b].some(({ card }) => card.type === 'repeat')));

const fit = (some: readonly Entry[], others: readonly Entry[]): boolean =>
  some.every((one) => others.every((other) => !clash(one, other)));

/** Whether the card, moved by itself, could play beside the other and all of its turn. */
export function fitsBeside(script: Script, cardId: Id, otherId: Id): boolean {
  const entry = script.get(cardId);
  return entry !== undefined && fit([entry], turnOf(script, otherId));
}

/** Whether the card can be made to start with the one that it goes by, or already does. */
export function offersSameTime(script: Script, cardId: Id): boolean {
  const link = script.get(cardId)?.link;
  if (!link) return false;
  return link.how === 'with' || fit(turnOf(script, cardId), turnOf(script, link.leadId));
}

/** It is written to start with a card of its own row, and will have to wait for that one. */
export const isCrowdedOut = (script: Script, entry: Entry): boolean =>
  turnOf(script, entry.card.id).some(
    ({ row, index, card }) =>
      row === entry.row && index < entry.index && !goTogether(card, entry.card),
  );
