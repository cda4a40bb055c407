import { linesOf, OUTCOME_WORDS, termsOf } from '../../src/art/game/words.ts';
import { numberText } from '../../src/i18n/format.ts';
import { msg, str } from '../../src/i18n/words.ts';
import { TRADES } from '../../src/scene/game/parts.ts';
import type { GameFrame } from '../../src/sim/frame.ts';

/** What the stage's picture shows of a game, in sentences for a screen reader. */
export function statusOf({ fighters, score: points, offer, result }: GameFrame): string[] {
  if (offer) {
    const changes = linesOf(offer).map(({ name, before, after }) =>
      msg(str`${name}: from ${before} to ${after}.`),
    );
    return [TRADES[offer.trade].label(), termsOf(offer), ...changes];
  }
  const hero = fighters.find(({ part }) => part === 'hero');
  const [hearts, score] = [numberText(hero?.hearts ?? 0), numberText(points)];
  return [
    ...(result ? [OUTCOME_WORDS[result.outcome]()] : []),
    msg(str`Hearts: ${hearts}. Score: ${score}.`),
  ];
}
