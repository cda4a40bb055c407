/** The numbers that make a game fair and fun. */
import type { Point } from '../maths/point.ts';
import type { FightingPart, TradeName } from '../scene/game/parts.ts';

/** Times are seconds, and damage is in hearts. */
interface Fighting {
  readonly damage: number;
  /** The chance of a lucky hit. */
  readonly luck: number;
  /** px from its middle: where its bat lands, and how far off it sees a Hero. */
  readonly reach: number;
  readonly sight: number;
  readonly windUp: number;
  readonly swing: number;
  readonly recover: number;
  /** After a hit: how long it reels, how long it cannot be hit, and the px/s at which it flies. */
  readonly hurt: number;
  readonly safe: number;
  readonly knockBack: Point;
  /** A hit only makes it reel while it recovers from a swing. */
  readonly steady: boolean;
}

export const FIGHTERS: Readonly<Record<FightingPart, Fighting>> = {
  hero: {
    ...{ damage: 1, luck: 0.1, reach: 215, sight: 0, windUp: 0.08, swing: 0.15, recover: 0.1 },
    ...{ hurt: 0.35, safe: 1.3, knockBack: { x: 380, y: 420 }, steady: false },
  },
  rival: {
    ...{ damage: 1, luck: 0, reach: 215, sight: 900, windUp: 0.4, swing: 0.15, recover: 0.6 },
    ...{ hurt: 0.5, safe: 0, knockBack: { x: 400, y: 400 }, steady: false },
  },
  boss: {
    ...{ damage: 1.5, luck: 0, reach: 220, sight: 2400, windUp: 0.75, swing: 0.15, recover: 1.1 },
    ...{ hurt: 0.45, safe: 0.5, knockBack: { x: 260, y: 300 }, steady: true },
  },
};

export const HERO = {
  /** px/s upward. On Earth that is 280 px high and, at a run, 530 px far. */
  jump: 1060,
  /** px/s upward, off a trampoline: twice as high. */
  trampoline: 1500,
  /** Seconds by which a press may come before a landing, or after a ledge. */
  early: 0.15,
  late: 0.12,
  /** px/s². */
  airSteering: 3200,
  /** px: no fall feels longer than this. */
  softFall: 180,
} as const;

export const RIVAL = {
  /** px above or below: where it still sees a Hero, and where it still swings at one. */
  sightUp: 420,
  swingsUp: 200,
  /** The share of its reach at which it stops and winds up. */
  closesTo: 1.08,
  /** px ahead at which a ledge, spikes or a friend stop it. */
  looksAhead: 110,
  /** Seconds on the stage before it first looks for a Hero. */
  grace: 1.2,
} as const;

export const DAMAGE = {
  /** What a hit is multiplied by. */
  fromBehind: 1.5,
  lucky: 2,
  /** The caps, and the smallest piece of a heart. */
  mostAdded: 6,
  mostMultiplier: 4,
  mostLuck: 0.75,
  most: 10,
  grain: 0.5,
} as const;

/** A power grows by `reward`, and by `perHeartGivenUp` for every heart given up, the price included. */
interface Terms {
  readonly price: number;
  readonly power: 'added' | 'multiplier' | 'luck' | 'shield';
  readonly reward: number;
  readonly perHeartGivenUp: number;
}

export const TRADE_TERMS: Readonly<Record<TradeName, Terms>> = {
  strong: { price: 1, power: 'added', reward: 0.5, perHeartGivenUp: 0.5 },
  lucky: { price: 1, power: 'luck', reward: 0.25, perHeartGivenUp: 0.15 },
  shield: { price: 1, power: 'shield', reward: 2, perHeartGivenUp: 1 },
  giant: { price: 2, power: 'multiplier', reward: 1, perHeartGivenUp: 0.5 },
};

export const GAME = {
  /** px above the feet that a bat sweeps, and below the top of a thing at which it lands. */
  swingHeight: 230,
  bonkDepth: 40,
  /** Seconds into a swing at which the bat arrives, and the share of the way that arms go in a tick. */
  batFalls: 0.05,
  whip: 0.4,
  /** px/s: the flight of whatever is knocked out. A prop heavier than `batMass` flies slower. */
  knockOut: { x: 700, y: 820 },
  batMass: 4,
  /** Seconds for which a Rival lies there, and for which the winners cheer. */
  liesFor: 2.5,
  celebration: 3,
  spikeDamage: 1,
  fallDamage: 1,
  starScore: 1,
  /** px by which spikes are smaller than they look, and stars bigger. */
  spikeMercy: 20,
  starPull: 16,
  /** px of firm ground to each side of where a fallen Hero comes back. */
  footholdRoom: 130,
} as const;
