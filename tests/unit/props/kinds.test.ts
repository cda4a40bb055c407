import { describe, expect, it } from 'vitest';
import { PROPS } from '../../../src/scene/props.ts';
import { after, at, BO, by, figure, FLOOR, FLOP, ground, OTHER, PIP } from '../directing/stage.ts';
import { play, stage, THING, wait, walk } from '../directing/stage.ts';
import { peakOf, prop } from './support.ts';

const perform = (seconds, props, more = {}) => play(stage({ props, ...more }), seconds);
const standing = (id, x, height, queue = []) =>
  figure(id, x, queue, { position: at(x, FLOOR - height) });
const launch = (id, target) => after(0.1, by(id, { type: 'launch', target }));

describe('left alone on the ground', () => {
  const kinds = Object.keys(PROPS).filter((kind) => !['balloon', 'fan'].includes(kind));

  it.each([{}, { scale: 0.5, flip: true }, { scale: 3 }])(
    'every kind stays put with %j',
    (more) => {
      const props = kinds.map((kind, index) => prop(10 + index, kind, index * 1500, 0, more));
      const { last, simulation } = perform(1.5, props, { terrain: [ground(-1000, 40_000)] });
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

describe('a see-saw', () => {
  const seesaw = (more) => prop(10, 'seesaw', 500, 0, more);
  const anvil = prop(OTHER, 'anvil', 340, 600);

  it('launches a ball when an anvil lands on its other end', () => {
    expect(
      peakOf(perform(2, [seesaw(), anvil, prop(THING, 'ball', 680, 80)]).path(THING)),
    ).toBeGreaterThan(400);
  });

  it('launches a ball that had fallen asleep on it', () => {
    const props = [seesaw(), { ...anvil, hidden: true }, prop(THING, 'ball', 680, 80)];
    const { path } = perform(5.5, props, { rules: [after(4, by(OTHER, { type: 'show' }))] });
    expect(path(THING)[270]).toEqual(path(THING)[240]);
    expect(peakOf(path(THING))).toBeGreaterThan(400);
  });

  it('launches a figure likewise', () => {
    expect(
      peakOf(perform(2, [seesaw(), anvil], { stickmen: [standing(PIP, 680, 80)] }).path(PIP)),
    ).toBeGreaterThan(288);
  });

  it('throws one figure when another drops on it', () => {
    const stickmen = [standing(PIP, 330, 80), standing(BO, 670, 900)];
    expect(peakOf(perform(2, [seesaw()], { stickmen }).path(PIP))).toBeGreaterThan(180);
  });

  it('comes to rest with a load on it, and tips back when a rider leaves', () => {
    const stickmen = [standing(PIP, 300, 80, [wait(3), { type: 'jump', target: at(100) }])];
    const { path, simulation } = perform(7, [seesaw(), prop(THING, 'crate', 640, 80)], {
      stickmen,
    });
    expect([path(10)[170].motion, path(10)[420].motion].map(Math.sign)).toEqual([-1, 1]);
    expect(simulation.isStill()).toBe(true);
  });

  it.each([false, true])('tips under a figure that walks across, with flip %s', (flip) => {
    const stickmen = [standing(PIP, 330, 80, [wait(1), walk(900)])];
    const { path, last } = perform(4, [seesaw({ flip })], { stickmen });
    const hand = flip ? -1 : 1;
    expect(path(10)[60].motion * hand).toBeCloseTo(-0.25, 1);
    expect(last(10).motion * hand).toBeCloseTo(0.25, 1);
    expect(last(PIP).position).toEqual(at(900));
  });
});

describe('a trampoline', () => {
  const trampoline = prop(10, 'trampoline', 500);

  it('throws a walker up, who goes on to arrive', () => {
    const { path, last, cues } = perform(4, [trampoline], {
      stickmen: [figure(PIP, 200, [walk(1100)])],
    });
    expect(peakOf(path(PIP))).toBeGreaterThan(250);
    expect(last(PIP).position).toEqual(at(1100));
    expect(Math.max(...path(10).map(({ motion }) => motion))).toBe(1);
    expect(cues.filter(({ type }) => type === 'bounce')).toHaveLength(1);
  });

  it('bounces a ball higher than it fell from, and lets all come to rest', () => {
    const props = [trampoline, prop(THING, 'ball', 420, 100)];
    const { path, simulation } = perform(10, props, { stickmen: [standing(PIP, 560, 36)] });
    expect(peakOf(path(THING))).toBeGreaterThan(250);
    expect(simulation.isStill()).toBe(true);
  });

  it('bounces a limp figure', () => {
    const more = { stickmen: [standing(PIP, 500, 500)], rules: [after(0.3, by(PIP, FLOP))] };
    expect(peakOf(perform(2, [trampoline], more).path(PIP).slice(55))).toBeGreaterThan(120);
  });
});

describe('a fan', () => {
  const blown = (kind, x, fan = {}, more = {}) =>
    perform(2, [prop(10, 'fan', 500, 0, fan), prop(THING, kind, x)], more).last(THING).position.x -
    x;

  it('blows light things away from its front, and leaves a crate', () => {
    expect(blown('ball', 700)).toBeGreaterThan(300);
    expect(blown('ball', 300, { flip: true })).toBeLessThan(-300);
    expect(blown('ball', 300)).toBeCloseTo(0, 0);
    expect(Math.abs(blown('crate', 800))).toBeLessThan(5);
  });

  it('does not blow through a wall', () => {
    const wall = { id: 20, shape: 'ground', position: at(600, 600), size: { x: 32, y: 296 } };
    expect(blown('ball', 700, {}, { terrain: [ground(), wall] })).toBeCloseTo(0, 0);
  });

  it('wakes a sleeping ball when it appears', () => {
    const rules = [after(1, by(10, { type: 'show' }))];
    expect(blown('ball', 700, { hidden: true }, { rules })).toBeGreaterThan(100);
  });

  it('keeps a beach ball in the air when it points up', () => {
    const props = [
      prop(10, 'fan', 500, 0, { rotation: -Math.PI / 2 }),
      prop(THING, 'beach_ball', 500, 200),
    ];
    expect(peakOf([perform(5, props).last(THING)])).toBeGreaterThan(400);
  });
});

describe('a swing', () => {
  const swing = prop(10, 'swing', 500);
  const widest = (frames) => Math.max(...frames.map(({ motion }) => Math.abs(motion)));

  it('swings a figure that stands on it, who stays on the seat', () => {
    const { path } = perform(6, [swing], { stickmen: [standing(PIP, 500, 94)] });
    const pips = path(PIP);
    const offSeat = path(10).map(
      ({ motion }, tick) => pips[tick].position.x - (500 - 278 * Math.sin(motion)),
    );
    expect(widest(path(10))).toBeGreaterThan(0.3);
    expect(Math.max(...offSeat.map(Math.abs))).toBeLessThan(5);
  });

  it('sways gently when a figure walks by', () => {
    const { path, all } = perform(4, [swing], { stickmen: [figure(PIP, 200, [walk(900)])] });
    expect(all('arrived')).toHaveLength(1);
    expect(widest(path(10))).toBeGreaterThan(0.15);
    expect(widest(path(10))).toBeLessThan(1);
  });
});

describe('a cart', () => {
  it('rolls on from a push with its load, on turning wheels, and stops', () => {
    const props = [prop(10, 'cart', 500), prop(THING, 'crate', 500, 64)];
    const { path, last, simulation } = perform(8, props, {
      stickmen: [figure(PIP, 200, [walk(500)])],
    });
    const { position, motion } = last(10);
    expect(position.x).toBeGreaterThan(750);
    const letGo = path(10)[80];
    expect(((motion - letGo.motion) * 26) / (position.x - letGo.position.x)).toBeCloseTo(1, 1);
    expect(Math.abs(last(THING).position.x - position.x)).toBeLessThan(46);
    expect(simulation.isStill()).toBe(true);
  });

  it('carries a figure down a hill', () => {
    const hill = {
      id: 20,
      shape: 'ramp',
      flip: true,
      position: at(-200, 696),
      size: { x: 1000, y: 200 },
    };
    const more = { terrain: [ground(), hill], stickmen: [standing(PIP, 110, 212)] };
    const { last } = perform(4, [prop(10, 'cart', 100, 146, { rotation: 0.2 })], more);
    expect(last(10).position.x).toBeGreaterThan(900);
    expect(Math.abs(last(PIP).position.x - last(10).position.x)).toBeLessThan(40);
  });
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
