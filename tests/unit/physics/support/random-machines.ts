/** Seeded machines with loops, dropped into a yard whose floor is 32 px thick. */
import { add, rotate } from '../../../../src/maths/point.ts';
import { propToWorld } from '../../../../src/scene/geometry/outlines.ts';
import { PROPS } from '../../../../src/scene/props.ts';
import { outlineOf, piecesOf } from '../../../../src/sim/physics/shapes.ts';
import { dice, piece, prop } from '../../sim/support/scenes.ts';
import { opened } from './heaps.ts';
import { at, gapAt, machineScene, timed } from './machines.ts';

const KINDS = [
  'plank',
  'plank',
  'wheel',
  'wheel',
  'crate',
  'ball',
  'anvil',
  'domino',
  'cart',
  'drawn',
];
const HOOK = [at(-80, -60), at(80, -60), at(80, 60), at(40, 60), at(40, -20), at(-80, -20)];
const HALF_WIDTH = 2400;
const YARD = [
  piece('ground', -HALF_WIDTH - 200, 0, 2 * HALF_WIDTH + 400, 32),
  piece('ground', -HALF_WIDTH - 200, -9000, 200, 9000),
  piece('ground', HALF_WIDTH, -9000, 200, 9000),
];

/** Odd seeds have motors, which fight where they close a loop, and springs. Even ones have neither. */
export function randomMachine(seed, kinds = KINDS) {
  const { roll, pick } = dice(seed);
  const isPowered = seed % 2 === 1;
  const within = (each) => {
    const { x, y } = PROPS[each.kind].size;
    return propToWorld(each, pick([at(0, 0), at(roll(-x, x) / 2, roll(-y, y) / 2)]));
  };
  const anyProp = ({ x, y }) => {
    const kind = pick(kinds);
    const more = { scale: pick([1, 1, 1, 1, 0.5, 0.5, 2, 2, 4]), rotation: pick([0, roll(-3, 3)]) };
    return prop(kind, x, y, {
      ...more,
      flip: pick([true, false]),
      ...(kind === 'drawn' && { outline: HOOK }),
    });
  };
  const [props, joints] = [[anyProp(at(0, 0))], []];
  const join = (a, b, position) => {
    const kind = pick(['glue', 'hinge', 'hinge', ...(isPowered ? ['hinge', 'spring'] : [])]);
    const motor = isPowered && kind === 'hinge' && pick([0, roll(-10, 10), roll(-10, 10)]);
    const far = b === undefined ? add(position, at(0, -200)) : within(props[b]);
    joints.push({
      ...{ kind, a_id: 100 + a, b_id: b === undefined ? b : 100 + b, position },
      ...(motor && { motor }),
      ...(kind === 'spring' && { b_position: far }),
    });
  };
  const any = () => Math.floor(roll(0, props.length));
  for (let count = Math.floor(roll(2, 10)); count > 0; count--) {
    const parent = any();
    const position = within(props[parent]);
    props.push(anyProp(add(position, rotate(at(pick([0, roll(20, 140)]), 0), roll(-3, 3)))));
    join(props.length - 1, parent, position);
  }
  for (let loops = Math.floor(roll(0, 6)); loops > 0; loops--) {
    const [a, b] = [any(), pick([any(), any(), any(), any(), undefined])];
    if (a !== b) join(a, b, within(props[a]));
  }
  const reach = ({ kind, scale }) =>
    Math.max(PROPS[kind].size.x, PROPS[kind].size.y, 170) * 0.75 * scale;
  const lowest = Math.max(...props.map((each) => each.position.y + reach(each)));
  const lift = (point) => point && add(point, shift);
  const shift = at(0, -lowest - pick([0, roll(0, 1000)]));
  return machineScene({
    terrain: YARD,
    props: props.map((each) => ({ ...each, position: lift(each.position) })),
    joints: joints.map((each) => ({
      ...each,
      position: lift(each.position),
      b_position: lift(each.b_position),
    })),
  });
}

