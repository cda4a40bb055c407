import { describe, expect, it } from 'vitest';
import { distance } from '../../../src/maths/point.ts';
import { stepPhysics } from '../../../src/sim/physics/step.ts';
import { landscapeOf } from '../../../src/sim/terrain/landscape.ts';
import { after, by, FLOOR, FLOP, play, sample, stage } from '../directing/stage.ts';
import { prop, standing } from '../props/support.ts';
import { report } from '../sim/support/measure.ts';
import { howMany } from '../sim/support/scenes.ts';
import { ALL_SEEDS, isAsleep, opened, playHeaps } from './support/heaps.ts';
import { chain, STACKS, widestGap } from './support/stacks.ts';

const fault = (name) => sample(`physics/${name}.scene.json`);

/** The farthest that any prop is to one side of its start after some seconds. */
function driftOf(scene, seconds, sleeps) {
  const { simulation, physics } = opened(scene);
  while (simulation.tick < seconds * 60) {
    if (!sleeps) for (const { tag } of physics.bodies) tag.calm.ticks = 0;
    simulation.step();
  }
  expect(isAsleep(physics)).toBe(sleeps);
  const { props } = simulation.frame();
  return Math.max(
    ...scene.props.map(({ position }, at) => Math.abs(props[at].position.x - position.x)),
  );
}

describe.each(Object.entries(STACKS))('%s', (_, props) => {
  it('drifts under 6 px in 30 s', () => {
    expect(driftOf(stage({ props }), 30, true)).toBeLessThan(6);
  });

  it('stands without the help of sleep', () => {
    expect(driftOf(stage({ props }), props.length > 20 ? howMany(3, 30) : 30, false)).toBeLessThan(
      6,
    );
  });
});

it('an anvil on a crate does not walk', () => {
  expect(driftOf(fault('anvil-walks-a-crate'), 30, true)).toBeLessThan(1);
});

it('a chain of 8 light links swings an anvil with no gap over 4 px', () => {
  const physics = chain();
  const landscape = landscapeOf(stage({ terrain: [] }));
  let lowest = 0;
  for (let tick = 0; tick < 600; tick++) {
    stepPhysics(physics, landscape);
    expect(widestGap(physics)).toBeLessThan(4);
    lowest = Math.max(lowest, physics.bodies.at(-1).position.y);
  }
  expect(lowest).toBeGreaterThan(690);
});

it.each([
  'beach-ball-trampoline-never-stops',
  'anvil-rocks-for-ever-on-skittle',
  'anvil-on-planks-jitters',
  'upended-cart-creeps-for-ever',
  'tower-of-20-crates-jitters',
])('%s is asleep within 15 s', (name) => {
  const { simulation, physics } = opened(fault(name));
  while (simulation.tick < 15 * 60) simulation.step();
  expect(isAsleep(physics)).toBe(true);
  expect(simulation.isStill()).toBe(true);
});

it.each(['10-crates-one-spot-shoot-up', '9-crates-one-spot-through-floor'])(
  '%s parts gently, into a row on the ground',
  (name) => {
    const scene = fault(name);
    const { path } = play(scene, 4);
    const paths = scene.props.map(({ id }) => path(id).map(({ position }) => position));
    for (const places of paths) {
      const steps = places.slice(1).map((place, tick) => distance(place, places[tick]));
      expect(Math.max(...steps)).toBeLessThan(12);
      expect(Math.max(...places.map(({ y }) => Math.abs(FLOOR - 48 - y)))).toBeLessThan(2);
    }
    const row = paths.map((places) => places.at(-1).x).sort((a, b) => a - b);
    expect(Math.min(...row.slice(1).map((x, index) => x - row[index]))).toBeGreaterThan(95);
  },
);

it('a pile of planks is not taken for things on one spot, and bears a crate', () => {
  const planks = Array.from({ length: 8 }, (_, row) => prop(10 + row, 'plank', 0, 24 * row));
  const { last } = play(stage({ props: [...planks, prop(30, 'crate', 0, 600)] }), 2);
  expect(Math.abs(FLOOR - 8 * 24 - 48 - last(30).position.y)).toBeLessThan(2);
});

describe('on one spot', () => {
  it('1,000 balls make a few pairs each, and not half a million', () => {
    const props = Array.from({ length: 1000 }, (_, index) => prop(10 + index, 'ball', 0));
    const { simulation, physics } = opened(stage({ props }));
    while (simulation.tick < 5) simulation.step();
    expect(physics.pairs.length).toBeLessThan(10_000);
  });

  it('30 figures flop through each other, and all get up', () => {
    const { simulation, physics } = opened(fault('30-figures-flop-one-spot'));
    while (simulation.tick < 40) simulation.step();
    expect(physics.pairs.length).toBeLessThanOrEqual(30 * 10);
    while (simulation.tick < 300) simulation.step();
    expect(simulation.frame().figures.map(({ state }) => state)).toEqual(
      Array(30).fill('animated'),
    );
  });
});

it('limp figures that fall on each other lie in a pile', () => {
  const heightOfHighestHip = (count) => {
    const ids = Array.from({ length: count }, (_, index) => 10 + index);
    const stickmen = ids.map((id, at) => ({ ...standing(id, 0, 320 * at), auto_recover: false }));
    const rules = ids.map((id) => after(0, by(id, FLOP)));
    const { figures } = play(stage({ stickmen, rules }), 5).simulation.frame();
    return FLOOR - Math.min(...figures.map(({ joints }) => joints.hip.y));
  };
  expect(heightOfHighestHip(6)).toBeGreaterThan(heightOfHighestHip(1) + 40);
});

it('seeded heaps stay above the ground, never jump, and sleep', { timeout: 1_200_000 }, () => {
  // The later ones begin with things jammed inside each other, and in 642 and 731 one flies off with a rider.
  const seeds = howMany([0, 1, 20, 206, 324, 642, 731, 770, 873], ALL_SEEDS);
  const { through, jump, awake } = playHeaps(seeds);
  report({ jump, awake: awake.length });
  expect(through).toEqual([]);
  expect(jump).toBeLessThanOrEqual(60);
  expect(awake.length, `seeds ${awake}`).toBeLessThanOrEqual(seeds.length / 100);
});
