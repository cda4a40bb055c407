import { describe, expect, it } from 'vitest';
import { JOINT_NAMES } from '../../../src/sim/frame.ts';
import { STAND_STILL, stepLocomotion } from '../../../src/sim/rig/locomotion/locomotion.ts';
import { takeOff } from '../../../src/sim/rig/locomotion/flight.ts';
import { standAt } from '../../../src/sim/rig/locomotion/standing.ts';
import { landscapeOf } from '../../../src/sim/terrain/landscape.ts';
import { expectWithinBounds } from './support/measure.ts';
import { go, play, sceneOf, wait } from './support/scenes.ts';

const cruise = (style, figure = {}) =>
  play(sceneOf({ queue: [go(7000, style)], figure }), { ticks: 660 });
const steady = (run) => run.figures.slice(60);
const shareOf = (list, test) => list.filter(test).length / list.length;

/** The ticks on which the left foot comes down. */
const leftLandings = (figures) =>
  figures.flatMap(({ support }, tick) =>
    tick > 0 && support.includes('left') && !figures[tick - 1].support.includes('left')
      ? [tick]
      : [],
  );
const cycleOf = (figures) => {
  const ticks = leftLandings(figures);
  return (ticks.at(-1) - ticks[0]) / (ticks.length - 1) / 60;
};

describe.each([
  ['walk', 300, 0.8],
  ['run', 500, 0.64],
])('a %s', (style, pace, cycle) => {
  it.each([0.75, 1, 1.5])('at scale %f keeps its pace, and strides by its size', (scale) => {
    const run = cruise(style, { scale });
    const figures = steady(run);
    expect((figures.at(-1).position.x - figures[0].position.x) / 10).toBeCloseTo(pace, 6);
    expect(cycleOf(figures)).toBeCloseTo(cycle * scale, 2);
    expectWithinBounds(run);
  });

  it('swings each arm against its own leg', () => {
    const opposed = ({ joints }) =>
      (joints.left_hand.x - joints.right_hand.x) * (joints.left_knee.x - joints.right_knee.x) < 0;
    expect(shareOf(steady(cruise(style)), opposed)).toBeGreaterThan(0.75);
  });

  it('is the same to the left, mirrored', () => {
    const right = play(sceneOf({ queue: [go(700, style)] }));
    const left = play(sceneOf({ queue: [go(-700, style)], figure: { facing: 'left' } }));
    expect(left.figures).toHaveLength(right.figures.length);
    left.figures.forEach(({ joints }, tick) => {
      for (const name of JOINT_NAMES) {
        const { x, y } = right.figures[tick].joints[name];
        expect(Math.hypot(joints[name].x + x, joints[name].y - y)).toBeLessThan(1e-4);
      }
    });
  });

  it.each([0, 3, 40, 130, 333.3, 801, -5, -260])(
    'to x = %f arrives exactly, once, then settles',
    (x) => {
      const run = play(sceneOf({ queue: [go(x, style)] }), { after: 12 });
      const [arrived, ...again] = run.of('arrived');
      const [finished] = run.of('action_finished');
      expect(again).toEqual([]);
      expect(run.figures[arrived.tick].position.x).toBe(x);
      expect((finished.tick - arrived.tick) / 60).toBeGreaterThanOrEqual(0.12);
      expect((finished.tick - arrived.tick) / 60).toBeLessThanOrEqual(0.18);
      const { support, joints } = run.figures[finished.tick];
      expect(support).toEqual(['left', 'right']);
      expect(
        Math.max(Math.abs(joints.left_foot.x - x), Math.abs(joints.right_foot.x - x)),
      ).toBeLessThan(30);
      expect(run.last.position.x).toBe(x);
      expectWithinBounds(run);
    },
  );

  it('is heard once for each step', () => {
    const { cues } = cruise(style);
    const steps = cues.filter(({ type, tick }) => type === 'footstep' && tick > 60);
    expect(Math.abs(steps.length - 20 / cycle)).toBeLessThanOrEqual(1);
    expect(steps[0]).toMatchObject({ material: 'grass', running: style === 'run' });
  });
});

describe('the feet', () => {
  it('are never both up in a walk, turns included', () => {
    const { figures } = play(sceneOf({ queue: [go(500), go(-130), go(20)] }));
    expect(figures.filter(({ support }) => support.length === 0)).toEqual([]);
  });

  it('are each down for 0.2 s of a run, and never both', () => {
    const figures = steady(cruise('run'));
    expect(shareOf(figures, ({ support }) => support.includes('left'))).toBeCloseTo(
      0.2 / 0.64,
      1.5,
    );
    expect(shareOf(figures, ({ support }) => support.length === 0)).toBeCloseTo(0.24 / 0.64, 1.5);
    expect(shareOf(figures, ({ support }) => support.length === 2)).toBe(0);
  });

  it('land on the heel and leave from the toe', () => {
    const figures = steady(cruise('walk'));
    const [landing] = leftLandings(figures);
    expect(figures[landing].shoeTilt.left).toBeLessThan(-0.2);
    expect(figures[landing + 11].shoeTilt.left).toBeCloseTo(0, 1);
    expect(figures[landing + 24].shoeTilt.left).toBeGreaterThan(0.3);
  });

  it('make no stride for a target underfoot', () => {
    const { figures } = play(sceneOf({ queue: [go(0)] }));
    expect(shareOf(figures, ({ support }) => support.length === 2)).toBe(1);
  });
});

describe('a figure', () => {
  it('breathes as it stands', () => {
    const heads = play(sceneOf({ queue: [wait(4)] })).figures.map(({ joints }) => joints.head);
    const rise = Math.max(...heads.map(({ x, y }) => Math.hypot(x - heads[0].x, y - heads[0].y)));
    expect(rise).toBeGreaterThan(1);
    expect(rise).toBeLessThan(5);
  });

  it('turns through the front, and its knees change sides', () => {
    const { figures, last } = play(sceneOf({ queue: [go(-300)] }), { after: 30 });
    expect(figures.filter(({ turn }) => Math.abs(turn) < 1).length).toBeGreaterThan(8);
    expect(last).toMatchObject({ facing: 'left', turn: -1 });
    const { hip, left_knee, left_foot } = last.joints;
    expect(left_knee.x).toBeLessThan((hip.x + left_foot.x) / 2);
  });

  it('can be steered tick by tick, and jump, with no actions or physics', () => {
    const { solids } = landscapeOf(sceneOf());
    const around = { solids, obstacles: [], pools: [], gravity: 2000 };
    const state = standAt({ position: { x: 0, y: 0 }, facing: 'right' }, solids);
    const hold = (ticks, steering) =>
      Array.from({ length: ticks }, () => stepLocomotion(state, around, steering)).flat();
    hold(60, { direction: -1, style: 'run' });
    expect(state).toMatchObject({ facing: 'left', speed: -500 });
    takeOff(state, -800, { sprung: true });
    hold(24, { direction: -1, style: 'run' });
    expect(state.position.y).toBeCloseTo(-160);
    expect(hold(60, STAND_STILL)).toContainEqual(
      expect.objectContaining({ type: 'landed', hard: false }),
    );
    expect(state).toMatchObject({ speed: 0, position: { y: 0 } });
  });
});
