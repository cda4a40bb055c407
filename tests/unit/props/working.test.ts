import { describe, expect, it } from 'vitest';
import { WORKING_ART } from '../../../src/art/props/works-art.ts';
import { after, at, by, figure, FLOOR, ground, PIP, wait, walk, when } from '../directing/stage.ts';
import { above, heightOf, later, prop, run, slide, standing } from './orders.ts';

const [MACHINE, THING, OTHER] = [10, 11, 12];
const order = (type, machine_id = MACHINE) => ({ type, machine_id });
const presses = ({ events }) =>
  events.flatMap(({ type }) => type.match(/^button_(.*)/)?.[1] ?? []).join(' ');

describe('a button', () => {
  const button = (more = {}) => prop(MACHINE, 'button', 0, 0, more);

  it.each([
    ['crate', 1, 'pressed'],
    ['ball', 1, 'pressed'],
    ['banana', 1, ''],
    ['crate', 3, ''],
    ['anvil', 3, 'pressed'],
  ])('under a %s, at size %d, is left: %j', (kind, scale, wanted) => {
    const played = run(4, { props: [button({ scale }), prop(THING, kind, 0, 16 * scale)] });
    expect([presses(played), played.simulation.isStill()]).toEqual([wanted, true]);
    expect(played.last(MACHINE).motion).toBe(wanted ? 1 : 0);
  });

  it('comes up when what slept on it is taken away', () => {
    const props = [button(), prop(THING, 'crate', 0, 200)];
    expect(presses(run(5, { props, rules: [after(4, by(THING, { type: 'hide' }))] }))).toBe(
      'pressed released',
    );
  });

  it.each(['walk', 'run'])('is pressed once by a figure who goes over it at a %s', (style) => {
    for (const start of [-400, -430, -460, -490])
      expect(
        presses(run(5, { props: [button()], stickmen: [figure(PIP, start, [walk(300, style)])] })),
      ).toBe('pressed released');
  });

  it('is pressed by a finger', () => {
    expect(presses(run(2, { props: [button()] }, { 10: MACHINE }))).toBe('pressed released');
  });

  it('opens a door for whoever walks over it, and tells when it comes up', () => {
    const door = prop(THING, 'sliding_door', 500);
    const rules = [
      when('button_pressed', MACHINE, {}, by(undefined, slide(THING, above(500, 520)))),
      { ...when('button_released', MACHINE, {}, by(PIP, { type: 'face', face: 'happy' })) },
    ];
    const stickmen = [figure(PIP, -200, [walk(800)])];
    const { last, all } = run(8, { props: [button(), door], stickmen, rules });
    expect([last(PIP).position.x, all('rule_fired').length]).toEqual([800, 2]);
    expect(run(8, { props: [button(), door], stickmen }).last(PIP).position.x).toBeLessThan(452);
  });
});

describe('a conveyor', () => {
  const belt = (more = {}) => prop(MACHINE, 'conveyor', 0, 0, { scale: 2, ...more });
  const speedOf = (frames, tick) => (frames[tick + 30].position.x - frames[tick].position.x) * 2;

  it.each([
    ['crate', false, 130],
    ['anvil', true, -130],
    ['ball', false, 130],
  ])('carries a %s at its own speed (flipped: %s)', (kind, flip, speed) => {
    const { path } = run(2, { props: [belt({ flip }), prop(THING, kind, 0, 64)] });
    expect(speedOf(path(THING), 60)).toBeCloseTo(speed, -0.5);
  });

  it('waits, starts, goes the other way and stops, with a crate and a figure on it', () => {
    const { path, simulation } = run(6, {
      props: [belt({ stopped: true }), prop(THING, 'crate', -150, 64)],
      stickmen: [standing(PIP, 50, 64)],
      rules: [
        later(1.5, order('switch_on')),
        later(3, order('reverse')),
        later(4.5, order('switch_off')),
      ],
    });
    for (const id of [THING, PIP])
      expect([30, 130, 220, 310].map((tick) => Math.round(speedOf(path(id), tick)) + 0)).toEqual([
        0, 130, -130, 0,
      ]);
    expect(simulation.isStill()).toBe(true);
  });

  it('points its arrows the way that it goes', () => {
    const rules = [later(2, order('reverse')), later(3, order('reverse'))];
    const frames = run(4, { props: [belt()], rules }).path(MACHINE);
    const { place } = WORKING_ART.conveyor.layers[1];
    const turns = [110, 130, 190].map((tick) => place(frames[tick].motion)[0].rotation);
    expect(turns).toEqual([0, Math.PI, 0]);
  });

  it('sets a figure down at its end, and does not carry one into a wall', () => {
    const scene = { props: [belt()], stickmen: [standing(PIP, 200, 64)] };
    const { last, simulation } = run(5, scene);
    expect([heightOf(last(PIP)), simulation.isStill()]).toEqual([0, true]);
    const wall = { id: 70, shape: 'ground', position: above(320, 600), size: { x: 64, y: 600 } };
    expect(run(4, { ...scene, terrain: [ground(), wall] }).last(PIP).position.x).toBeLessThan(305);
  });
});

