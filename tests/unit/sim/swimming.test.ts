import { describe, expect, it } from 'vitest';
import { BODY } from '../../../src/scene/body.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { HERO, hero, Match, pad, rival, RIVAL } from '../game/support.ts';
import { led, lift, sweep } from '../performance/support/gestures.ts';
import { marked } from '../performance/support/replay.ts';
import { drawnHopper } from './support/bodies.ts';
import { endsOf, perform, twosome, withinBounds } from './support/cast.ts';
import { expectEachActionToEndOnce, expectWithinBounds } from './support/measure.ts';
import { bathingScene, crossingScene, NEAR_BANK, pool } from './support/pools.ts';
import { go, howMany, piece, PIP, play, prop, sceneOf, wait } from './support/scenes.ts';

const FAR_BANK = NEAR_BANK + 900;
const [MIDDLE, BEYOND] = [NEAR_BANK + 450, FAR_BANK + 200];
const AFLOAT = { position: { x: MIDDLE, y: 170 } };
const BODIES = { person: {}, dog: { species: 'dog' }, hopper: drawnHopper(1) };

const bathe = (shape, queue, more = {}) =>
  play(sceneOf({ terrain: pool(shape), queue, ...more }), { after: more.after ?? 0 });
const inWater = ({ figures }) => figures.filter(({ position: { x } }) => x > 500 && x < 800);

function expectToTread({ joints, support, state }, surface = 0) {
  expect([state, support]).toEqual(['animated', []]);
  expect(joints.head.y).toBeLessThan(surface);
  expect(joints.left_foot.y).toBeGreaterThan(surface);
}

