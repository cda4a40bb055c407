import { afterAll, describe, expect, it } from 'vitest';
import { asPerson } from '../../../src/editor/errands/as-person.ts';
import { holds } from '../../../src/maths/box.ts';
import { distance } from '../../../src/maths/point.ts';
import { upTo } from '../../../src/maths/scatter.ts';
import { STANDING_POSE } from '../../../src/scene/body.ts';
import { readValue } from '../../../src/scene/file/read-value.ts';
import { figureBox } from '../../../src/scene/geometry/outlines.ts';
import { PLANS, REST_NAMES } from '../../../src/scene/skeleton/plans.ts';
import { skeletonOf } from '../../../src/scene/skeleton/skeleton.ts';
import { DRAWN_SPECIES, SPECIES } from '../../../src/scene/skeleton/species.ts';
import { extentOf } from '../../../src/sim/extent.ts';
import { TickPacker } from '../../../src/sim/jobs/tick-packer.ts';
import { posedJoints, restingFrame } from '../../../src/sim/resting.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { Film } from '../../../src/sim/timeline/film.ts';
import { hero, Match, pad, rival, RIVAL } from '../game/support.ts';
import { drawnAnimal, drawnHopper, drawnPerson, embodied, twoLegs } from './support/bodies.ts';
import { expectEachActionToEndOnce, expectWithinBounds, report } from './support/measure.ts';
import { hikeScene, jumbleScene } from './support/random-scenes.ts';
import {
  dice,
  go,
  howMany,
  LEVEL,
  piece,
  PIP,
  play,
  prop,
  sceneOf,
  wait,
} from './support/scenes.ts';
import { throwFigure } from './support/throws.ts';

const STUBBY = twoLegs({
  legs: 50,
  trunk: 110,
  head: 70,
  arms: 70,
  shoulders: 55,
  hips: 14,
  girth: 110,
});
const LANKY = twoLegs({ legs: 200, trunk: 45, head: 26, neck: 8, arms: 150, limp: 0.8 });
const HOPPER = { species: 'drawn_hopper' };
const BODIES = { stubby: STUBBY, lanky: LANKY, hopper: HOPPER, goat: { species: 'goat' } };
const ANIMALS = Object.keys(SPECIES).filter((species) => SPECIES[species].plan === 'four_legs');
const FLOP = [{ type: 'ragdoll' }, { type: 'recover' }];

afterAll(() => report());

describe('bones', () => {
  it('that are within limits are kept as they were drawn', () => {
    const { lengths, limited } = skeletonOf(LANKY);
    expect(limited).toEqual([]);
    expect(lengths.left_thigh + lengths.left_shin).toBeCloseTo(200);
    expect(lengths.right_thigh + lengths.right_shin).toBeCloseTo(160);
    expect([lengths.torso, lengths.head, lengths.left_forearm]).toEqual([45, 8, 75]);
  });

  it('that could not walk are brought within limits, by name', () => {
    const { lengths, limited } = skeletonOf(twoLegs({ legs: 5, trunk: 900, head: 40, arms: 90 }));
    expect(limited.toSorted()).toEqual(['left leg', 'right leg', 'trunk']);
    expect([lengths.left_thigh + lengths.left_shin, lengths.torso]).toEqual([48, 240]);
  });

  it('that are no places are refused, by their place', () => {
    const scene = sceneOf({ figure: { bones: { left_knee: { x: 0, y: -1e6 } } } });
    expect(readValue(scene).error.detail).toMatch(
      /^stickmen\[0\]\.bones\.left_knee\.y: expected a distance/,
    );
  });

  // Seed 0 has every joint on one spot.
  it.each(
    Object.values(DRAWN_SPECIES).flatMap((species) =>
      upTo(howMany(2, 30)).map((seed) => [species, seed]),
    ),
  )('of nonsense leave a %s that walks, flops and gets up (%i)', (species, seed) => {
    const { roll } = dice(seed);
    const any = () => (seed ? roll(-1000, 1000) : 0);
    const bones = Object.fromEntries(REST_NAMES.map((name) => [name, { x: any(), y: any() }]));
    const run = play(sceneOf({ queue: [go(200), ...FLOP], figure: { species, bones } }));
    expect(run.of('action_finished')).toHaveLength(3);
    expect(Object.values(run.last.joints).every(({ x, y }) => Math.abs(x) < 3000 && y < 1)).toBe(
      true,
    );
  });
});