const ODD_KINDS = [
  'seesaw',
  'swing',
  'hook',
  'tree',
  'fan',
  'basket',
  'trampoline',
  'balloon',
  'chair',
].concat(['conveyor', 'cannon', 'magnet', 'button', 'picture', 'sword']);

/** One of any parts, with a figure, rules and a finger to do all that they can to it. `inputs` are by tick. */
export function meddledMachine(seed) {
  const { roll, pick } = dice(seed + 1000);
  const built = randomMachine(seed, [...KINDS, ...KINDS, ...ODD_KINDS]);
  const flags = [{}, {}, {}, {}, {}, {}, { pinned: true }, { hidden: true }, { scenery: true }];
  const props = built.props.map((each) => ({ ...each, ...pick(flags) }));
  const [thing, target] = [() => pick(props).id, () => at(roll(-900, 900), roll(-900, 0))];
  const deed = () =>
    pick([
      ...['hide', 'show', 'reset'].map((type) => [thing(), { type }]),
      [thing(), { type: 'launch', target: target() }],
      [undefined, { type: 'cut', link_id: pick(built.joints).id }],
      [
        undefined,
        { type: pick(['slide', 'swivel']), prop_id: thing(), target: target(), speed: 'fast' },
      ],
      [1, { type: pick(['pick_up', 'kick']), prop_id: thing() }],
      [1, { type: pick(['vanish', 'appear', 'ragdoll']) }],
    ]);
  const rules = timed(...Array.from({ length: 8 }, () => [roll(0, 3), ...deed()]));
  const stickmen = [{ id: 1, name: '', position: target(), facing: 'right', queue: [] }];
  const inputs = {
    20: [{ type: 'tap', id: thing() }],
    40: [{ type: 'grab', id: thing(), finger: 0, at: target() }],
    50: [{ type: 'drag', finger: 0, at: target() }],
    130: [{ type: 'release', finger: 0 }],
  };
  return { scene: { ...built, props, rules, stickmen }, inputs };
}

function energyOf({ bodies, gravity }) {
  let energy = 0;
  for (const { isStatic, mass, inertia, state } of bodies) {
    const { vx, vy, spin, y } = state;
    if (!isStatic)
      energy += mass * ((vx * vx + vy * vy) / 2 - gravity * y) + (inertia * spin * spin) / 2;
  }
  return energy;
}

const depthOf = (body) =>
  Math.max(...piecesOf(body).flatMap((part) => outlineOf(part).map(({ y }) => y)));

/**
 * The worst of a run, in px: the depth in the floor, the gap at a hinge or in glue, and, for a machine
 * with no motor or spring, the height by which its energy beyond the least that it has had would lift it.
 */
export function playMachine(scene, seconds = 10) {
  const { simulation, physics } = opened(scene);
  const isPowered = scene.joints.some(({ kind, motor }) => motor || kind === 'spring');
  const found = { isFinite: true, depth: 0, hinge: 0, glue: 0, gain: 0, beyondStart: 0 };
  simulation.step();
  const weight = physics.bodies.reduce(
    (sum, body) => sum + (body.isStatic ? 0 : body.mass * physics.gravity),
    0,
  );
  const began = energyOf(physics);
  for (let least = began; simulation.tick < seconds * 60 && physics.awake.length > 0;) {
    simulation.step();
    const [energy, frame] = [energyOf(physics), simulation.frame()];
    least = Math.min(least, energy);
    found.isFinite &&= Number.isFinite(energy);
    found.depth = Math.max(found.depth, ...physics.bodies.map(depthOf));
    for (const joint of scene.joints.filter(({ kind }) => kind !== 'spring'))
      found[joint.kind] = Math.max(found[joint.kind], gapAt(joint, scene, frame));
    if (isPowered) continue;
    found.gain = Math.max(found.gain, (energy - least) / weight);
    found.beyondStart = Math.max(found.beyondStart, (energy - began) / weight);
  }
  return { ...found, isAsleep: physics.awake.length === 0 };
}
