import { describe, expect, it } from 'vitest';
import { PROPS, TOY_KINDS } from '../../../src/scene/props.ts';
import {
  after,
  at,
  by,
  figure,
  FLOOR,
  ground,
  OTHER,
  PIP,
  THING,
  walk,
} from '../directing/stage.ts';
import { perform, prop } from './support.ts';

const launch = (id, target) => after(0.1, by(id, { type: 'launch', target }));

describe('left alone on the ground', () => {
  const kinds = TOY_KINDS.filter((kind) => !['balloon', 'fan'].includes(kind));

  it.each([{}, { scale: 0.5, flip: true }, { scale: 3 }])(
    'every kind stays put with %j',
    (more) => {
      const props = kinds.map((kind, index) => prop(10 + index, kind, index * 2000, 0, more));
      const { last, simulation } = perform(1.5, props, { terrain: [ground(-1000, 80_000)] });
      const moved = props.filter(({ id, position: { x, y } }) => {
        const { position, rotation } = last(id);
        return Math.hypot(position.x - x, position.y - y) > 1 || Math.abs(rotation) > 0.01;
      });
      expect(moved).toEqual([]);
      expect(simulation.isStill()).toBe(true);
    },
  );
});

it('a ball bounces, and a barrel and an anvil hardly do', () => {
  const props = ['beach_ball', 'ball', 'barrel', 'anvil'].map((kind, i) =>
    prop(10 + i, kind, i * 300, 400),
  );
  const { path } = perform(2, props);
  const [beachBall, ball, barrel, anvil] = props.map(({ id, kind }) => {
    const heights = path(id).map(({ position }) => FLOOR - position.y - PROPS[kind].size.y / 2);
    return Math.max(
      ...heights.slice(heights.findIndex((height, i) => heights[i + 1] >= height && height < 30)),
    );
  });
  expect(Math.min(beachBall, ball)).toBeGreaterThan(80);
  expect(Math.max(barrel, anvil)).toBeLessThan(15);
});

it('a walker pushes a crate, sends a ball rolling to a stop, and cannot shift an anvil', () => {
  const [crate, ball, anvil] = ['crate', 'ball', 'anvil'].map((kind) =>
    perform(6, [prop(THING, kind, 500)], { stickmen: [figure(PIP, 300, [walk(600)])] }),
  );
  expect(crate.last(THING).position.x).toBeGreaterThan(680);
  expect(ball.last(THING).position.x).toBeGreaterThan(850);
  expect(ball.simulation.isStill()).toBe(true);
  expect(anvil.last(THING).position.x).toBeCloseTo(500, 0);
  expect(anvil.all('action_interrupted')[0].reason).toBe('blocked');
});

describe('a row of dominoes falls to its end', () => {
  const row = (gap) => Array.from({ length: 8 }, (_, i) => prop(10 + i, 'domino', 500 + i * gap));
  const stillUp = ({ last }) => row(0).filter(({ id }) => last(id).rotation < 1);

  it.each([64, 128])('when walked into, %d px apart', (gap) => {
    expect(stillUp(perform(3.5, row(gap), { stickmen: [figure(PIP, 300, [walk(470)])] }))).toEqual(
      [],
    );
  });

  it('when hit by a ball', () => {
    const props = [prop(THING, 'ball', 200), ...row(96)];
    expect(stillUp(perform(3.5, props, { rules: [launch(THING, at(500, 780))] }))).toEqual([]);
  });
});

it('a skittle falls to a rolling barrel', () => {
  const props = [prop(THING, 'barrel', 100), prop(OTHER, 'pin', 700)];
  const { last } = perform(3, props, { rules: [launch(THING, at(450, 844))] });
  expect(Math.abs(last(OTHER).rotation)).toBeGreaterThan(1);
});

it('a banana skin flops whoever steps on it, but not one who jumps over', () => {
  const statesFor = (action) =>
    perform(2, [prop(THING, 'banana', 500)], { stickmen: [figure(PIP, 300, [action])] })
      .all('state_changed')
      .map(({ state }) => state);
  expect(statesFor(walk(900))).toEqual(['ragdoll']);
  expect(statesFor({ type: 'jump', target: at(700) })).toEqual([]);
});

it('a basket and a goal keep what is shot into them', () => {
  const props = [prop(THING, 'ball', 0), prop(10, 'basket', 800)];
  props.push(prop(OTHER, 'football', 2000), prop(11, 'goal', 2800));
  const { last } = perform(4, props, {
    rules: [launch(THING, at(800, 770)), launch(OTHER, at(2800, 700))],
  });
  expect(Math.abs(last(THING).position.x - 800)).toBeLessThan(74);
  expect(last(THING).position.y).toBeCloseTo(FLOOR - 14 - 32, 0);
  expect(Math.abs(last(OTHER).position.x - 2800)).toBeLessThan(150);
});

it('a balloon floats up, and pops far above the stage', () => {
  const { path, last, cues, all } = perform(12, [prop(THING, 'balloon', 500, 800)]);
  expect(path(THING)[0].position.y - path(THING)[120].position.y).toBeGreaterThan(100);
  expect([last(THING).hidden, cues.at(-1).type, all('fell_off')]).toEqual([true, 'poof', []]);
});

describe('a drawn shape', () => {
  const outlineOf = (corners) => corners.map(([x, y]) => ({ x, y }));
  const CUP = outlineOf([
    [-90, -64],
    [-70, -64],
    [-70, 44],
    [70, 44],
    [70, -64],
    [90, -64],
    [90, 64],
    [-90, 64],
  ]);

  it.each([
    ['clockwise', { outline: CUP }],
    ['anticlockwise and flipped', { outline: CUP.toReversed(), flip: true }],
  ])('holds a ball in its hollow, drawn %s', (_, more) => {
    const { last } = perform(3, [prop(10, 'drawn', 500, 0, more), prop(THING, 'ball', 500, 200)]);
    expect(last(THING).position.y).toBeCloseTo(FLOOR - 20 - 32, 0);
  });

  it.each([
    [
      'a speck',
      [
        [0, 0],
        [0.001, 0],
        [0, 0.001],
      ],
    ],
    [
      'a hair',
      [
        [-100, 0],
        [0, 0],
        [0, 0],
        [100, 0],
        [100, 1],
      ],
    ],
    [
      'two lobes that touch',
      [
        [-60, -40],
        [0, 0],
        [60, -40],
        [60, 40],
        [0, 0],
        [-60, 40],
      ],
    ],
  ])('lands on the ground even as %s', (_, corners) => {
    const { y } = perform(2, [prop(10, 'drawn', 500, 100, { outline: outlineOf(corners) })]).last(
      10,
    ).position;
    expect(Math.abs(FLOOR - y)).toBeLessThan(61);
  });
});
