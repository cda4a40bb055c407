import { describe, expect, it } from 'vitest';
import { expectEachActionToEndOnce, expectWithinBounds } from './support/measure.ts';
import { go, LEVEL, piece, PIP, play, sceneOf, wait } from './support/scenes.ts';

const prop = (kind, x, y, more = {}) => ({ kind, position: { x, y }, ...more });
const places = (run, index = 0) => run.frames.map(({ props }) => props[index].position);
const reasons = (run) => run.of('action_interrupted').map(({ reason }) => reason);
const WALL = piece('ground', 600, -400, 32, 400);

describe.each(['walk', 'run'])('at a %s', (style) => {
  it('a crate is pushed along, by hands that are on it', () => {
    const run = play(sceneOf({ props: [prop('crate', 300, -48)], queue: [go(900, style)] }));
    expect(run.of('arrived')).toHaveLength(1);
    expect(run.of('collided')).toHaveLength(1);
    const { figures, props } = run.frames[run.of('arrived')[0].tick - 30];
    const [{ joints, expression }, crate] = [figures[0], props[0]];
    expect(expression).toBe('effort');
    expect(
      Math.hypot(joints.right_hand.x - (crate.position.x - 48), joints.right_hand.y + 96),
    ).toBeLessThan(24);
    expect(joints.neck.x - joints.hip.x).toBeGreaterThan(40);
    expect(Math.abs(crate.rotation)).toBeLessThan(0.02);
    expectWithinBounds(run);
  });

  it.each([
    ['crate', 48],
    ['ball', 32],
  ])('a %s against a wall is a wall, and is not squeezed', (kind, half) => {
    const run = play(
      sceneOf({ terrain: [LEVEL, WALL], props: [prop(kind, 400, -half)], queue: [go(900, style)] }),
      { after: 60 },
    );
    expect(reasons(run)).toEqual(['blocked']);
    expect(Math.max(...places(run).map(({ x }) => x + half))).toBeLessThan(604);
    expect(Math.max(...places(run).map(({ y }) => y + half))).toBeLessThan(2);
    expect(run.last.position.x).toBeLessThan(600 - 2 * half);
  });

  it.each([3, 5])('a tower of %i crates gives way', (count) => {
    const props = Array.from({ length: count }, (_, level) => prop('crate', 300, -48 - 96 * level));
    const run = play(sceneOf({ props, queue: [go(700, style)] }));
    expect(run.of('arrived')).toHaveLength(1);
    expectWithinBounds(run);
  });

  it('a plank is a step, and an anvil is a wall', () => {
    const props = [prop('plank', 400, -12), prop('anvil', 900, -40)];
    const run = play(sceneOf({ props, queue: [go(1200, style)] }));
    expect(run.figures.find(({ position }) => position.x > 400).position.y).toBeCloseTo(-24, 0);
    expect(reasons(run)).toEqual(['blocked']);
    expect([places(run).at(-1).x, places(run, 1).at(-1).x]).toEqual([
      expect.closeTo(400, 0),
      expect.closeTo(900, 0),
    ]);
    expectWithinBounds(run, style, ['hover']);
  });

  it('a crate goes up a ramp and down the other side', () => {
    const terrain = [
      LEVEL,
      piece('ramp', 400, -128, 384, 128),
      piece('ramp', 784, -128, 384, 128, { flip: true }),
    ];
    const run = play(
      sceneOf({ terrain, props: [prop('crate', 200, -48)], queue: [go(1400, style)] }),
    );
    expect(run.of('arrived')).toHaveLength(1);
    expect(places(run).at(-1).x).toBeGreaterThan(1400);
    expectEachActionToEndOnce(run);
    expectWithinBounds(run);
  });
});

describe('a standing figure', () => {
  it('lands on a crate, stays there, and falls when the crate goes', () => {
    const rules = [
      {
        id: 9,
        trigger: { type: 'tapped', source_id: PIP, params: {} },
        actions: [{ id: 8, type: 'hide', target_id: 100, params: {} }],
      },
    ];
    const scene = sceneOf({
      props: [prop('crate', 0, -48)],
      figure: { position: { x: 0, y: -200 } },
      rules,
    });
    const run = play(scene, {
      ticks: 200,
      inputs: (tick) => (tick === 120 ? [{ type: 'tap', id: PIP }] : []),
    });
    expect(run.figures[119]).toMatchObject({
      position: { y: expect.closeTo(-96, 0) },
      support: ['left', 'right'],
    });
    expect(run.last).toMatchObject({ position: { y: 0 }, support: ['left', 'right'] });
    expectWithinBounds(run, '', ['hover']);
  });

  /** A ball is launched from beside it, past the height given. */
  const hitAt = (y, x) => {
    const launch = {
      id: 8,
      type: 'launch',
      target_id: 100,
      params: { target: { x: -4 * x, y: y + 200 } },
    };
    const rules = [{ id: 9, trigger: { type: 'scene_started', params: {} }, actions: [launch] }];
    const scene = sceneOf({ props: [prop('ball', x, y + 40)], rules, queue: [wait(2)] });
    // Acting would have it watch the ball roll away.
    const run = play(scene, { acts: false });
    const { joints } = run.figures[run.of('collided')[0].tick + 5];
    const moved = (name) => (joints[name].x - run.figures[0].joints[name].x) * -Math.sign(x);
    return { run, head: moved('head'), hip: moved('hip') };
  };

  it.each([140, -140])('flinches away from a ball from x = %i, most where it is hit', (x) => {
    const [high, low] = [hitAt(-250, x), hitAt(-70, x)];
    expect(high.head).toBeGreaterThan(Math.max(10, high.hip));
    expect(low.hip).toBeGreaterThan(Math.max(4, low.head));
    for (const { run } of [high, low]) {
      expect(places(run)[30].x * Math.sign(x)).toBeGreaterThan(0);
      expect(Math.abs(run.last.joints.head.x - run.figures[0].joints.head.x)).toBeLessThan(5);
      expectWithinBounds(run);
    }
  });

  it('is passed by another, and meets it once', () => {
    const scene = sceneOf({ queue: [go(600)] });
    const other = { id: 2, name: 'Bo', position: { x: 300, y: 0 }, facing: 'left', queue: [] };
    const run = play({ ...scene, stickmen: [...scene.stickmen, other] });
    expect(run.of('collided').map(({ other_id }) => other_id)).toEqual([2]);
    expect(run.frames.at(-1).figures.map(({ position }) => position.x)).toEqual([600, 300]);
  });
});
