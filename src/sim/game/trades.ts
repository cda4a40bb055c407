import type { TradeName } from '../../scene/game/parts.ts';
import type { OfferFrame, Strengths } from '../frame.ts';
import { DAMAGE, FIGHTERS, TRADE_TERMS } from '../game-tuning.ts';
import { damageOf } from './damage.ts';
import { heroesIn, type Arena, type Powers } from './state.ts';

/** The powers after a trade, or nothing if it would take the last heart. */
export function traded(powers: Powers, name: TradeName): Powers | undefined {
  const { price, power, reward, perHeartGivenUp } = TRADE_TERMS[name];
  const mostHearts = powers.mostHearts - price;
  if (mostHearts < 1) return undefined;
  const givenUp = powers.givenUp + price;
  return {
    ...powers,
    mostHearts,
    givenUp,
    hearts: Math.min(powers.hearts, mostHearts),
    [power]: powers[power] + reward + perHeartGivenUp * givenUp,
  };
}

const strengthsOf = ({ mostHearts, added, multiplier, luck, shield }: Powers): Strengths => ({
  hearts: mostHearts,
  bonk: damageOf({ base: FIGHTERS.hero.damage, added, multiplier }).hearts,
  luck: Math.min(luck, DAMAGE.mostLuck),
  shield,
});

/** What the card shows comes from making the trade, and throwing the outcome away. */
export function offerOf(arena: Arena): OfferFrame | undefined {
  const [[trade], [hero]] = [arena.state.offers, heroesIn(arena)];
  if (!trade || !hero) return undefined;
  const { powers } = hero.fighter;
  const after = traded(powers, trade);
  const since = arena.state.offeredAt;
  return { trade, since, before: strengthsOf(powers), ...(after && { after: strengthsOf(after) }) };
}

function showNext({ state, world, tick }: Arena, id: number): void {
  const [trade] = state.offers;
  if (!trade) return;
  state.offeredAt = tick;
  world.emit({ type: 'trade_offered', id, trade });
}

export function offer(arena: Arena, trade: TradeName): void {
  const { offers, result } = arena.state;
  const [hero] = heroesIn(arena);
  if (!hero || result || offers.includes(trade)) return;
  if (offers.push(trade) === 1) showNext(arena, hero.fighter.id);
}

export function answer(arena: Arena, accept: boolean): void {
  const [trade, [hero]] = [arena.state.offers.shift(), heroesIn(arena)];
  if (!trade || !hero) return;
  const { fighter } = hero;
  const after = accept ? traded(fighter.powers, trade) : undefined;
  if (after) fighter.powers = after;
  arena.world.emit({ type: 'trade_answered', id: fighter.id, trade, made: after !== undefined });
  showNext(arena, fighter.id);
}