describe('a figure in water', () => {
  it.each(Object.entries(BODIES))('swims over and climbs out as a %s', (_, figure) => {
    for (const drop of [0, 400]) {
      const run = bathe({ drop }, [go(BEYOND)], { figure });
      expect(run.of('arrived')).toHaveLength(1);
      expect(run.last.position).toEqual({ x: BEYOND, y: 0 });
      expect(run.of('entered_water')).toHaveLength(1);
      expect(run.of('landed').filter(({ hard }) => hard)).toEqual([]);
      expectToTread(
        run.figures.find(({ position }) => position.x > FAR_BANK - 140),
        drop,
      );
      expectWithinBounds(run);
    }
  });

  it.each([0, 100, 500])('arrives at a flag in the pool at y = %i, and treads water', (y) => {
    const run = bathe({ drop: 100 }, [go(MIDDLE, 'run', y)], { after: 120 });
    expect(run.of('arrived')).toHaveLength(1);
    expect(run.last.position.x).toBe(MIDDLE);
    expectToTread(run.last, 100);
    expect(run.simulation.isStill()).toBe(true);
  });

  it('wades on its feet, more slowly the deeper it is', () => {
    const runs = [40, 140].map((depth) => inWater(bathe({ depth }, [go(FAR_BANK - 200)])));
    for (const figures of runs) expect(figures.every(({ support }) => support.length)).toBe(true);
    // The 300 px take 60 ticks on land.
    expect(runs[0].length).toBeGreaterThan(62);
    expect(runs[1].length).toBeGreaterThan(runs[0].length + 10);
  });

  it('dives head first into deep water, and drops feet first into shallow', () => {
    const isHeadlong = ({ joints }) => joints.head.y > joints.left_foot.y + 100;
    expect(bathe({}, [go(FAR_BANK - 100)]).figures.some(isHeadlong)).toBe(true);
    expect(bathe({ depth: 150 }, [go(FAR_BANK - 100)]).figures.some(isHeadlong)).toBe(false);
  });

  it('stays up in water that has no bed', () => {
    const terrain = pool({ depth: 128 }).filter(({ position }) => position.y < 128);
    const run = play(sceneOf({ terrain, queue: [go(BEYOND, 'run')] }));
    expect(run.last.position).toEqual({ x: BEYOND, y: 0 });
  });

  it('goes over a low bridge, and gives up at a cave that has no way out', () => {
    const across = (...more) =>
      play(sceneOf({ terrain: [...pool(), ...more], figure: AFLOAT, queue: [go(BEYOND)] }));
    expect(across(piece('ground', 800, -64, 150, 32)).of('arrived')).toHaveLength(1);
    const cave = [piece('ground', 0, -400, 2000, 200), piece('ground', FAR_BANK, -200, 200, 200)];
    expect(across(...cave).of('action_interrupted')).toMatchObject([{ reason: 'blocked' }]);
  });

  it('swims for the bank that it faces at a Climb with no flag', () => {
    const run = bathe({}, [{ type: 'climb' }], { figure: { ...AFLOAT, facing: 'left' } });
    expect(run.of('action_finished')).toHaveLength(1);
    expect(run.last.position).toEqual({ x: expect.toSatisfy((x) => x < NEAR_BANK), y: 0 });
  });

  it.each(Object.entries(BODIES))('floats limp and comes round as a %s', (_, body) => {
    const run = bathe({}, [go(MIDDLE), { type: 'ragdoll' }], { figure: body, after: 420 });
    expect(run.of('state_changed').map(({ state }) => state)).toEqual([
      'ragdoll',
      'recovering',
      'animated',
    ]);
    expect(run.of('entered_water')).toHaveLength(1);
    expectToTread(run.last);
    expectWithinBounds(run);
  });

  it('sleeps with its face out of water that it could stand in', () => {
    const sleep = { type: 'gesture', gesture: 'sleep', duration: 1 };
    const { joints } = bathe({ depth: 140 }, [go(MIDDLE), sleep]).last;
    expect(Math.abs(joints.head.x - joints.hip.x)).toBeGreaterThan(BODY.torso);
    expect(joints.head.y).toBeLessThan(0);
  });

  it.each(['ball', 'anvil'])('fetches the %s from wherever the water has it', (kind) => {
    const queue = [{ type: 'pick_up', prop_id: 100 }, go(BEYOND)];
    const run = bathe({}, queue, { props: [prop(kind, MIDDLE, -60)] });
    expect(run.of('action_finished')).toHaveLength(2);
    expect(run.frames.at(-1).props[0].heldBy).toBe(PIP);
    expectWithinBounds(run);
  });

  it('is not held up by things that float in its way', () => {
    const props = [prop('crate', 700, 0), prop('barrel', 900, 0), prop('crate', 1040, 0)];
    const run = bathe({}, [go(BEYOND)], { props, figure: { position: { x: 400, y: 170 } } });
    expect(run.last.position).toEqual({ x: BEYOND, y: 0 });
  });

  it('is ducked by an anvil that lands on it, and comes up again', () => {
    const run = bathe({}, [wait(3)], { props: [prop('anvil', MIDDLE, -400)], figure: AFLOAT });
    expect(run.figures.some(({ joints }) => joints.head.y > 0)).toBe(true);
    // The bed is at 400, and the anvil 80 high.
    expect(run.frames.at(-1).props[0].position.y).toBeCloseTo(360, 0);
    expectToTread(run.last);
    expectWithinBounds(run);
  });

  it.each(['hug', 'high_five', 'push', 'chase'])('goes in after a swimmer for a %s', (type) => {
    const scene = twosome({ queue: [{ type, other_id: 2, style: 'run' }] }, AFLOAT, {
      terrain: pool({ drop: 300 }),
    });
    const run = perform(scene);
    expect(endsOf(run, PIP)).toEqual(['finished']);
    withinBounds(run);
  });

  it('comes round where a finger drops it, and goes on with its card', () => {
    const hand = (tick) =>
      ({
        5: [{ type: 'grab', id: PIP, finger: 0, at: { x: 0, y: -200 } }],
        20: [{ type: 'drag', finger: 0, at: { x: 300, y: -400 } }],
        40: [{ type: 'drag', finger: 0, at: { x: MIDDLE, y: -400 } }],
        100: [{ type: 'release', finger: 0 }],
      })[tick] ?? [];
    const run = play(sceneOf({ terrain: pool(), queue: [go(-300)] }), { inputs: hand });
    expect(run.of('entered_water')).toHaveLength(1);
    expect(run.of('arrived')).toHaveLength(1);
  });

  it('follows a leading finger over a pool, whose card the forecast does not mark', () => {
    const terrain = pool({ drop: 300 });
    const run = led(sceneOf({ terrain }), 800, sweep(1, 400, [0], [BEYOND]), lift(402));
    expect(run.last.position).toEqual({ x: expect.closeTo(BEYOND, -1), y: 0 });
    expect(marked(sceneOf({ terrain, queue: [go(BEYOND), go(MIDDLE)] }))).toEqual([]);
  });

  it('resumes from a snapshot at any stage of a crossing', () => {
    const scene = sceneOf({ terrain: pool({ drop: 300, width: 700 }), queue: [go(1000)] });
    const whole = new Simulation(scene);
    let resumed = new Simulation(scene);
    while (whole.tick < 600) {
      whole.step();
      resumed.step();
      if (whole.tick % 25 === 0) resumed = Simulation.restore(resumed.snapshot());
    }
    expect(resumed.hash()).toBe(whole.hash());
  });
});

