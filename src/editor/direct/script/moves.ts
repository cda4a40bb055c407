/** Where a card of the script goes when it is stepped along or dropped. */
import type { Place } from '../../../scene/script/rewrite.ts';
import { fitsBeside } from '../../../scene/script/same-time.ts';
import type { Script } from '../../../scene/script/script.ts';
import type { Id } from '../../../scene/types.ts';
import type { Placed } from './layout.ts';

const idOf = ({ entry }: Placed): Id => entry.card.id;

/** Past the next card on that side, or out from beside one. `others` run from first to last. */
export function stepFrom(
  { from }: Placed,
  others: readonly Placed[],
  how: 'before' | 'after',
): Place | undefined {
  const next =
    how === 'before'
      ? others.findLast((other) => other.from <= from)
      : others.find((other) => other.from >= from);
  return next && { how, cardId: idOf(next) };
}

/** The share of a card, at each end, that means before or after it. */
const EDGE = 0.25;

export interface Finger {
  /** px along the line. */
  readonly at: number;
  /** px across it, from the finger to the card. */
  across(card: Placed): number;
}

/** By the card that plays where the finger is, in the nearest row that has one. Over its own place it stays. */
export function dropPlace(
  script: Script,
  carried: Placed,
  others: readonly Placed[],
  finger: Finger,
): Place | undefined {
  const along = ({ from, to }: Placed) => Math.max(0, from - finger.at, finger.at - to);
  const [nearest] = [carried, ...others].sort(
    (a, b) => along(a) - along(b) || finger.across(a) - finger.across(b),
  );
  if (!nearest || nearest === carried) return undefined;
  const share = (finger.at - nearest.from) / (nearest.to - nearest.from);
  const isBeside =
    share > EDGE && share < 1 - EDGE && fitsBeside(script, idOf(carried), idOf(nearest));
  return { how: isBeside ? 'with' : share < 0.5 ? 'before' : 'after', cardId: idOf(nearest) };
}