describe.each([
  ['two legs of its own', drawnPerson],
  ['no legs', drawnHopper],
])('with %s', (_, bodyFor) => {
  it.each(upTo(howMany(1, 40)))('hike %i arrives everywhere and never falls', (seed) => {
    const run = play(embodied(hikeScene(seed), bodyFor(seed)));
    expect(run.of('arrived')).toHaveLength(4);
    expect(run.of('landed')).toEqual([]);
    expectWithinBounds(run);
  });

  it.each(upTo(howMany(2, 40)))('any queue over jumble %i ends', (seed) => {
    const run = play(embodied(jumbleScene(seed), bodyFor(seed)), { ticks: 30_000 });
    expectEachActionToEndOnce(run);
    expectWithinBounds(run);
  });
});

describe.each([
  ['two legs of its own', drawnPerson],
  ['a ready-made animal', (seed) => ({ species: ANIMALS[seed % ANIMALS.length] })],
  ['a drawn animal', drawnAnimal],
  ['no legs', drawnHopper],
])('thrown limp, %s', (_, bodyFor) => {
  it.each(upTo(howMany(2, 40)))('holds together, and stands again (%i)', (seed) => {
    const thrown = throwFigure(seed + 1, bodyFor(seed + 1));
    expect(thrown.gap).toBeLessThanOrEqual(4);
    expect(thrown.overshoot).toBeLessThanOrEqual(10);
    expect(thrown.last.state).toBe('animated');
    const { feet } = PLANS[thrown.last.skeleton.plan];
    expect(thrown.last.support.length).toBeGreaterThanOrEqual(Math.min(2, feet.length));
    expect(thrown.last.joints.head.y).toBeLessThan(thrown.last.position.y);
    expectWithinBounds(thrown);
  });
});

describe('with no legs', () => {
  const run = play(sceneOf({ queue: [go(900)], figure: HOPPER }), { after: 40 });
  const baseOf = ({ joints: { left_foot, right_foot } }) => ({
    x: (left_foot.x + right_foot.x) / 2,
    y: (left_foot.y + right_foot.y) / 2,
  });
  const tallOf = ({ joints }) =>
    distance(joints.hip, joints.head) /
    distance(run.figures[0].joints.hip, run.figures[0].joints.head);

  it('it hops, and does not slide while it is down', () => {
    const bases = run.figures.map(baseOf);
    const isDown = ({ y }) => y > -0.01;
    const steps = bases.slice(1).map((base, tick) => [bases[tick], base]);
    expect(steps.filter(([from, to]) => isDown(from) && !isDown(to)).length).toBeGreaterThan(4);
    for (const [from, to] of steps.filter((step) => step.every(isDown)))
      expect(distance(from, to)).toBeLessThan(1);
    expect(baseOf(run.last).x).toBeCloseTo(900, 0);
  });

  it('it winds up low and wide, and leaves long and thin', () => {
    const first = run.figures.findIndex((figure) => baseOf(figure).y < -1);
    const coiled = run.figures[first - 2];
    expect(tallOf(coiled)).toBeLessThan(0.85);
    expect(coiled.breadth).toBeGreaterThan(1.1);
    expect(Math.max(...run.figures.slice(first, first + 10).map(tallOf))).toBeGreaterThan(1.1);
  });

  it('it is on its base again within three seconds of a flop, even if it is nearly round', () => {
    const figure = { ...HOPPER, bones: { girth: 190, height: 180 } };
    expect(
      play(sceneOf({ queue: FLOP, figure }), { ticks: 180 }).of('action_finished'),
    ).toHaveLength(2);
  });

  it('it goes under what is too low for a person', () => {
    const terrain = [LEVEL, piece('ground', 300, -400, 200, 220)];
    const arrives = (figure) =>
      play(sceneOf({ terrain, queue: [go(700)], figure })).of('arrived').length;
    expect([arrives(HOPPER), arrives({})]).toEqual([1, 0]);
  });
});

