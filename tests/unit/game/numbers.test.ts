import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TRADES } from '../../../src/scene/game/parts.ts';
import { damageOf, luckAt } from '../../../src/sim/game/damage.ts';
import { traded } from '../../../src/sim/game/trades.ts';

describe('damage', () => {
  it('is worked out in a fixed order, and tells its steps', () => {
    const blow = {
      base: 1,
      added: 0.5,
      multiplier: 2,
      fromBehind: true,
      luck: 0.5,
      roll: 0.4,
      shield: 2,
    };
    const { steps, ...outcome } = damageOf(blow);
    expect(steps.map(({ name, total }) => `${name} ${total}`).join(', ')).toBe(
      'base 1, added 1.5, multiplied 3, conditional 4.5, lucky 9, capped 9, shield 7',
    );
    expect(outcome).toEqual({ hearts: 7, soaked: 2, lucky: true });
  });

  it('caps what is added, the multiplier, the luck and the whole', () => {
    expect(damageOf({ base: 1, added: 99 }).hearts).toBe(7);
    expect(damageOf({ base: 1, multiplier: 99 }).hearts).toBe(4);
    expect(damageOf({ base: 1, luck: 99, roll: 0.8 }).lucky).toBe(false);
    expect(damageOf({ base: 99 }).hearts).toBe(10);
  });

  it('is always whole half hearts, and a shield never heals', () => {
    const amount = fc.double({ min: 0, max: 20, noNaN: true });
    const halves = fc.nat(20).map((count) => count / 2);
    const blows = fc.record({ base: amount, added: amount, multiplier: amount, shield: halves });
    fc.assert(
      fc.property(blows, (blow) => {
        const { hearts, soaked } = damageOf(blow);
        expect(hearts).toBeGreaterThanOrEqual(0);
        expect(hearts % 0.5).toBe(0);
        expect(soaked).toBeLessThanOrEqual(blow.shield);
      }),
      { seed: 1 },
    );
  });

  it('has an even stream of luck, which differs by seed', () => {
    const draws = (seed) => Array.from({ length: 4000 }, (_, draw) => luckAt(seed, draw));
    for (let tenth = 0; tenth < 10; tenth++) {
      const count = draws(1).filter((roll) => Math.floor(roll * 10) === tenth).length;
      // Four standard deviations of a fair draw.
      expect(Math.abs(count - 400)).toBeLessThan(76);
    }
    expect(draws(2)).not.toEqual(draws(1));
  });
});

describe('a trade', () => {
  const FRESH = {
    hearts: 5,
    mostHearts: 5,
    givenUp: 0,
    added: 0,
    multiplier: 1,
    luck: 0,
    shield: 0,
  };

  it('gives more for each heart given up, the price included', () => {
    const first = traded(Object.freeze(FRESH), 'strong');
    expect(first).toEqual({ ...FRESH, hearts: 4, mostHearts: 4, givenUp: 1, added: 1 });
    expect(traded(first, 'strong').added).toBe(1 + 1.5);
    expect(traded(traded(FRESH, 'giant'), 'strong').added).toBe(2);
  });

  it('gives no more for hearts lost in play, nor for a bonus', () => {
    expect(traded({ ...FRESH, hearts: 1 }, 'strong')).toMatchObject({ hearts: 1, added: 1 });
    expect(traded({ ...FRESH, mostHearts: 9, shield: 3, luck: 0.5 }, 'strong').added).toBe(1);
  });

  it.each(Object.keys(TRADES))('%s never takes the last heart', (name) => {
    expect(traded({ ...FRESH, hearts: 1, mostHearts: 1 }, name)).toBeUndefined();
    expect(traded(FRESH, name).mostHearts).toBeLessThan(5);
  });
});
