import { scatter } from '../../../src/maths/scatter.ts';

/** Chance that depends only on a seed. */
export class Dice {
  private rolls = 0;

  constructor(private readonly seed: number) {}

  between(least: number, most: number): number {
    return least + (most - least) * scatter(this.seed, this.rolls++);
  }

  around(reach: number): number {
    return this.between(-reach, reach);
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  among<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.between(0, items.length))]!;
  }
}
