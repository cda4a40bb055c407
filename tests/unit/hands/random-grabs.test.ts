import { afterAll, expect, test } from 'vitest';
import { CHALLENGES, STORIES } from '../../../src/examples/catalogue.ts';
import { report } from '../sim/support/measure.ts';
import { howMany } from '../sim/support/scenes.ts';
import { maul } from './fingers.ts';

const SCENES = Object.entries({ ...STORIES, ...CHALLENGES }).flatMap(([name, example]) =>
  example.scenes().map(({ hands_off, ...scene }, index) => [`${name} ${index + 1}`, scene]),
);
const GRABS = howMany(4, 10);
const ROUNDS = howMany(1, Math.ceil(10_000 / GRABS / SCENES.length));
/** px: in any tick, and when all is over. */
const BOUNDS = { sunk: 8, left: 1 };

const found = { runs: 0, grabs: 0, sunk: 0, left: 0, waiting: 0 };
afterAll(() => report(found));

const TRIED = SCENES.map((each, index) => [...each, index]).filter(([name]) =>
  howMany(['tale 2', 'noSlipping 1'].includes(name), true),
);

test.each(TRIED)(
  'random grabs in %s leave nothing in the ground, and nobody unable to go on',
  (_, scene, index) => {
    for (let round = 0; round < ROUNDS; round++) {
      const seed = round * SCENES.length + index;
      const { grabs, sunk, left, stuck, fell, waiting } = maul(scene, seed, GRABS);
      expect
        .soft({ seed, grabs, stuck, fell })
        .toEqual({ seed, grabs: GRABS, stuck: [], fell: [] });
      expect.soft(sunk.depth, JSON.stringify({ seed, sunk })).toBeLessThanOrEqual(BOUNDS.sunk);
      expect.soft(left.depth, JSON.stringify({ seed, left })).toBeLessThanOrEqual(BOUNDS.left);
      found.runs++;
      found.grabs += grabs;
      found.sunk = Math.max(found.sunk, sunk.depth);
      found.left = Math.max(found.left, left.depth);
      found.waiting += waiting > 0 ? 1 : 0;
    }
  },
  howMany(undefined, 600_000),
);
