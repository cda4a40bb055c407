import { describe, expect, test } from 'vitest';
import { radians } from '../../../src/maths/angle.ts';
import { distance } from '../../../src/maths/point.ts';
import { carriedBy } from '../../../src/scene/geometry/joint-ends.ts';
import { play } from '../directing/stage.ts';
import { howMany, LEVEL, piece, PIP, prop } from '../sim/support/scenes.ts';
import { at, car, gapAt, glue, hinge, machineScene, spring } from './support/machines.ts';
import { playMachine, randomMachine } from './support/random-machines.ts';

const [FIRST, SECOND, THIRD] = [100, 101, 102];
const RIM = 48;
const SLOPE = radians(15);
const RAMP = piece('ramp', 0, -6000 * Math.tan(SLOPE), 6000, 6000 * Math.tan(SLOPE));

/** px/s, from one second to another. */
const speedOf = (path, from, to) =>
  distance(path[from * 60].position, path[to * 60].position) / (to - from);

/** Seconds from one lowest point to the next, over the first few. */
function periodOf(heights) {
  const lows = heights.flatMap((y, tick) =>
    y > heights[tick - 1] && y >= heights[tick + 1] ? tick : [],
  );
  return (lows[4] - lows[0]) / 4 / 60;
}

describe('a plank on two motor wheels', () => {
  test.each(howMany([4, -8], [2, 4, 8, -8, 20]))(
    'goes at the speed of its rims at %d rad/s',
    (motor) => {
      const path = play(machineScene(car({ motor })), 3).path(FIRST);
      expect(speedOf(path, 2, 3) / Math.abs(motor * RIM)).toBeCloseTo(1, 1);
      expect(Math.sign(path.at(-1).position.x)).toBe(Math.sign(motor));
      expect(Math.max(...path.map(({ rotation }) => Math.abs(rotation)))).toBeLessThan(0.02);
    },
  );

  test.each(howMany([2, 8], [2, 4, 8, 12]))(
    'climbs 15° at %d rad/s, and its rider stays where it stood',
    (motor) => {
      const { deck, ...built } = car({ motor, on: at(400, -400 * Math.tan(SLOPE)), slope: SLOPE });
      const figure = { position: deck, topples: true };
      const scene = machineScene({ ...built, terrain: [LEVEL, RAMP], figure });
      const run = play(scene, 5);
      expect(speedOf(run.path(FIRST), 3, 5) / (motor * RIM)).toBeCloseTo(1, 1);
      const stood = carriedBy(scene.props[0], run.last(FIRST), deck);
      expect(distance(run.last(PIP).position, stood)).toBeLessThan(30);
      expect(run.all('state_changed')).toEqual([]);
    },
  );

  test.each(howMany([8], [4, 8]))(
    'takes its rider from the level on to the ramp at %d rad/s',
    (motor) => {
      const { deck, ...built } = car({ motor, on: at(-500, 0) });
      const scene = machineScene({ ...built, terrain: [LEVEL, RAMP], figure: { position: deck } });
      const run = play(scene, 7);
      expect(run.last(FIRST).position.y).toBeLessThan(-200);
      const stood = carriedBy(scene.props[0], run.last(FIRST), deck);
      expect(distance(run.last(PIP).position, stood)).toBeLessThan(30);
    },
  );

  test('holds still on the ramp while its motors are stopped, and rolls down without any', () => {
    const onRamp = (more) =>
      machineScene({
        ...car({ on: at(2000, -2000 * Math.tan(SLOPE)), slope: SLOPE, ...more }),
        terrain: [LEVEL, RAMP],
      });
    expect(speedOf(play(onRamp({ motor: 4, stopped: true }), 2).path(FIRST), 0, 2)).toBeLessThan(1);
    expect(speedOf(play(onRamp({}), 2).path(FIRST), 0, 2)).toBeGreaterThan(200);
  });
});

describe('a motor', () => {
  const arm = (joint, ...others) =>
    machineScene({ props: [prop('plank', 160, -400), ...others], joints: [joint] });

  test('turns a against b clockwise, whichever of them is fixed', () => {
    const hub = prop('crate', 0, -400, { pinned: true });
    const turned = (joint) =>
      play(joint.b_id ? arm(joint, hub) : arm(joint), 2).last(FIRST).rotation;
    expect(turned(hinge(FIRST, undefined, at(0, -400), { motor: 2 }))).toBeCloseTo(4, 1);
    expect(turned(hinge(FIRST, SECOND, at(0, -400), { motor: 2 }))).toBeCloseTo(4, 1);
    expect(turned(hinge(SECOND, FIRST, at(0, -400), { motor: 2 }))).toBeCloseTo(-4, 1);
  });

  test('stalls quietly against what will not give', () => {
    const block = prop('crate', 250, -300, { pinned: true });
    const run = play(arm(hinge(FIRST, undefined, at(0, -400), { motor: 8 }), block), 4);
    const angles = run
      .path(FIRST)
      .slice(60)
      .map(({ rotation }) => rotation);
    expect(Math.max(...angles) - Math.min(...angles)).toBeLessThan(0.001);
    expect(angles[0]).toBeLessThan(0.2);
    expect(run.cues.filter(({ tick }) => tick > 60)).toEqual([]);
    expect(run.simulation.isStill()).toBe(true);
  });

  test('lifts a crate at the end of its arm, but not an anvil', () => {
    const lifting = (kind) => {
      const props = [prop('plank', 160, -400), prop(kind, 300, -400)];
      const joints = [
        hinge(FIRST, undefined, at(0, -400), { motor: -1 }),
        hinge(SECOND, FIRST, at(300, -400)),
      ];
      return play(machineScene({ props, joints }), 1).last(FIRST).rotation;
    };
    expect(lifting('crate')).toBeCloseTo(-1, 1);
    const resting = [prop('plank', 160, -400), prop('anvil', 260, -452)];
    const joints = [hinge(FIRST, undefined, at(0, -400), { motor: -1 })];
    expect(
      play(machineScene({ props: resting, joints }), 0.5).last(FIRST).rotation,
    ).toBeGreaterThan(0);
  });

  test('that only goes round lets its scene end, and one that drives somewhere does not', () => {
    const windmill = arm(hinge(FIRST, undefined, at(0, -400), { motor: 4 }));
    expect(play(windmill, 1).simulation.isStill()).toBe(false);
    expect(play(windmill, 5).simulation.isStill()).toBe(true);
    expect(play(machineScene(car({ motor: 2 })), 5).simulation.isStill()).toBe(false);
  });
});

