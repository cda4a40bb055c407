import { describe, expect, it } from 'vitest';
import { distance, subtract } from '../../../src/maths/point.ts';
import { PROPS } from '../../../src/scene/props.ts';
import { JOINT_NAMES } from '../../../src/sim/frame.ts';
import { FIGURE } from '../../../src/sim/tuning.ts';
import {
  after,
  BO,
  by,
  figure,
  FLOOR,
  FLOP,
  PIP,
  say,
  THING,
  wait,
  walk,
} from '../directing/stage.ts';
import { drawnAnimal, drawnHopper, drawnPerson } from '../sim/support/bodies.ts';
import { perform, prop } from './support.ts';

const sit = (duration = 0.2) => ({ type: 'sit_on', prop_id: THING, duration });
const sleep = (duration = 0.2) => ({ type: 'go_to_bed', prop_id: THING, duration });

const seatOf = ({ kind, position, scale = 1, flip }) => ({
  x: position.x + PROPS[kind].seat.x * scale * (flip ? -1 : 1),
  y: position.y + PROPS[kind].seat.y * scale,
});
const using = (thing, queue, seconds, more = {}, scene = {}) =>
  perform(seconds, [thing], { stickmen: [figure(PIP, 400, queue, more)], ...scene });

describe('a seat', () => {
  it.each([
    ['chair', {}, 1],
    ['chair', { flip: true }, 0.75],
    ['stool', { scale: 0.5 }, 1.5],
    ['throne', { scale: 2, scenery: true }, 1],
  ])('%s %j takes a figure of scale %d, who stays on it', (kind, more, scale) => {
    const seat = prop(THING, kind, 600, 0, more);
    const { last, story, simulation } = using(seat, [sit(), say('Ah', 0.3)], 4, { scale });
    const { joints, facing } = last(PIP);
    expect(story()).toBe('+sit_on -sit_on +Ah -Ah');
    expect(facing).toBe(more.flip ? 'left' : 'right');
    expect(joints.hip.x).toBeCloseTo(seatOf(seat).x, -1);
    // The hip is half a body's thickness above what it sits on, and the feet hang below that.
    expect(seatOf(seat).y - joints.hip.y).toBeCloseTo(13 * scale, -1);
    expect(joints.right_foot.y).toBeGreaterThan(seatOf(seat).y + 30);
    expect(joints.right_foot.y).toBeLessThanOrEqual(FLOOR + 1);
    expect(simulation.isStill()).toBe(true);
  });

  it.each([
    ['a drawn person', drawnPerson(1)],
    ['another', drawnPerson(2)],
    ['a drawn animal', drawnAnimal(1)],
    ['a drawing with no legs', drawnHopper(1)],
  ])('takes %s, who then gets off and walks away', (_, anatomy) => {
    const bench = prop(THING, 'bench', 380);
    const { path, story, all } = using(bench, [sit(0.5), walk(600)], 7, anatomy);
    const { joints } = path(PIP)[all('action_finished')[0].tick];
    expect(story()).toBe('+sit_on -sit_on +move_to -move_to');
    expect(joints.hip.y).toBeLessThan(seatOf(bench).y);
    expect(joints.hip.y).toBeGreaterThan(seatOf(bench).y - 100);
    expect(path(PIP).at(-1).position).toEqual({ x: 600, y: FLOOR });
  });

  it('takes as many as it has room for, and one more is stopped', () => {
    const stickmen = [figure(PIP, 560, [sit()]), figure(BO, 400, [sit()])];
    const [chair, sofa] = ['chair', 'sofa'].map((kind) =>
      perform(4, [prop(THING, kind, 600)], { stickmen }),
    );
    expect(chair.all('action_interrupted', BO)[0].reason).toBe('blocked');
    expect(sofa.story(BO)).toBe('+sit_on -sit_on');
    expect(sofa.last(BO).joints.hip.x - sofa.last(PIP).joints.hip.x).toBeGreaterThan(90);
  });

  it.each([
    ['out of reach', 500, {}, 'blocked'],
    ['on its side', 0, { rotation: Math.PI / 2 }, 'blocked'],
    ['hidden', 0, { hidden: true }, 'missing'],
  ])('is given up when it is %s', (_, lift, more, reason) => {
    const { all } = using(prop(THING, 'chair', 400, lift, more), [sit()], 2);
    expect(all('action_interrupted')[0].reason).toBe(reason);
  });

  it('is left for a friend who comes for a hug', () => {
    const stickmen = [
      figure(PIP, 650, [sit()]),
      figure(BO, 1000, [wait(1), { type: 'hug', other_id: PIP }]),
    ];
    const { story } = perform(8, [prop(THING, 'chair', 600)], { stickmen });
    expect(story(BO)).toBe('+wait -wait +hug -hug');
  });
});