describe.each(Object.entries(BODIES))('a %s figure', (_, body) => {
  it('starts as the editor shows it, and resumes from a snapshot and crosses threads unchanged', () => {
    const scene = sceneOf({ queue: [go(-80), ...FLOP], figure: body });
    const [simulation, packer, film] = [new Simulation(scene), new TickPacker(), new Film()];
    expect(simulation.frame().figures[0].joints).toEqual(restingFrame(scene).figures[0].joints);
    packer.add(simulation.frame(), { events: [], cues: [] }, false);
    let twin = new Simulation(scene);
    while (simulation.tick < 200) {
      if (simulation.tick % 50 === 8) twin = Simulation.restore(simulation.snapshot());
      const report = simulation.step();
      twin.step();
      if (simulation.tick % 50 === 0) expect(twin.hash()).toBe(simulation.hash());
      packer.add(simulation.frame(), report, false);
      film.add(structuredClone(packer.flush()), Infinity);
    }
    const [[shown], [real]] = [film.frameAt(200).figures, simulation.frame().figures];
    expect(shown.skeleton).toBe(film.frameAt(0).figures[0].skeleton);
    expect([shown.skeleton, shown.support]).toEqual([real.skeleton, real.support]);
    expect(shown.breadth).toBeCloseTo(real.breadth);
  });

  it('is tapped where it is, in the editor and in Play', () => {
    const scene = sceneOf({ figure: { ...body, facing: 'left' } });
    const [[stickman], [figure]] = [scene.stickmen, restingFrame(scene).figures];
    const { height, front } = skeletonOf(stickman);
    for (const box of [figureBox(stickman), extentOf(figure)]) {
      expect(holds(box, { x: figure.joints.head.x, y: 10 - height })).toBe(true);
      expect(holds(box, { x: 0, y: -height - 60 })).toBe(false);
      expect(holds(box, { x: -front - 60, y: -40 })).toBe(false);
    }
  });

  it('hangs from a finger by its foot, and then goes on with its card', () => {
    const scene = sceneOf({ queue: [wait(0.2), go(300)], figure: body });
    const at = restingFrame(scene).figures[0].joints.left_foot;
    const inputs = (tick) => {
      if (tick === 2) return [{ type: 'grab', id: PIP, finger: 0, at }];
      if (tick > 2 && tick < 40)
        return [{ type: 'drag', finger: 0, at: { x: at.x, y: -14 * tick } }];
      return tick === 110 ? [{ type: 'release', finger: 0 }] : [];
    };
    const run = play(scene, { inputs });
    const { joints } = run.figures[109];
    expect(distance(joints.left_foot, { x: at.x, y: -14 * 39 })).toBeLessThan(20);
    expect(joints.head.y).toBeGreaterThan(joints.left_foot.y + 40);
    expect(run.of('arrived')).toHaveLength(1);
  });
});

describe.each([
  ['stubby', STUBBY],
  ['hopper', HOPPER],
])('a %s figure', (_, body) => {
  it('picks a ball up, throws it to a place, and climbs a ledge', () => {
    const target = { x: -500, y: -200 };
    const queue = [{ type: 'pick_up', prop_id: 100 }, { type: 'throw', target }, { type: 'climb' }];
    const terrain = [LEVEL, piece('ground', 300, -220, 400, 220)];
    const run = play(sceneOf({ terrain, queue, props: [prop('ball', 130)], figure: body }));
    expect(
      Math.min(...run.frames.map(({ props }) => distance(props[0].position, target))),
    ).toBeLessThan(32);
    expect(run.last.position.y).toBe(-220);
    expectWithinBounds(run);
  });

  it('is a Hero who runs at a Rival and bonks it', () => {
    const on = (x) => ({ position: { x, y: 0 } });
    const game = new Match({
      ...sceneOf(),
      stickmen: [hero(0, { ...on(0), ...body }), rival(0, on(600))],
    });
    game.step(pad({ move: 1 }));
    game.until(
      () => game.figure(RIVAL).position.x - game.figure().position.x < game.fighter().reach + 30,
    );
    expect(game.press('bonk').wait(20).all('hit', RIVAL)).toHaveLength(1);
  });
});

it('a ball that falls on a horse is stopped by its head', () => {
  const { head } = skeletonOf({ species: 'horse' }).rest;
  const scene = sceneOf({
    queue: [wait(0.6)],
    props: [prop('ball', head.x, head.y - 200)],
    figure: { species: 'horse' },
  });
  const run = play(scene);
  const [{ tick }] = run.of('collided');
  expect(run.frames[tick].props[0].position.y).toBeLessThan(head.y);
});

it.each([
  ['right_hand', { x: -90, y: -190 }],
  ['left_foot', { x: 36, y: -22 }],
  ['hip', { x: 6, y: -30 }],
])('posing takes a stubby figure’s %s to the finger', (handle, place) => {
  const pose = { ...STANDING_POSE, [handle]: asPerson(STUBBY, STANDING_POSE, handle, place) };
  const joints = posedJoints(pose, { position: { x: 0, y: 0 }, facing: 'right', ...STUBBY });
  expect(distance(joints[handle], place)).toBeLessThan(4);
});