describe('glue', () => {
  const SHAPES = {
    'an L of planks': [
      prop('plank', 0, -1012),
      prop('plank', 148, -1160, { rotation: Math.PI / 2 }),
    ],
    'a hammer': [prop('domino', 0, -1072, { scale: 0.5 }), prop('anvil', 60, -1180, { scale: 2 })],
    'a crooked row of eight': Array.from({ length: 8 }, (_, index) =>
      prop(index % 3 ? 'crate' : 'ball', 80 * index, -1050 - 30 * index),
    ),
  };

  test.each(Object.keys(SHAPES))('holds %s rigid through a fall of 1,000 px', (name) => {
    const props = SHAPES[name];
    const joints = props
      .slice(1)
      .map(({ position }, index) => glue(FIRST + index, SECOND + index, position));
    const scene = machineScene({ props, joints });
    const run = play(scene, 8);
    const lead = run.path(FIRST);
    for (const { id, position } of scene.props) {
      const strays = run
        .path(id)
        .map((now, tick) =>
          distance(now.position, carriedBy(scene.props[0], lead[tick], position)),
        );
      expect(Math.max(...strays)).toBeLessThan(0.001);
    }
    expect(lead.at(-1).position.y).toBeGreaterThan(-400);
    expect(run.all('collided')).toEqual([]);
    expect(run.simulation.isStill()).toBe(true);
  });

  test('to the background, or to what is fixed, holds a whole arm where it is', () => {
    const props = [prop('plank', 160, -400), prop('anvil', 320, -400), prop('hook', 0, -400)];
    for (const fixed of [undefined, THIRD]) {
      const joints = [glue(FIRST, fixed, at(0, -400)), glue(SECOND, FIRST, at(300, -400))];
      expect(play(machineScene({ props, joints }), 1).last(SECOND).position).toEqual(at(320, -400));
    }
  });

  test('on a see-saw tips its beam, and goes down with it', () => {
    const joints = [glue(SECOND, FIRST, at(150, -76))];
    const scene = machineScene({ props: [prop('seesaw', 0), prop('crate', 150, -120)], joints });
    const { simulation, last } = play(scene, 3);
    expect(last(FIRST).motion).toBeGreaterThan(0.2);
    expect(gapAt(joints[0], scene, simulation.frame())).toBeLessThan(1);
  });
});

describe('a spring', () => {
  const hung = (kind, scale) =>
    machineScene({
      props: [prop(kind, 0, -3000, { scale })],
      joints: [spring(FIRST, undefined, at(0, -3000), { b_position: at(0, -3300) })],
    });
  const periodWith = (kind, scale) =>
    periodOf(
      play(hung(kind, scale), 14)
        .path(FIRST)
        .map(({ position }) => position.y),
    );

  test.each([
    ['crate', 1],
    ['crate', 0.5],
    ['crate', 2],
    ['ball', 1],
    ['wheel', 1],
    ['anvil', 0.5],
  ])('takes twice as long to bounce four times the mass (%s, from scale %d)', (kind, scale) =>
    expect(periodWith(kind, 2 * scale) / periodWith(kind, scale) / 2).toBeCloseTo(1, 1),
  );

  test('bounces a crate of 5 as the textbook says, and leaves it hanging by its weight', () => {
    expect(periodWith('crate', 1)).toBeCloseTo(2 * Math.PI * Math.sqrt(5 / 400), 1);
    const { last, simulation } = play(hung('crate', 1), 20);
    expect(Math.abs(last(FIRST).position.y + 3000 - (5 * 2000) / 400)).toBeLessThan(3);
    expect(simulation.isStill()).toBe(true);
  });
});

test('a hinged plank swings as the textbook says, and comes to rest', () => {
  const turned = Math.PI / 2 - 0.2;
  const props = [
    prop('plank', 160 * Math.cos(turned), 160 * Math.sin(turned) - 600, { rotation: turned }),
  ];
  const run = play(machineScene({ props, joints: [hinge(FIRST, undefined, at(0, -600))] }), 20);
  const period = periodOf(run.path(FIRST).map(({ rotation }) => rotation));
  expect(period / (2 * Math.PI * Math.sqrt((2 * 320) / (3 * 2000)))).toBeCloseTo(1, 1);
  expect(run.simulation.isStill()).toBe(true);
});

test(
  'random machines stay finite, out of the ground and together, and gain no energy of themselves',
  () => {
    for (let seed = 0; seed < howMany(12, 500); seed++) {
      const found = playMachine(randomMachine(seed), howMany(4, 10));
      const limits = { depth: 16, hinge: 16, glue: 0.001, beyondStart: 2 };
      expect(found.isFinite, `seed ${seed}`).toBe(true);
      for (const [name, most] of Object.entries(limits))
        expect(found[name], `${name} of seed ${seed}`).toBeLessThan(most);
    }
  },
  howMany(undefined, 600_000),
);
