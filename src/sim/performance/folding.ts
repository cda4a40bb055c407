/** Shortens a row that is too long, and changes nothing of how it plays. */
import { delayOf, isAside, takesTurn } from '../../scene/actions/order.ts';
import { ACTIONS, type Action } from '../../scene/actions/registry.ts';
import { ticksIn } from '../tuning.ts';
import { tidy } from './plan.ts';

const later = (card: Action, seconds: number): Action =>
  ({ ...card, delay: tidy(ticksIn(seconds) + ticksIn(delayOf(card) ?? 0)) }) as Action;

/** The shortest Waits become the `delay` of the card after each, and of any asides before that card. */
export function folded(cards: readonly Action[], most: number): Action[] {
  const waits = cards.flatMap((card, at) => {
    if (card.type !== 'wait') return [];
    const until = cards.findIndex((other, index) => index > at && !isAside(other));
    const next = cards[until];
    const canFold = next && takesTurn(next) && 'delay' in ACTIONS[next.type].fields;
    return canFold ? { at, until, seconds: card.duration } : [];
  });
  const gone = waits
    .sort((a, b) => a.seconds - b.seconds)
    .slice(0, Math.max(0, cards.length - most));
  return cards.flatMap((card, index) => {
    const wait = gone.find(({ at, until }) => at <= index && index <= until);
    if (!wait) return card;
    return index === wait.at ? [] : later(card, wait.seconds);
  });
}
