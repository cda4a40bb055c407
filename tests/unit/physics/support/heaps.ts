/** Seeded scenes of props, ropes and figures, dropped anyhow into a yard with a floor 32 px thick. */
import { distance } from '../../../../src/maths/point.ts';
import { PROPS, TOY_KINDS } from '../../../../src/scene/props.ts';
import { deepCopy } from '../../../../src/sim/copy.ts';
import { Simulation } from '../../../../src/sim/simulation.ts';
import { after, at, by, figure, FLOOR, FLOP, stage } from '../../directing/stage.ts';
import { prop } from '../../props/support.ts';
import { dice } from '../../sim/support/scenes.ts';

const KINDS = TOY_KINDS.filter((kind) => kind === 'hook' || PROPS[kind].body !== 'scenery');
const [WIDTH, HEIGHT] = [2400, 1400];

export function heapScene(seed) {
  const { roll, pick } = dice(seed);
  const some = (least, most, make) =>
    Array.from({ length: Math.floor(roll(least, most + 1)) }, (_, index) => make(index));
  const spread = pick([100, 400, 900]);
  const anyX = () => WIDTH / 2 + roll(-spread, spread);
  const props = some(4, 14, (index) => {
    const [kind, scale] = [pick(KINDS), pick([1, 1, 1, 0.5, 1.5, 2])];
    const rotation = PROPS[kind].body === 'loose' ? pick([0, roll(-3, 3)]) : 0;
    // Clear of the floor, however it is turned.
    const lift = rotation ? (PROPS[kind].size.x * scale) / 2 : 0;
    // A running belt is meant to keep things awake.
    const idle = kind === 'conveyor' && { stopped: true };
    const more = { scale, rotation, flip: pick([true, false]), ...idle };
    return prop(10 + index, kind, anyX(), lift + pick([0, roll(0, spread)]), more);
  });
  const ropes = some(0, 3, (index) => ({
    id: 50 + index,
    from_id: pick(props).id,
    to_id: pick(props).id,
  })).filter(({ from_id, to_id }) => from_id !== to_id);
  const stickmen = some(0, 3, (index) =>
    figure(60 + index, 0, [], { position: at(anyX(), FLOOR - roll(0, 600)), auto_recover: false }),
  );
  const rules = stickmen
    .filter(() => pick([true, true, false]))
    .map(({ id }) => after(roll(0.1, 1), by(id, FLOP)));
  const block = (id, x, y, width, height, material) => ({
    ...{ id, shape: 'ground', material },
    ...{ position: at(x, y), size: { x: width, y: height } },
  });
  const terrain = [
    block(1, -200, FLOOR, WIDTH + 400, 32, pick(['grass', 'stone'])),
    block(2, -200, FLOOR - HEIGHT, 200, HEIGHT, 'stone'),
    block(3, WIDTH, FLOOR - HEIGHT, 200, HEIGHT, 'stone'),
  ];
  return stage({ terrain, props, ropes, stickmen, rules });
}

/** A simulation, and the physics that it works on. */
export function opened(scene) {
  const { state } = new Simulation(scene).snapshot();
  const own = deepCopy(state);
  return { simulation: new Simulation(scene, own), physics: own.physics };
}

export const isAsleep = ({ bodies }) => bodies.every((body) => body.isStatic || body.isSleeping);

/** Plays until every loose body sleeps, or for 20 s. A figure is measured at its hip. */
export function playHeap(scene) {
  const { simulation, physics } = opened(scene);
  const placesOf = ({ props, figures }) => [
    ...props.map(({ hidden, position }) => !hidden && position),
    ...figures.map(({ out, joints }) => !out && joints.hip),
  ];
  const found = { jump: 0, isThrough: false, isAsleep: false, simulation };
  let before = placesOf(simulation.frame());
  while (simulation.tick < 20 * 60 && !found.isAsleep) {
    simulation.step();
    const places = placesOf(simulation.frame());
    places.forEach((place, index) => {
      // A cannon takes things out of the world, and fires them back in.
      if (!place || !before[index]) return;
      found.jump = Math.max(found.jump, distance(place, before[index]));
      found.isThrough ||= place.y > FLOOR + 32 && place.x > 0 && place.x < WIDTH;
    });
    before = places;
    found.isAsleep = simulation.tick > 90 && isAsleep(physics);
  }
  return found;
}

export const ALL_SEEDS = Array.from({ length: 1000 }, (_, seed) => seed);

/** The seeds that let something through the floor or stayed awake, and the longest jump in any. */
export function playHeaps(seeds) {
  const found = { through: [], awake: [], jump: 0 };
  for (const seed of seeds) {
    const { jump, isThrough, isAsleep } = playHeap(heapScene(seed));
    if (isThrough) found.through.push(seed);
    if (!isAsleep) found.awake.push(seed);
    found.jump = Math.max(found.jump, jump);
  }
  return found;
}