describe('a magnet', () => {
  const magnet = (more = {}) => prop(MACHINE, 'magnet', 0, 250, { pinned: true, ...more });

  it.each(['iron_ball', 'anvil', 'key'])(
    'lifts a %s and not a crate, holds it still, and drops it when off',
    (kind) => {
      const props = [magnet(), prop(THING, kind, 0), prop(OTHER, 'crate', 200)];
      const { path, last } = run(7, { props, rules: [later(5, order('switch_off'))] });
      expect(heightOf(path(THING)[280])).toBeGreaterThan(190);
      expect(path(THING)[290]).toEqual(path(THING)[280]);
      expect(heightOf(last(THING))).toBeLessThan(70);
      expect(last(OTHER).position.x).toBeCloseTo(200);
    },
  );

  it('wakes what lay asleep when it is switched on', () => {
    const props = [magnet({ stopped: true }), prop(THING, 'iron_ball', 0)];
    const { path } = run(4, { props, rules: [later(2, order('switch_on'))] });
    expect([heightOf(path(THING)[110]) < 30, heightOf(path(THING)[230]) > 190]).toEqual([
      true,
      true,
    ]);
  });

  it('is pulled as hard as it pulls, so the two meet at their centre of mass and go nowhere', () => {
    const props = [prop(MACHINE, 'magnet', 0, 5000), prop(THING, 'anvil', 400, 5000)];
    const { last } = run(1.5, { props });
    expect(last(THING).position.x - last(MACHINE).position.x).toBeLessThan(140);
    expect((20 * last(MACHINE).position.x + 60 * last(THING).position.x) / 80).toBeCloseTo(300, -1);
  });

  it('carries its catch when it slides', () => {
    const props = [magnet(), prop(THING, 'anvil', 0)];
    const { last } = run(6, { props, rules: [later(2, slide(MACHINE, above(500, 500)))] });
    expect(last(THING).position.x).toBeCloseTo(500, -2);
    expect(heightOf(last(THING))).toBeGreaterThan(350);
  });
});

it('a fan blows only while it is on', () => {
  const props = [prop(MACHINE, 'fan', 0, 0, { stopped: true }), prop(THING, 'ball', 200)];
  const { path } = run(3, { props, rules: [later(2, order('switch_on'))] });
  expect([path(THING)[115].position.x, path(THING)[180].position.x > 260]).toEqual([200, true]);
});

