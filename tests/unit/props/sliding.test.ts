import { describe, expect, it } from 'vitest';
import { Simulation } from '../../../src/sim/simulation.ts';
import {
  after,
  at,
  by,
  figure,
  FLOOR,
  ground,
  PIP,
  stage,
  wait,
  walk,
} from '../directing/stage.ts';
import { above, heightOf, later, prop, run, slide, standing, swivel } from './orders.ts';

const [LIFT, LOAD, HINGE, RULE] = [10, 11, 50, 900];
const lift = (height = 0, more = {}) => prop(LIFT, 'plank', 0, height, { pinned: true, ...more });
const door = (height) => prop(LIFT, 'sliding_door', 0, height);

describe('Slide', () => {
  it.each([
    ['plank', {}],
    ['plank', { pinned: true, rotation: 0.5, scale: 2 }],
    ['sliding_door', { flip: true }],
    ['cart', {}],
    ['basket', {}],
    ['door', {}],
    ['crate', { scenery: true }],
  ])('takes a %s %j to its place, where it stays', (kind, more) => {
    const target = above(300, 700);
    const props = [prop(LIFT, kind, 0, more.rotation ? 200 : 0, more)];
    const { last, story, simulation } = run(5, { props, rules: [later(0, slide(LIFT, target))] });
    expect(story(RULE)).toBe('+slide -slide');
    expect(last(LIFT).position.x).toBeCloseTo(target.x, 3);
    expect(last(LIFT).position.y).toBeCloseTo(target.y, 3);
    expect(last(LIFT).rotation).toBeCloseTo(more.rotation ?? 0, 2);
    expect(simulation.isStill()).toBe(true);
  });

  it.each([
    ['slow', 110],
    ['medium', 240],
    ['fast', 520],
  ])('at %s takes the way over %d px/s, and the time to gather that speed', (pace, speed) => {
    const { all } = run(6, {
      props: [lift()],
      rules: [later(0, slide(LIFT, above(0, 512), pace))],
    });
    expect(all('action_finished')[0].tick / 60).toBeCloseTo(500 / speed + speed / 900, 0.5);
  });

  it.each(['slow', 'medium', 'fast'])(
    'lifts an anvil and a figure, and brings them down, at %s',
    (pace) => {
      const [up, down] = [above(200, 412), above(0, 12)];
      const { path, last, story, all } = run(10, {
        props: [lift(), prop(LOAD, 'anvil', 80, 24)],
        stickmen: [standing(PIP, -80, 24)],
        rules: [later(0.3, slide(LIFT, up, pace), slide(LIFT, down, pace))],
      });
      expect(story(RULE)).toBe('+slide -slide +slide -slide');
      const floors = path(LIFT).map((frame) => heightOf(frame) + 12);
      const gaps = (id, own) =>
        path(id).map((frame, tick) => Math.abs(heightOf(frame) - own - floors[tick]));
      expect(Math.max(...gaps(LOAD, 40))).toBeLessThan(3);
      expect(Math.max(...gaps(PIP, 0))).toBeLessThan(3);
      expect(Math.abs(last(PIP).position.x + 80)).toBeLessThan(10);
      expect(all('state_changed')).toEqual([]);
    },
  );

  it.each(['ball', 'crate', 'cake', 'pin', 'anvil'])(
    'stalls on a %s, and does not press it into the ground',
    (kind) => {
      const props = [door(300), prop(LOAD, kind, 0)];
      const { path, events, simulation } = run(6, {
        props,
        rules: [later(0, slide(LIFT, above(0, 176), 'fast'))],
      });
      const lowest = Math.min(...path(LOAD).map(heightOf));
      expect(lowest).toBeGreaterThan(heightOf(props[1]) - 2);
      expect(Math.min(...path(LIFT).map(heightOf)) - 176).toBeGreaterThan(
        2 * heightOf(props[1]) - 6,
      );
      expect(events.find(({ type }) => type === 'action_interrupted').reason).toBe('blocked');
      expect(simulation.isStill()).toBe(true);
    },
  );

  it('stops above a figure in the doorway, and shuts if that figure walks on in time', () => {
    const scene = (queue) => ({
      props: [door(330)],
      stickmen: [figure(PIP, 0, queue)],
      rules: [later(0, slide(LIFT, above(0, 176)))],
    });
    const stays = run(4, scene([]));
    expect(stays.story(RULE)).toBe('+slide xslide');
    expect(heightOf(stays.last(LIFT)) - 176).toBeGreaterThan(
      heightOf({ position: stays.last(PIP).joints.head }),
    );
    expect(heightOf(stays.last(PIP))).toBe(0);
    const leaves = run(5, scene([wait(0.8), walk(400)]));
    expect([leaves.story(RULE), leaves.last(PIP).position.x]).toEqual(['+slide -slide', 400]);
  });

  it.each([
    ['lift it into a roof', lift(), [-300, 600, 600, 100], above(0, 480)],
    ['carry it into a wall', lift(), [200, 700, 200, 600], above(600, 12)],
    ['push it into a wall', prop(LIFT, 'sliding_door', -200), [100, 600, 200, 600], above(50, 176)],
  ])('gives up before it would %s, for a figure', (_, mover, [left, top, x, y], target) => {
    const { story, path } = run(4, {
      terrain: [ground(), { id: 70, shape: 'ground', position: above(left, top), size: { x, y } }],
      props: [mover],
      stickmen: [standing(PIP, 0, mover.kind === 'plank' ? 24 : 0)],
      rules: [later(0, slide(LIFT, target))],
    });
    expect(story(RULE)).toBe('+slide xslide');
    const heads = path(PIP).map(({ joints }) => joints.head);
    expect(heads.filter((head) => head.x > left && head.y < FLOOR - top + y)).toEqual([]);
  });

  it('lifts five anvils with no delay', () => {
    const anvils = [0, 1, 2, 3, 4].map((at) => prop(20 + at, 'anvil', at * 140 - 280, 72));
    const { story } = run(2.6, {
      props: [lift(0, { scale: 3 }), ...anvils],
      rules: [later(0.5, slide(LIFT, above(0, 400)))],
    });
    expect(story(RULE)).toBe('+slide -slide');
  });

  it('is stopped by the ground', () => {
    const { last, story } = run(4, {
      props: [lift(100)],
      rules: [later(0, slide(LIFT, above(0, -300)))],
    });
    expect(story(RULE)).toBe('+slide xslide');
    expect(heightOf(last(LIFT))).toBeCloseTo(12, 0);
  });

  it('as a card holds back the next, so a figure walks through the door that it has opened', () => {
    const queue = [slide(LIFT, above(0, 520)), walk(300)];
    const { story, last } = run(6, { props: [door(0)], stickmen: [figure(PIP, -150, queue)] });
    expect([story(), last(PIP).position.x]).toEqual(['+slide -slide +move_to -move_to', 300]);
  });

  it('gives way to a later one, to Hide and to Back to start', () => {
    const first = later(0, slide(LIFT, above(0, 900)));
    const then = (rule) => run(4, { props: [lift()], rules: [first, rule] });
    expect(then(later(1, slide(LIFT, above(0, 100)))).last(LIFT).position.y).toBeCloseTo(
      FLOOR - 100,
    );
    for (const type of ['hide', 'reset']) {
      const { story, last, simulation } = then(after(1, by(LIFT, { type })));
      expect([story(RULE), simulation.isStill()]).toEqual(['+slide xslide', true]);
      expect(type === 'hide' ? last(LIFT).hidden : heightOf(last(LIFT)) === 12).toBe(true);
    }
  });

  it('makes a crane of a hook with a crate on a rope', () => {
    const { last } = run(9, {
      props: [prop(LIFT, 'hook', 0, 280), prop(LOAD, 'crate', 0)],
      ropes: [{ id: 50, from_id: LIFT, to_id: LOAD }],
      rules: [later(0, slide(LIFT, above(0, 700)))],
    });
    expect(heightOf(last(LOAD))).toBeCloseTo(448, -0.5);
  });

  it('takes along what is glued to it', () => {
    const { last } = run(4, {
      props: [prop(LIFT, 'plank', 0), prop(LOAD, 'crate', 140, 12)],
      joints: [{ id: 50, kind: 'glue', a_id: LOAD, b_id: LIFT, position: above(140, 18) }],
      rules: [later(0.2, slide(LIFT, above(0, 412)))],
    });
    expect(last(LIFT).position.y).toBeCloseTo(FLOOR - 412);
    expect(heightOf(last(LOAD))).toBeCloseTo(460, -0.5);
    expect(last(LOAD).position.x).toBeCloseTo(140, -0.5);
  });

  it('cannot move what is glued to the background', () => {
    const { last, story, simulation } = run(3, {
      props: [prop(LIFT, 'plank', 0, 100)],
      joints: [{ id: 50, kind: 'glue', a_id: LIFT, position: above(0, 112) }],
      rules: [later(0.2, slide(LIFT, above(0, 412)))],
    });
    expect([story(RULE), simulation.isStill()]).toEqual(['+slide xslide', true]);
    expect(heightOf(last(LIFT))).toBeCloseTo(112, 0);
  });

  it('goes on the same from a snapshot', () => {
    const props = [lift(), prop(LOAD, 'crate', 0, 24)];
    const simulation = new Simulation(
      stage({ props, rules: [later(0, slide(LIFT, above(100, 300)))] }),
    );
    while (simulation.tick < 40) simulation.step();
    const twin = Simulation.restore(simulation.snapshot());
    for (const each of [simulation, twin]) while (each.tick < 150) each.step();
    expect(twin.hash()).toBe(simulation.hash());
  });
});

