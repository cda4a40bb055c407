import { describe, expect, test } from 'vitest';
import { BACKDROPS } from '../../../src/scene/backdrops.ts';
import { setVelocity } from '../../../src/sim/physics/bodies.ts';
import { localJobs } from '../../../src/sim/jobs/local-jobs.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { createState } from '../../../src/sim/state.ts';
import { Run } from '../../../src/sim/timeline/run.ts';
import {
  dice,
  go,
  howMany,
  LEVEL,
  piece,
  play,
  prop,
  sceneOf,
  wait,
} from '../sim/support/scenes.ts';
import { G, held, METRE, reading, readings, stopwatch } from './bench.ts';

const fallTime = (metres, gravity = G) => Math.sqrt((2 * metres) / gravity);
const expectNear = (found, wanted, within) => expect(Math.abs(found - wanted)).toBeLessThan(within);

describe('a drop', () => {
  test.each([
    ['ball', undefined],
    ['ball', 'rubber'],
    ['ball', 'ice'],
    ['crate', undefined],
    ['crate', 'stone'],
    ['anvil', undefined],
  ])('of a %s of %s takes as long as the textbook says, from any height', (kind, material) => {
    const { roll } = dice(5);
    for (let count = 0; count < howMany(6, 200); count++) {
      const metres = roll(0.25, 12);
      const found = reading({ props: [held(kind, metres, { material }), stopwatch('landing')] });
      expect(found).toMatchObject({ ending: 'landing', far: expect.closeTo(0, 3) });
      expectNear(found.seconds, fallTime(metres), 0.002);
      expectNear(found.high, metres, 0.004);
    }
  });

  test('takes longer on the Moon', () => {
    const found = reading({ backdrop: 'moon', props: [held('ball', 2), stopwatch('landing')] });
    expectNear(found.seconds, fallTime(2, G * BACKDROPS.moon.gravity), 0.003);
  });

  test('of a crate is over when it lands, with no stopwatch', () => {
    const found = reading({ props: [held('crate', 2)] });
    expect(found.ending).toBe('rest');
    expect([found.seconds.toFixed(2), found.high.toFixed(2)]).toEqual(['0.64', '2.00']);
  });

  test('onto a crate ends there', () => {
    const props = [held('ball', 2), stopwatch('landing'), prop('crate', 1000)];
    expectNear(reading({ props }).seconds, fallTime(2 - 96 / METRE), 0.003);
  });

  test('into water ends at the surface', () => {
    const terrain = [
      piece('ground', -400, 0, 1000, 600),
      piece('ground', 600, 400, 800, 200),
      piece('ground', 1400, 0, 400, 600),
      piece('ground', 600, 0, 800, 400, { material: 'water' }),
    ];
    const found = reading({ terrain, props: [held('crate', 2), stopwatch('landing')] });
    expectNear(found.seconds, fallTime(2), 0.005);
  });

  test('is timed from when a rule shows the thing', () => {
    const trigger = { type: 'timer', params: { seconds: 1.5 } };
    const rules = [
      { id: 50, trigger, actions: [{ id: 51, type: 'show', target_id: 100, params: {} }] },
    ];
    const found = reading({
      rules,
      props: [held('ball', 2, { hidden: true }), stopwatch('landing')],
    });
    expectNear(found.seconds, fallTime(2), 0.002);
  });

  test('off the world says so', () => {
    expect(reading({ props: [held('ball', 1, {}, 9000)] }).ending).toBe('lost');
  });
});

test('a throw goes as far, as high and as long as a parabola, from when it is thrown', () => {
  // It is left a little above the ground, as the grid leaves it, and settles first.
  const scene = sceneOf({ props: [held('ball', 0.1), stopwatch('landing')] });
  const state = createState(scene);
  const simulation = new Simulation(scene, state);
  while (simulation.tick < 120) simulation.step();
  setVelocity(state.physics, state.props.each[0].bodies[0], { x: 3 * METRE, y: -6 * METRE });
  while (simulation.tick < 240) simulation.step();
  const [found] = simulation.frame().measures.readings;
  expectNear(found.seconds, 12 / G, 0.005);
  expectNear(found.far, (3 * 12) / G, 0.02);
  expectNear(found.high, 36 / 2 / G, 0.02);
});