describe('a cannon', () => {
  const cannon = (more = {}) => prop(MACHINE, 'cannon', 0, 0, more);
  const fire = (shot_id = undefined, speed = 'medium') => ({
    type: 'fire',
    cannon_id: MACHINE,
    shot_id,
    speed,
  });
  const booms = ({ cues }) => cues.filter(({ type }) => type === 'boom').map(({ tick }) => tick);

  it.each([
    ['iron_ball', 'slow', 850, 1],
    ['anvil', 'medium', 1300, 1],
    ['ball', 'fast', 1800, -1],
  ])('fires a %s at 30°, at %s: %d px/s', (kind, pace, speed, way) => {
    const props = [cannon({ flip: way < 0 }), prop(THING, kind, -way * 400)];
    const frames = run(2, { props, rules: [later(0.5, fire(THING, pace))] }).path(THING);
    expect((frames[41].position.x - frames[31].position.x) * 6).toBeCloseTo(
      way * speed * Math.cos(Math.PI / 6),
      -1,
    );
    const rise = Math.max(...frames.map(heightOf)) - heightOf(frames[30]);
    expect(rise / ((speed / 2) ** 2 / 4000)).toBeCloseTo(1, 1);
  });

  it('swallows what drops into it, and fires that by itself', () => {
    const played = run(3, { props: [cannon(), prop(THING, 'ball', 80, 300)] });
    expect(booms(played)).toHaveLength(1);
    expect(played.path(THING)[booms(played)[0] - 1].hidden).toBe(true);
    expect(played.last(THING).position.x).toBeGreaterThan(700);
  });

  it('waits for the card that fires it, and only bangs when it is empty', () => {
    const props = [cannon(), prop(THING, 'ball', 80, 300)];
    const played = run(4, { props, stickmen: [figure(PIP, -300, [wait(3), fire(), fire()])] });
    expect(booms(played)[0]).toBeGreaterThan(180);
    expect(played.story()).toBe('+wait -wait +fire -fire +fire xfire');
  });

  it.each(['person', 'dog'])('fires a %s, who gets up far away and goes on', (species) => {
    const stickmen = [figure(PIP, -300, [fire(PIP), { type: 'recover' }], { species })];
    const { last, path } = run(8, { props: [cannon()], stickmen });
    expect([last(PIP).state, last(PIP).position.x > 900]).toEqual(['animated', true]);
    const lowest = Math.max(
      ...path(PIP).flatMap(({ joints }) => Object.values(joints).map(({ y }) => y)),
    );
    expect(lowest).toBeLessThan(FLOOR + 8);
  });
});

describe('cards for joints', () => {
  const [FRONT, BACK] = [50, 51];
  const car = {
    props: [prop(MACHINE, 'plank', 0, 36), prop(THING, 'wheel', -120), prop(OTHER, 'wheel', 120)],
    joints: [THING, OTHER].map((a_id, index) => ({
      ...{ id: FRONT + index, kind: 'hinge', a_id, b_id: MACHINE },
      ...{ position: above(index ? 120 : -120, 48), motor: 4, stopped: true },
    })),
  };

  it('start, reverse and stop all the motors of a car, at its rim speed', () => {
    const rules = [
      later(1, order('switch_on')),
      later(3, order('reverse', THING)),
      later(5, order('switch_off')),
    ];
    const frames = run(7, { ...car, rules }).path(MACHINE);
    const speeds = [20, 140, 260, 380].map(
      (tick) => (frames[tick + 30].position.x - frames[tick].position.x) * 2,
    );
    expect(speeds.map((speed) => Math.round((speed / (4 * 48)) * 5) / 5 + 0)).toEqual([
      0, 1, -1, 0,
    ]);
  });

  it('start one motor alone', () => {
    const props = car.props.map((each) => ({
      ...each,
      position: at(each.position.x, each.position.y - 200),
    }));
    const joints = car.joints.map((each) => ({
      ...each,
      position: at(each.position.x, FLOOR - 248),
    }));
    const { last } = run(2, {
      props: props.with(0, { ...props[0], pinned: true }),
      joints,
      rules: [later(0, order('switch_on', BACK))],
    });
    expect([Math.abs(last(THING).rotation) < 0.01, last(OTHER).rotation > 5]).toEqual([true, true]);
  });

  it.each(['ropes', 'joints'])('cut one of the %s, and what hung falls', (list) => {
    const props = [prop(MACHINE, 'hook', 0, 500), prop(THING, 'crate', 0, 200)];
    const link =
      list === 'ropes'
        ? { from_id: MACHINE, to_id: THING }
        : { kind: 'glue', a_id: THING, position: above(0, 248) };
    const { path, last } = run(4, {
      props,
      [list]: [{ id: 50, ...link }],
      rules: [later(2, { type: 'cut', link_id: 50 })],
    });
    expect([heightOf(path(THING)[115]), heightOf(last(THING))].map(Math.round)).toEqual([248, 48]);
  });
});
