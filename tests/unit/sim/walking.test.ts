import { afterAll, describe, expect, it } from 'vitest';
import { cornersOf } from '../../../src/maths/box.ts';
import { add, distance } from '../../../src/maths/point.ts';
import { moveFoot } from '../../../src/sim/rig/locomotion/free-foot.ts';
import { standAt } from '../../../src/sim/rig/locomotion/standing.ts';
import { solidOf } from '../../../src/sim/terrain/solid.ts';
import {
  BOUNDS,
  expectEachActionToEndOnce,
  expectWithinBounds,
  report,
} from './support/measure.ts';
import { clutterScene, hikeScene, jumbleScene } from './support/random-scenes.ts';
import { go, howMany, LEVEL, piece, play, sceneOf, wait } from './support/scenes.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const reasons = (run) => run.of('action_interrupted').map(({ reason }) => reason);
const cliff = (drop, material) => [
  piece('ground', -600, 0, 800, drop),
  piece('ground', -600, drop, 4000, 128, { material }),
];

afterAll(() => report());

describe('over random terrain', () => {
  it.each(seeds(howMany(4, 100)))('hike %i arrives everywhere and never falls', (seed) => {
    const run = play(hikeScene(seed));
    expect(run.of('arrived')).toHaveLength(4);
    expect(run.of('landed')).toEqual([]);
    expectWithinBounds(run);
  });

  // In 125 a giant gets up with a foot against a wall.
  it.each(howMany([...seeds(8), 125], seeds(150)))('any queue over jumble %i ends', (seed) => {
    const run = play(jumbleScene(seed), { ticks: 30_000 });
    expectEachActionToEndOnce(run);
    expectWithinBounds(run);
  });
});

it.each(seeds(howMany(3, 60)))('any queue among the props of clutter %i ends', (seed) => {
  const run = play(clutterScene(seed), { ticks: 30_000 });
  expectEachActionToEndOnce(run);
  // Feet stand on props here, and ride on those that move.
  expectWithinBounds(run, '', ['hover', 'drift']);
});

it('draws a foot out from under a prop that has settled on it, without a jump', () => {
  const floor = solidOf(cornersOf({ left: -900, top: 0, right: 900, bottom: 99 }), 'grass');
  const anvil = solidOf(cornersOf({ left: -60, top: -80, right: 70, bottom: -0.1 }), 'stone', 7);
  const state = standAt({ position: { x: 0, y: 0 }, facing: 'right' }, [floor]);
  const rise = { x: 0, y: -10 };
  state.hip = add(state.hip, rise);
  const foot = moveFoot(state, 'left', { x: 40, y: -20 }, [floor, anvil]);
  expect(distance(foot, add(state.joints.left_foot, rise))).toBeLessThanOrEqual(BOUNDS.jump);
  expect(foot.y).toBeLessThan(-1);
});

it.each([5, 12, 25, 39, 60])(
  'a figure placed %i px above the ground comes down to it',
  (height) => {
    const run = play(sceneOf({ figure: { position: { x: 0, y: -height } }, queue: [wait(0.7)] }));
    expect(run.last).toMatchObject({ position: { x: 0, y: 0 }, support: ['left', 'right'] });
  },
);

describe.each(['walk', 'run'])('a %s', (style) => {
  const stairs = seeds(4).map((step) =>
    piece('ground', 200 + 90 * step, -40 * (step + 1), 900, 40),
  );
  it.each([
    ['a 45° ramp', [piece('ramp', 200, -160, 160, 160), piece('ground', 360, -160, 900, 160)]],
    ['40 px steps', stairs],
    ['a turned block', [piece('ground', 100, -70, 900, 200, { rotation: -0.25 })]],
  ])('goes up and down %s', (_, pieces) => {
    const run = play(
      sceneOf({ terrain: [LEVEL, ...pieces], queue: [go(800, style, -900), go(0, style)] }),
    );
    expect(run.of('arrived')).toHaveLength(2);
    expect(run.of('landed')).toEqual([]);
    expect(run.figures[run.of('arrived')[0].tick].position.y).toBeLessThan(-120);
    expectWithinBounds(run);
  });

  it('is no faster along a ramp than on the level', () => {
    const terrain = [LEVEL, piece('ramp', 100, -600, 900, 600)];
    const { figures } = play(sceneOf({ terrain, queue: [go(950, style, -900)] }));
    const onRamp = figures.map(({ position }) => position).filter(({ x }) => x > 300 && x < 800);
    const [first, last] = [onRamp[0], onRamp.at(-1)];
    const pace = (Math.hypot(last.x - first.x, last.y - first.y) * 60) / (onRamp.length - 1);
    expect(pace / { walk: 300, run: 500 }[style]).toBeLessThanOrEqual(1);
    expect(pace / { walk: 300, run: 500 }[style]).toBeGreaterThan(0.7);
  });

  it.each([
    ['a wall', piece('ground', 400, -41, 200, 41)],
    ['a steep ramp', piece('ramp', 400, -300, 250, 300)],
    ['a low ceiling', piece('ground', 400, -400, 200, 140)],
  ])('is blocked by %s, shrugs and goes on', (_, obstacle) => {
    const run = play(sceneOf({ terrain: [LEVEL, obstacle], queue: [go(900, style), wait(1)] }));
    expect(reasons(run)).toEqual(['blocked']);
    expect(run.last.position.x).toBeGreaterThan(330);
    expect(run.last.position.x).toBeLessThan(400);
    const { joints } = run.figures[run.of('action_interrupted')[0].tick + 24];
    expect(Math.max(joints.left_hand.y, joints.right_hand.y)).toBeLessThan(joints.hip.y - 30);
    expect(run.of('action_finished')).toHaveLength(1);
    expectWithinBounds(run);
  });

  it('steps over a crack, and under a ceiling of its own height', () => {
    const terrain = [
      piece('ground', -300, 0, 600, 64),
      piece('ground', 316, 0, 900, 64),
      piece('ground', 400, -352, 200, 64),
    ];
    const run = play(sceneOf({ terrain, queue: [go(800, style)] }));
    expect([run.of('arrived').length, run.of('landed').length]).toEqual([1, 0]);
    expectWithinBounds(run);
  });

  it('falls from a ledge with its momentum, and turns back for a target that it overshot', () => {
    const run = play(sceneOf({ terrain: cliff(200), queue: [go(230, style, 200)] }));
    const [landed] = run.of('landed');
    expect(landed.hard).toBe(false);
    expect(run.figures[landed.tick].position.x).toBeGreaterThan(300);
    expect(run.last).toMatchObject({ position: { x: 230, y: 200 }, facing: 'left' });
    expectWithinBounds(run);
  });
});

