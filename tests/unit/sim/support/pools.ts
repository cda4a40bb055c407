/** Pools to swim in. The banks are at y = 0, and the water begins at x = 200. */
import { drawnAnimal, drawnHopper, drawnPerson } from './bodies.ts';
import { SPECIES_NAMES } from './animals.ts';
import { randomAction } from './random-scenes.ts';
import { dice, go, piece, sceneOf } from './scenes.ts';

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
  const run = () => pick([0, 0, (drop + depth) * roll(0.15, 0.75), (drop + depth) * roll(1, 2)]);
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

const STYLES = ['walk', 'run'];

/** Over a pool, and back into the middle of it: to a flag on the bed, on the surface or level with the banks. */
export function crossingScene(seed) {
  const [shape, { pick }] = [randomPool(seed), dice(seed)];
  const { drop, depth, width, runs } = shape;
  const middle = NEAR_BANK + (width + runs[0] - runs[1]) / 2;
  const queue = [
    go(NEAR_BANK + width + 300, pick(STYLES)),
    go(middle, pick(STYLES), pick([0, drop, drop + depth])),
  ];
  return sceneOf({ terrain: pool(shape), figure: bodyFor(seed), queue });
}

/** Any cards at all, in and around a pool with things in it if it is `littered`. */
export function bathingScene(seed, littered = false) {
  const [shape, chance] = [randomPool(seed), dice(seed)];
  const { roll, pick } = chance;
  const anywhere = () => ({ x: NEAR_BANK + shape.width * roll(-0.15, 1.15), y: -50 });
  const props = Array.from({ length: littered ? 4 : 0 }, () => ({
    kind: pick(['ball', 'crate', 'plank', 'barrel', 'anvil']),
    position: { x: anywhere().x, y: roll(-600, -100) },
  }));
  const errand = () => {
    const [prop_id, target] = [pick([100, 101, 102, 103]), anywhere()];
    return pick([
      { type: 'pick_up', prop_id },
      { type: 'kick', prop_id, target },
      { type: 'throw', target },
      { type: 'drop' },
      go(target.x, pick(STYLES), target.y),
    ]);
  };
  const card = () => {
    const action = littered && roll(0, 1) < 0.6 ? errand() : randomAction(chance);
    return action.target ? { ...action, target: anywhere() } : action;
  };
  const queue = [go(NEAR_BANK + shape.width / 2), ...Array.from({ length: 7 }, card)];
  const figure = { ...bodyFor(seed), topples: pick([true, false]) };
  const backdrop = pick(['meadow', 'meadow', 'meadow', 'moon']);
  return sceneOf({ terrain: pool(shape), props, figure, queue, backdrop });
}