describe('Swivel', () => {
  it('turns a thing about its middle, by its nearer end', () => {
    const { last } = run(3, {
      props: [lift(300)],
      rules: [later(0, swivel(LIFT, above(-200, 512)))],
    });
    expect(last(LIFT).rotation).toBeCloseTo(Math.PI / 4);
    expect(heightOf(last(LIFT))).toBeCloseTo(312);
  });

  it('lowers a drawbridge about its hinge', () => {
    const upright = {
      id: LIFT,
      kind: 'plank',
      position: above(0, 160),
      rotation: Math.PI / 2,
      pinned: true,
    };
    const { last, story } = run(4, {
      props: [upright],
      joints: [{ id: HINGE, kind: 'hinge', a_id: LIFT, position: above(0, 12) }],
      rules: [later(0, swivel(LIFT, above(500, 12)))],
    });
    expect(story(RULE)).toBe('+swivel -swivel');
    expect(last(LIFT).position.x).toBeCloseTo(148);
    expect(heightOf(last(LIFT))).toBeCloseTo(12);
  });

  it('goes on beside a slide', () => {
    const rules = [later(0, slide(LIFT, above(400, 400))), later(0.3, swivel(LIFT, at(0, -1e6)))];
    const { last } = run(4, { props: [lift(300)], rules });
    expect(Math.abs(last(LIFT).rotation)).toBeCloseTo(Math.PI / 2);
    expect(last(LIFT).position.x).toBeCloseTo(400);
  });
});