describe('a figure and a hollow boat', () => {
  const outline = [
    [-220, -90],
    [-200, -90],
    [-200, 70],
    [200, 70],
    [200, -90],
    [220, -90],
    [220, 90],
    [-220, 90],
  ].map(([x, y]) => ({ x, y }));
  const sail = (queue, figure) =>
    bathe({ width: 1400 }, queue, {
      props: [prop('drawn', 900, -60, { outline })],
      figure,
      after: 90,
    });
  const ABOARD = { position: { x: 900, y: -20 } };

  it.each([{}, { species: 'cat', scale: 0.5 }])(
    'stands dry in it, below the surface: %o',
    (body) => {
      const run = sail([wait(2)], { ...body, ...ABOARD });
      expect(run.last.position.y).toBeGreaterThan(0);
      expect(run.last.support).not.toEqual([]);
      expect(run.of('entered_water')).toEqual([]);
    },
  );

  it('climbs aboard for a flag that is over it', () => {
    const run = sail([go(900)], { position: { x: 400, y: 170 } });
    expect(run.of('arrived')).toHaveLength(1);
    expect(run.last.support).not.toEqual([]);
  });

  const board = (width, height) => {
    const hull = outline.map(({ x, y }) => ({ x: (x * width) / 440, y: (y * height) / 180 }));
    const props = [prop('drawn', 600, -height / 2, { outline: hull })];
    return bathe({}, [go(600), wait(2)], { props });
  };

  it.each([
    [160, 80],
    [200, 70],
    [180, 200],
  ])('boards one of only %i by %i, which stays dry and level', (width, height) => {
    const { frames, last } = board(width, height);
    expect(last.support).not.toEqual([]);
    expect(frames.at(-1).props[0].motion).toBe(0);
    for (const { props } of frames) expect(Math.abs(props[0].rotation)).toBeLessThan(0.3);
  });

  it('sails in a painting of a solid hull with a mast, at the size that it is given', () => {
    // prettier-ignore
    const painted = [
      [-130, 33], [-5, 33], [-5, -110], [78, 0], [5, 0], [5, 33], [130, 33], [86, 110], [-86, 110],
    ].map(([x, y]) => ({ x, y }));
    const props = [prop('picture', 600, -70, { outline: painted, size: { x: 260, y: 220 } })];
    const { frames, last } = bathe({}, [go(550), wait(2)], { props });
    expect(last.support).not.toEqual([]);
    expect(last.position.y).toBeLessThan(0);
    for (const { props } of frames) expect(Math.abs(props[0].rotation)).toBeLessThan(0.3);
  });

  it('swamps one that is no deeper than a tray', () => {
    expectToTread(board(150, 20).last);
  });

  it.each([ABOARD, {}])('gets to the far bank from %o', (figure) => {
    expect(sail([wait(1), go(1800)], figure).last.position).toEqual({ x: 1800, y: 0 });
  });
});

describe('a game in water', () => {
  const gameOf = (...figures) =>
    new Match({
      ...sceneOf({ terrain: pool() }),
      stickmen: figures.map((each) => ({ facing: 'right', ...each })),
    });
  const at = (x, y = 0) => ({ position: { x, y } });

  it('lets a Hero swim, leap out as high as on land, and climb the bank', () => {
    const match = gameOf(hero(0, AFLOAT)).wait(60).press('jump');
    const heights = Array.from({ length: 60 }, () => match.step().figure().position.y);
    expect(Math.min(...heights)).toBeCloseTo(-280, -1.5);
    match.step(pad({ move: 1 })).until(() => match.figure().position.x > BEYOND);
    expect(match.figure().position.y).toBe(0);
  });

  it('sends a Rival in after the Hero', () => {
    const match = gameOf(hero(0, AFLOAT), rival(0, at(FAR_BANK + 100)));
    match.until(() => match.all('hit', HERO).length > 0);
    expect(match.figure(RIVAL).position.y).toBeGreaterThan(100);
  });
});

describe('over seeded pools, with every body', () => {
  const seeds = (quick, full) => Array.from({ length: howMany(quick, full) }, (_, seed) => seed);

  it.each(seeds(6, 300))('a figure gets across, and back to the middle: %i', (seed) => {
    const run = play(crossingScene(seed));
    expect(run.of('arrived')).toHaveLength(2);
    expectWithinBounds(run);
  });

  it.each([
    ['a giant hopper that acts as it lands', 28, 150],
    ['a drawing that lands in a crouch on a steep bank', 296, 445],
  ])('no joint jumps in %s', (_, seed, ticks) => {
    expectWithinBounds(play(crossingScene(seed), { ticks }));
  });

  it('a figure that goes limp with a knee over the bank does not leave its leg in there', () => {
    expectWithinBounds(play(bathingScene(48, true), { ticks: 580 }), '', ['drift', 'hover']);
  });

  it.each(seeds(2, 200))('any cards end, and keep to the bounds: %i', (seed) => {
    const isLittered = seed % 2 === 1;
    const run = play(bathingScene(Math.floor(seed / 2), isLittered), { ticks: 15_000 });
    expectEachActionToEndOnce(run);
    expectWithinBounds(run, '', isLittered ? ['drift', 'hover'] : []);
  });
});