describe('a finish line', () => {
  test('gives the time at which the middle crosses it, and each of several its own', () => {
    const across = (metres) =>
      stopwatch('line', 1300, -(5 - metres) * METRE - 32, { rotation: Math.PI / 2 });
    const found = readings({ props: [held('ball', 5), across(1), across(4)] });
    expect(found.map(({ ending }) => ending)).toEqual(['line', 'line']);
    expectNear(found[0].seconds, fallTime(1), 0.002);
    expectNear(found[1].seconds, fallTime(4), 0.002);
  });

  test('times a figure from when it sets off', () => {
    const walk = (queue) =>
      reading({ figure: { trail: true }, queue, props: [stopwatch('line', 6 * METRE)] });
    const [atOnce, later] = [walk([go(2000)]), walk([wait(2), go(2000)])];
    // It walks at 300 px a second, once it has got going.
    expect(atOnce.seconds).toBeGreaterThan((6 * METRE) / 300 - 0.05);
    expect(atOnce.seconds).toBeLessThan((6 * METRE) / 300 + 0.4);
    expectNear(atOnce.far, 6, 0.03);
    expectNear(later.seconds, atOnce.seconds, 0.02);
  });

  test('is not missed by what is a hair short of it at the end of a tick', () => {
    const { frames } = play(sceneOf({ props: [held('ball', 5)] }), { ticks: 30 });
    for (const hair of [-1e-9, 0, 1e-9]) {
      const y = frames[30].props[0].position.y + hair;
      const props = [held('ball', 5), stopwatch('line', 1300, y, { rotation: Math.PI / 2 })];
      expect(reading({ props })).toMatchObject({ ending: 'line', seconds: expect.closeTo(0.5, 2) });
    }
  });

  test('is not reached by what stops short', () => {
    expect(reading({ props: [held('crate', 1), stopwatch('line')] }).ending).toBe('rest');
  });
});

test('what never stops is measured for a minute', () => {
  const joints = [{ id: 60, kind: 'hinge', a_id: 100, position: { x: 900, y: -624 }, motor: 2 }];
  const found = reading({ joints, props: [prop('plank', 1000, -624, { trail: true })] });
  expect(found).toMatchObject({ ending: 'time_up', seconds: expect.closeTo(60, 1) });
});

describe('a trail', () => {
  const scene = sceneOf({ props: [held('crate', 4)] });

  test('has a dot for each tenth of a second, and none while the thing lies still', () => {
    const run = new Run(scene, { jobs: localJobs });
    run.advanceTo(300);
    const { dots } = run.frameAt(300);
    expect(dots.map(({ tick }) => tick)).toEqual([0, 6, 12, 18, 24, 30, 36, 42, 48, 54, 60]);
    for (const { tick, y } of dots.slice(0, -1))
      expectNear((y - dots[0].y) / METRE, (G * (tick / 60) ** 2) / 2, 0.02);
    expect(run.frameAt(20).dots).toEqual(dots.slice(0, 4));
  });

  test('ends where its stopwatch stops', () => {
    const run = new Run(sceneOf({ props: [held('ball', 2), stopwatch('landing')] }), {
      jobs: localJobs,
    });
    run.advanceTo(120);
    expect(run.frameAt(120).dots.map(({ tick }) => tick)).toEqual([0, 6, 12, 18, 24, 30, 36]);
  });

  test('is made afresh from where the past is changed', () => {
    const input = { type: 'tap', id: 100 };
    const [cut, straight] = [[], [{ tick: 270, input }]].map(
      (inputs) => new Run(scene, { jobs: localJobs, inputs }),
    );
    cut.advanceTo(500);
    cut.input(270, input);
    for (const run of [cut, straight]) run.advanceTo(500);
    expect(cut.frameAt(500).dots.length).toBeGreaterThan(11);
    expect(cut.frameAt(500).dots).toEqual(straight.frameAt(500).dots);
    expect(cut.frameAt(500).measures).toEqual(straight.frameAt(500).measures);
  });
});

test('measuring changes nothing in how a scene plays', () => {
  for (let seed = 1; seed <= howMany(2, 100); seed++) {
    const { roll, pick } = dice(seed);
    const kinds = ['ball', 'crate', 'balloon', 'plank', 'cart', 'domino', 'barrel'];
    const props = [1, 2, 3, 4, 5].map((at) => prop(pick(kinds), at * 170, roll(-700, -100)));
    props.push(prop('balloon', -600, -800));
    const parts = {
      terrain: [LEVEL],
      queue: [go(1200, 'run'), wait(9)],
      figure: { topples: true },
    };
    const instruments = [
      prop('tape', 400, -3000),
      stopwatch(pick(['landing', 'line', 'rest']), 500),
    ];
    const [plain, measured] = [
      sceneOf({ ...parts, props }),
      sceneOf({
        ...parts,
        figure: { ...parts.figure, trail: true },
        props: [...props.map((each) => ({ ...each, trail: true })), ...instruments],
      }),
    ].map((scene) => play(scene, { ticks: howMany(300, 900) }));
    const seen = ({ frames, events, cues }) =>
      JSON.stringify([
        frames.map((frame) => [frame.figures, frame.props.slice(0, 6)]),
        events,
        cues,
      ]);
    expect(seen(measured) === seen(plain), `seed ${seed}`).toBe(true);
  }
});
