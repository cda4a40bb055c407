import { describe, expect, it } from 'vitest';
import { setVelocity, velocityOf } from '../../../src/sim/physics/bodies.ts';
import { after, at, by, FLOOR, FLOP, OTHER, stage, THING } from '../directing/stage.ts';
import { peakOf, perform, prop, standing } from '../props/support.ts';
import { opened } from './support/heaps.ts';

const GRAVITY = 2000;
const expectWithin2Percent = (found, due) => expect(Math.abs(found / due - 1)).toBeLessThan(0.02);

/** The seconds at which values, one for each tick, rise through 0. */
const crossings = (values) =>
  values.flatMap((value, tick) =>
    value >= 0 && values[tick - 1] < 0 ? (tick - value / (value - values[tick - 1])) / 60 : [],
  );

describe.each(['ball', 'crate', 'anvil', 'drawn'])('a %s', (kind) => {
  it.each([200, 1000, 3000])('falls %i px in the time that it should', (height) => {
    const path = perform(2, [prop(THING, kind, 0, height + 100)]).path(THING);
    const [time] = crossings(path.map(({ position }) => position.y - path[0].position.y - height));
    expectWithin2Percent(time, Math.sqrt((2 * height) / GRAVITY));
  });

  it.each([30, 45, 70])('thrown at %i° goes as far as it should', (degrees) => {
    const [speed, angle] = [1400, (degrees * Math.PI) / 180];
    const { simulation, physics } = opened(stage({ props: [prop(THING, kind, 0, 200)] }));
    const [body] = physics.bodies;
    const level = body.position.y;
    setVelocity(physics, body, { x: speed * Math.cos(angle), y: -speed * Math.sin(angle) });
    let before;
    do {
      before = { ...body.position };
      simulation.step();
    } while (body.position.y < level);
    const { x, y } = body.position;
    const range = x - ((x - before.x) * (y - level)) / (y - before.y);
    expectWithin2Percent(range, (speed * speed * Math.sin(2 * angle)) / GRAVITY);
  });

  it.each([200, 600])(
    'on a rope of %i px keeps time, and its swing for three periods',
    (length) => {
      const angle = 0.3;
      const period = 2 * Math.PI * Math.sqrt(length / GRAVITY) * (1 + (angle * angle) / 16);
      const props = [
        { id: OTHER, kind: 'hook', position: at(0, 0) },
        { id: THING, kind, position: at(length * Math.sin(angle), length * Math.cos(angle)) },
      ];
      const ropes = [{ id: 20, from_id: OTHER, to_id: THING }];
      const xs = perform(3.1 * period, props, { ropes })
        .path(THING)
        .map(({ position }) => position.x);
      const [first, , third] = crossings(xs);
      expectWithin2Percent((third - first) / 2, period);
      expect(Math.max(...xs.slice(Math.round(2.5 * period * 60))) / xs[0]).toBeGreaterThan(0.8);
    },
  );

  it('let go from level with its hook is as high again after three periods', () => {
    const props = [
      { id: OTHER, kind: 'hook', position: at(0, 0) },
      { id: THING, kind, position: at(300, 0) },
    ];
    // A swing this wide takes 1.18 times as long as a small one.
    const period = 1.18 * 2 * Math.PI * Math.sqrt(300 / GRAVITY);
    const angles = perform(3.1 * period, props, {
      ropes: [{ id: 20, from_id: OTHER, to_id: THING }],
    })
      .path(THING)
      .map(({ position: { x, y } }) => Math.atan2(x, y));
    expect(Math.max(...angles.slice(Math.round(2.5 * period * 60))) / angles[0]).toBeGreaterThan(
      0.8,
    );
  });

  it.each(['ball', 'barrel', 'anvil'])('hands on its momentum to a %s in mid-air', (other) => {
    const props = [
      { id: THING, kind, position: at(0, -2000) },
      { id: OTHER, kind: other, position: at(300, -2015) },
    ];
    const { simulation, physics } = opened(stage({ props }));
    const [one, two] = physics.bodies;
    setVelocity(physics, one, { x: 900, y: 0 });
    while (simulation.tick < 40) simulation.step();
    expect(velocityOf(two).x).toBeGreaterThan(10);
    expectWithin2Percent(
      one.mass * velocityOf(one).x + two.mass * velocityOf(two).x,
      one.mass * 900,
    );
  });
});