describe('a move', () => {
  it('is blocked under its platform, and takes a target in the air for the ground below', () => {
    const terrain = [LEVEL, piece('ground', 300, -500, 300, 64)];
    const run = play(sceneOf({ terrain, queue: [go(400, 'run', -500), go(900, 'run', -500)] }));
    expect(reasons(run)).toEqual(['blocked']);
    expect(run.of('arrived')).toHaveLength(1);
  });

  it('reaches a target that is right against a wall', () => {
    const run = play(
      sceneOf({ terrain: [LEVEL, piece('ground', 400, -400, 99, 400)], queue: [go(390)] }),
    );
    expect(run.of('arrived')).toHaveLength(1);
    expectWithinBounds(run);
  });

  it('slides down a face that is too steep to walk', () => {
    const terrain = [...cliff(250), piece('ramp', 200, 0, 160, 250, { flip: true })];
    const run = play(sceneOf({ terrain, queue: [go(900, 'walk', 250)] }));
    expect([run.of('landed').length, run.of('arrived').length]).toEqual([1, 1]);
    expectWithinBounds(run);
  });

  it('takes longer on ice, and skids to a stop', () => {
    const [grass, ice] = ['grass', 'ice'].map((material) =>
      play(sceneOf({ terrain: [{ ...LEVEL, material }], queue: [go(1200, 'run')] })),
    );
    const [arrived] = ice.of('arrived');
    expect(arrived.tick).toBeGreaterThan(grass.of('arrived')[0].tick + 30);
    expect(
      ice.figures.slice(arrived.tick - 30, arrived.tick - 10).flatMap(({ support }) => support),
    ).toEqual([]);
    expectWithinBounds(ice);
  });
});

describe('a fall', () => {
  it.each([
    [280, false],
    [296, true],
  ])('of %i px is hard: %s', (drop, hard) => {
    const run = play(sceneOf({ figure: { position: { x: 0, y: -drop } } }), { ticks: 120 });
    expect(run.of('landed').map((landed) => landed.hard)).toEqual([hard]);
    expect(run.of('landed')[0].tick).toBe(Math.ceil(Math.sqrt(drop / 1000) * 60) + 1);
    expectWithinBounds(run);
  });

  it('that is hard holds the figure and its queue while it crouches', () => {
    const figure = { position: { x: 0, y: -490 } };
    const run = play(sceneOf({ figure, queue: [wait(0.8), go(300)] }));
    const { tick } = run.of('landed')[0];
    expect(run.figures[tick + 14].joints.hip.y).toBeGreaterThan(-80);
    expect(run.of('action_started')[1].tick).toBeGreaterThan(tick + 24);
  });

  it('catches on the lip of a slot that is narrower than the body', () => {
    const terrain = [piece('ground', -300, 0, 295, 600), piece('ground', 5, 0, 300, 600)];
    const run = play(sceneOf({ terrain, figure: { position: { x: 0, y: -100 } } }), { ticks: 90 });
    expect(run.last).toMatchObject({ position: { y: 0 }, support: ['left', 'right'] });
    expectWithinBounds(run);
  });

  it('takes √6 times as long on the Moon', () => {
    const figure = { position: { x: 0, y: -250 } };
    const run = play(sceneOf({ figure, backdrop: 'moon' }), { ticks: 120 });
    expect(run.of('landed')[0].tick).toBe(Math.ceil(30 * Math.sqrt(6)) + 1);
  });

  it('onto bouncy ground bounces lower and lower, then lands', () => {
    const run = play(sceneOf({ terrain: cliff(400, 'bouncy'), queue: [go(700, 'walk', 400)] }));
    expect(run.cues.filter(({ type }) => type === 'bounce').length).toBeGreaterThan(1);
    expect([run.of('landed').length, run.of('arrived').length]).toEqual([1, 1]);
    expectWithinBounds(run);
  });

  it('off the world is told once, and leaves nothing behind', () => {
    const run = play(sceneOf({ terrain: [cliff(64)[0]], queue: [go(900), wait(1)] }), {
      after: 200,
    });
    expect([run.of('fell_off').length, ...reasons(run)]).toEqual([1, 'fell_off']);
    expect(run.last.out).toBe(true);
    expect(run.simulation.inspect().bodyCount).toBe(0);
  });
});
