/** What a game's cards say: the same on the stage and to a screen reader. */
import { numberText } from '../../i18n/format.ts';
import { msg, type Words } from '../../i18n/words.ts';
import type { OfferFrame, Outcome, Strengths } from '../../sim/frame.ts';

export const OUTCOME_WORDS: Readonly<Record<Outcome, Words>> = {
  won: () => msg('You win!'),
  lost: () => msg('Oh no! Bonked out!'),
};

const STRENGTH_WORDS: Readonly<Record<keyof Strengths, Words>> = {
  hearts: () => msg('Hearts'),
  bonk: () => msg('Bonk'),
  luck: () => msg('Luck'),
  shield: () => msg('Shield'),
};

export interface TradeLine {
  readonly strength: keyof Strengths;
  readonly name: string;
  readonly before: string;
  readonly after: string;
}

export const termsOf = ({ after }: OfferFrame): string =>
  after ? msg('Give up hearts for ever?') : msg('You need more hearts for this.');

/** A line for each thing that the trade would change. */
export function linesOf({ before, after }: OfferFrame): TradeLine[] {
  if (!after) return [];
  return (Object.keys(STRENGTH_WORDS) as (keyof Strengths)[])
    .filter((strength) => before[strength] !== after[strength])
    .map((strength) => {
      const style = strength === 'luck' ? 'percent' : 'decimal';
      return {
        strength,
        name: STRENGTH_WORDS[strength](),
        before: numberText(before[strength], { style }),
        after: numberText(after[strength], { style }),
      };
    });
}
