/** Pools to swim in. The banks are at y = 0, and the water begins at x = 200. */
import { drawnAnimal, drawnHopper, drawnPerson } from './bodies.ts';
import { SPECIES_NAMES } from './animals.ts';
import { dice, piece } from './scenes.ts';

export const NEAR_BANK = 200;

/** `drop` is from the banks to the surface. A bank with a `run` slopes over that many px. */
export function pool({ drop = 0, depth = 400, width = 900, runs = [0, 0], shape = 'ramp' } = {}) {
  const [bed, far] = [drop + depth, NEAR_BANK + width];
  const slopes = [
    piece(shape, NEAR_BANK, 0, runs[0], bed, { flip: true }),
    piece(shape, far - runs[1], 0, runs[1], bed),
  ];
  return [
    piece('ground', NEAR_BANK - 2000, 0, 2000, bed),
    piece('ground', far, 0, 2000, bed),
    piece('ground', NEAR_BANK - 2000, bed, 4000 + width, 128),
    piece('ground', NEAR_BANK, drop, width, depth, { material: 'water' }),
    ...slopes.filter(({ size }) => size.x > 0),
  ];
}

export function randomPool(seed) {
  const { roll, pick } = dice(seed + 500);
  const [drop, depth] = [
    pick([0, 0, roll(0, 120), roll(120, 600)]),
    pick([roll(30, 220), roll(220, 700)]),
  ];
  const run = () => pick([0, 0, (drop + depth) * roll(0.15, 1), (drop + depth) * roll(1, 2)]);
  const runs = [run(), run()];
  const width = runs[0] + runs[1] + pick([roll(500, 1200), roll(200, 500)]);
  return { drop, depth, width, runs, shape: pick(['ramp', 'ramp', 'step']) };
}

/** Each body plan in turn, ready-made and drawn, at any size. */
export function bodyFor(seed) {
  const { pick } = dice(seed + 600);
  const plans = [
    () => ({}),
    () => ({ species: pick(SPECIES_NAMES) }),
    drawnPerson,
    () => ({}),
    drawnHopper,
    drawnAnimal,
  ];
  return { ...plans[seed % plans.length](seed), scale: pick([0.5, 0.75, 1, 1, 1, 1.5, 2]) };
}