describe('a bed', () => {
  const bed = prop(THING, 'bed', 400);

  it.each([{}, { species: 'dog' }])('is slept in by %j until they speak', (who) => {
    const { path } = using(bed, [sleep(), wait(2), say('Hm?')], 5.5, who);
    const { joints, expression } = path(PIP)[200];
    expect(expression).toBe('asleep');
    for (const { y } of Object.values(joints)) {
      expect(y).toBeLessThanOrEqual(seatOf(bed).y + 1);
      expect(y).toBeGreaterThan(seatOf(bed).y - 110);
    }
    expect(path(PIP).at(-1).expression).not.toBe('asleep');
  });

  it.each([
    ['goes to it', [sleep()], {}],
    ['goes to one that is flipped', [sleep()], { flip: true }],
    ['sits on it first', [sit(), sleep()], {}],
  ])('has an animal’s head at its pillow, when it %s', (_, queue, more) => {
    const { last } = using({ ...bed, ...more }, queue, 5, { species: 'wolf' });
    const { joints, expression } = last(PIP);
    expect(expression).toBe('asleep');
    // The pillow is at the left of its picture.
    expect(Math.sign(joints.head.x - joints.hip.x)).toBe(more.flip ? 1 : -1);
  });

  it('is not lain in on top of a sitter, and is lain in at its middle once it is free', () => {
    const stickmen = [
      figure(PIP, 460, [sit(3), walk(900)]),
      figure(BO, 700, [sit(), sleep(), wait(3), sit(), sleep()]),
    ];
    const { all, last } = perform(12, [bed], { stickmen });
    expect(all('action_interrupted', BO).map(({ reason }) => reason)).toEqual(['blocked']);
    expect(last(BO).expression).toBe('asleep');
    expect(last(BO).joints.hip.x).toBeCloseTo(seatOf(bed).x, -1);
  });

  it.each([
    ['a walk', [walk(700)], []],
    ['Get up', [{ type: 'recover' }], []],
    ['a flop', [FLOP], []],
    ['its vanishing', [], [after(2.5, by(THING, { type: 'hide' }))]],
  ])('is left for the floor after %s, with no jump of any joint', (_, queue, rules) => {
    const { path, simulation } = using(bed, [sleep(0.5), ...queue], 8, {}, { rules });
    const frames = path(PIP);
    expect(frames[90].position.y).toBeCloseTo(seatOf(bed).y, 0);
    expect(frames.at(-1)).toMatchObject({ state: 'animated', position: { y: FLOOR } });
    const fromHip = ({ joints }, name) => subtract(joints[name], joints.hip);
    const steps = frames
      .slice(1)
      .flatMap((frame, tick) =>
        JOINT_NAMES.map((name) => distance(fromHip(frame, name), fromHip(frames[tick], name))),
      );
    expect(Math.max(...steps)).toBeLessThanOrEqual(FIGURE.jointStep);
    expect(simulation.isStill()).toBe(true);
  });
});

it.each([
  ['right', 900],
  ['left', 100],
])('a sword is carried by its handle, point up and ahead, to the %s', (_, x) => {
  const sword = prop(THING, 'sword', 600);
  const { last } = using(sword, [{ type: 'pick_up', prop_id: THING }, walk(x)], 5);
  const [{ position, rotation }, { joints }] = [last(THING), last(PIP)];
  // Its picture has the hilt 50 to 90 px to the left of its middle.
  const hilt = { x: position.x - 70 * Math.cos(rotation), y: position.y - 70 * Math.sin(rotation) };
  expect(Math.hypot(hilt.x - joints.right_hand.x, hilt.y - joints.right_hand.y)).toBeLessThan(20);
  expect(Math.sin(rotation)).toBeLessThan(-0.7);
  expect(Math.sign(Math.cos(rotation))).toBe(Math.sign(x - 600));
});

it.each([900, 100])('a sword in a mouth points ahead, and not through the head, toward %i', (x) => {
  const queue = [{ type: 'pick_up', prop_id: THING }, walk(x)];
  const { rotation } = using(prop(THING, 'sword', 600), queue, 5, { species: 'dog' }).last(THING);
  expect(Math.cos(rotation) * Math.sign(x - 600)).toBeGreaterThan(0.7);
  expect(Math.sin(rotation)).toBeLessThan(0);
});
