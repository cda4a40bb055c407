import { clamp } from '../../maths/number.ts';
import type { DamageStep } from '../frame.ts';
import { DAMAGE } from '../game-tuning.ts';
import { hashOf } from '../hash.ts';

/** All that decides what one hit costs. Amounts are in hearts. */
export interface Blow {
  readonly base: number;
  readonly added?: number;
  readonly multiplier?: number;
  readonly fromBehind?: boolean;
  /** It is a lucky hit when `roll`, from 0 to 1, is below `luck`. */
  readonly luck?: number;
  readonly roll?: number;
  readonly shield?: number;
}

export interface Damage {
  readonly hearts: number;
  /** What the shield took. */
  readonly soaked: number;
  readonly lucky: boolean;
  /** The running total after each step. */
  readonly steps: readonly DamageStep[];
}

/** The one place where damage is worked out. */
export function damageOf(blow: Blow): Damage {
  const { base, added = 0, multiplier = 1, luck = 0, roll = 1, shield = 0 } = blow;
  const lucky = roll < Math.min(luck, DAMAGE.mostLuck);
  const steps: DamageStep[] = [];
  const step = (name: DamageStep['name'], total: number) => {
    steps.push({ name, total });
    return total;
  };
  let total = step('base', base);
  total = step('added', total + clamp(added, 0, DAMAGE.mostAdded));
  total = step('multiplied', total * clamp(multiplier, 0, DAMAGE.mostMultiplier));
  total = step('conditional', total * (blow.fromBehind ? DAMAGE.fromBehind : 1));
  total = step('lucky', total * (lucky ? DAMAGE.lucky : 1));
  total = step('capped', clamp(Math.round(total / DAMAGE.grain) * DAMAGE.grain, 0, DAMAGE.most));
  const soaked = clamp(shield, 0, total);
  return { hearts: step('shield', total - soaked), soaked, lucky, steps };
}

/** The stream of luck, which nothing else draws from: a number from 0 up to 1 for each draw. */
export const luckAt = (seed: number, draw: number): number =>
  parseInt(hashOf([draw, seed, 'luck']).slice(8), 16) / 0x1_0000_0000;