it('a limp figure is hardly slowed by the air', () => {
  const more = { stickmen: [standing(THING, 0, 3300)], rules: [after(0, by(THING, FLOP))] };
  const { simulation, physics } = opened(stage(more));
  const fall = () =>
    physics.bodies.reduce((sum, body) => sum + body.mass * velocityOf(body).y, 0) / 16.5;
  while (simulation.tick < 10) simulation.step();
  const before = fall();
  while (simulation.tick < 100) simulation.step();
  expect((fall() - before) / (1.5 * GRAVITY)).toBeGreaterThan(0.94);
});

it('the last ball of a five-ball cradle swings out, and the middle ones stay', () => {
  const [length, release] = [400, 258];
  const places = [0, 1, 2, 3, 4];
  const props = places.flatMap((place) => [
    { id: 10 + place, kind: 'hook', position: at(64 * place, 0) },
    {
      ...{ id: 20 + place, kind: 'ball' },
      position: place
        ? at(64 * place, length)
        : at(-release, Math.sqrt(length ** 2 - release ** 2)),
    },
  ]);
  const ropes = places.map((place) => ({ id: 30 + place, from_id: 10 + place, to_id: 20 + place }));
  const { path } = perform(1.6, props, { ropes });
  const swingOf = (place) =>
    Math.max(...path(20 + place).map(({ position }) => position.x)) - 64 * place;
  expect(swingOf(4)).toBeGreaterThan(0.7 * release);
  expect(Math.max(...[1, 2, 3].map(swingOf))).toBeLessThan(0.1 * release);
});

it.each(['ball', 'crate', 'figure'])(
  'a see-saw throws a %s higher for each 25 px of drop',
  (kind) => {
    const heights = Array.from({ length: 13 }, (_, step) => {
      const anvil = prop(OTHER, 'anvil', 340, 200 + 25 * step, { hidden: true });
      const props = [prop(10, 'seesaw', 500), anvil];
      const rules = [after(1.5, by(OTHER, { type: 'show' }))];
      const run =
        kind === 'figure'
          ? perform(3.4, props, { rules, stickmen: [standing(THING, 680, 80)] })
          : perform(3.4, [...props, prop(THING, kind, 660, 80)], { rules });
      return peakOf(run.path(THING));
    });
    for (const [step, height] of heights.slice(1).entries())
      expect(height).toBeGreaterThan(heights[step]);
  },
);

const THIN = [{ id: 1, shape: 'ground', position: at(-3000), size: { x: 6000, y: 32 } }];

it.each([0.75, 1, 1.5])(
  'a limp figure of scale %f that falls 5,000 px stays on thin ground',
  (scale) => {
    const stickmen = [{ ...standing(THING, 0, 5000), scale }];
    const { path } = perform(3.2, [], {
      terrain: THIN,
      stickmen,
      rules: [after(0, by(THING, FLOP))],
    });
    const lowest = Math.max(...path(THING).map(({ joints }) => joints.hip.y));
    expect(lowest).toBeGreaterThan(FLOOR - 100);
    expect(lowest).toBeLessThan(FLOOR + 4);
  },
);

it.each(['ball', 'cake', 'banana'])(
  'the greatest anvil does not hammer a %s into the ground',
  (kind) => {
    const props = [
      prop(THING, kind, 0, 0, { scale: 0.5 }),
      prop(OTHER, 'anvil', 9, 3100, { scale: 4 }),
    ];
    const path = perform(2.5, props, { terrain: THIN }).path(THING);
    expect(Math.max(...path.map(({ position }) => position.y))).toBeLessThan(FLOOR);
  },
);

it.each(['ball', 'plank', 'anvil', 'pin', 'banana', 'cart'])(
  'a %s that falls 6,000 px does not pass through 32 px of ground',
  (kind) => {
    for (let turn = 0; turn < 4; turn++) {
      const thing = prop(THING, kind, 0, 6000 + 4 * turn, { scale: 0.5, rotation: 0.5 * turn });
      const path = perform(3.2, [thing], { terrain: THIN }).path(THING);
      const lowest = Math.max(...path.map(({ position }) => position.y));
      expect(lowest).toBeGreaterThan(FLOOR - 100);
      expect(lowest).toBeLessThan(FLOOR);
    }
  },
);
