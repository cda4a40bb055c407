import { describe, expect, it } from 'vitest';
import { STANDING_POSE } from '../../../src/scene/body.ts';
import { physicsScene } from './support/fixtures.ts';
import { expectWithinBounds } from './support/measure.ts';
import { go, LEVEL, piece, play, sceneOf, wait } from './support/scenes.ts';

const prop = (kind, x, y, more = {}) => ({ kind, position: { x, y }, ...more });
const states = ({ events }) => events.flatMap(({ state }) => state ?? []);
const speedOf = (frames, tick) =>
  60 * (frames[tick + 1].props[1].position.x - frames[tick].props[1].position.x);

describe('its weight', () => {
  it('tips a plank off a ledge only once it has walked out past the balance', () => {
    // The plank's 4 lie 100 px inside the edge, so 16.5 outweigh them from 24 px outside it.
    const terrain = [piece('ground', -600, 0, 800, 400), piece('ground', -600, 400, 3000, 128)];
    const endOf = (x) =>
      play(
        sceneOf({
          terrain,
          props: [prop('plank', 100, -12)],
          queue: [go(x, 'walk', -30), wait(2)],
        }),
      ).last;
    expect(endOf(210).position.y).toBeCloseTo(-24, 0);
    expect(endOf(245).position.y).toBeGreaterThan(300);
  });

  it('on a see-saw grows with its size', () => {
    const lowerEnd = (scales) => {
      const scene = sceneOf({ props: [prop('seesaw', 0, -48)] });
      const stickmen = scales.map((scale, index) => ({
        ...scene.stickmen[0],
        ...{ id: index + 1, scale, position: { x: index ? 170 : -170, y: -80 } },
      }));
      const [left, right] = play({ ...scene, stickmen }, { ticks: 150 }).frames.at(-1).figures;
      return left.position.y - right.position.y;
    };
    expect(lowerEnd([1.25, 1])).toBeGreaterThan(60);
    expect(lowerEnd([1, 1.25])).toBeLessThan(-60);
  });

  it('leaves a stack of crates standing, and lets it sleep', () => {
    const props = [prop('crate', 0, -48), prop('crate', 0, -144)];
    const run = play(sceneOf({ props, figure: { position: { x: 30, y: -300 } } }), {
      ticks: 150,
      after: 150,
    });
    expect(run.last.position).toEqual({ x: expect.closeTo(30, 0), y: expect.closeTo(-192, 0) });
    expect(run.simulation.isStill()).toBe(true);
  });
});

describe('on a cart that rolls down a hill', () => {
  const hill = piece('ramp', -300, -200, 1000, 200, { flip: true });
  const riding = (more, figure = {}) =>
    play(
      sceneOf({
        terrain: [LEVEL, hill],
        props: [prop('cart', 0, -189, { rotation: 0.2 })],
        figure: { position: { x: 0, y: -205 }, ...figure },
        queue: [wait(4)],
        ...more,
      }),
    );
  const offCart = ({ figures, props }) => figures[0].position.x - props[0].position.x;

  it('a hop comes down on the cart', () => {
    const run = riding({ queue: [wait(1), { type: 'jump' }] });
    const [{ tick }] = run.of('landed').slice(-1);
    expect(run.frames[tick].props[0].position.x).toBeGreaterThan(400);
    expect(Math.abs(offCart(run.frames[tick]))).toBeLessThan(92);
  });

  it('it is thrown forward when the cart hits a kerb', () => {
    const run = riding({ terrain: [LEVEL, hill, piece('ground', 900, -40, 600, 40)] });
    const hit = run.frames.findIndex(({ props }) => props[0].position.x > 790);
    expect(Math.abs(offCart(run.frames[hit - 2]))).toBeLessThan(30);
    expect(offCart(run.frames[hit + 30])).toBeGreaterThan(80);
  });
});

describe.each([1, -1])('hit by a thing that swings the way of %i', (way) => {
  const hitBy = (kind, rope, figure = { topples: true }) =>
    play(
      sceneOf({
        props: [prop('hook', -90 * way, -190 - rope), prop(kind, -(90 + rope) * way, -190 - rope)],
        ropes: [{ id: 99, from_id: 100, to_id: 101 }],
        queue: [wait(1.8)],
        figure,
      }),
    );

  it('it keeps its feet for a ball, staggers for a barrel and flies for an anvil', () => {
    const [ball, barrel, anvil] = ['ball', 'barrel', 'anvil'].map((kind) => hitBy(kind, 300));
    expect([ball, barrel, anvil].map(states)).toEqual([[], [], ['ragdoll']]);
    expect(ball.last.position.x).toBe(0);
    expect(barrel.last.position.x * way).toBeGreaterThan(50);
    expect(barrel.cues.filter(({ type }) => type === 'footstep').length).toBeGreaterThan(1);
    expect(anvil.last.position.x * way).toBeGreaterThan(300);
    for (const run of [ball, barrel, anvil]) expectWithinBounds(run);
  });

  it.each([0.75, 1.5])('at scale %f it shares an anvil’s momentum by their masses', (scale) => {
    const { frames, of } = hitBy('anvil', 300, { scale });
    const [{ tick }] = of('collided');
    const kept = speedOf(frames, tick + 1) / speedOf(frames, tick - 2);
    // Two arms of 2.5 that fly out may add to its 16.5.
    expect(kept).toBeLessThan(60 / (60 + 16.5 * scale) + 0.02);
    expect(kept).toBeGreaterThan(60 / (60 + 21.5 * scale) - 0.02);
  });
});

it.each([true, false])('a wrecking anvil swings on through one with topples %s', (topples) => {
  const scene = physicsScene('wrecking-anvil-stops-dead-on-figure');
  const stickmen = [{ ...scene.stickmen[0], topples }];
  const run = play({ ...scene, stickmen }, { ticks: 130 });
  expect(states(run)).toEqual(topples ? ['ragdoll'] : []);
  expect(run.last.position.x).toBeGreaterThan(950 + 300);
  expect(Math.max(...run.frames.map(({ props }) => props[1].position.x))).toBeGreaterThan(1200);
});

it('an anvil on the head fells one that topples, and a cake does not', () => {
  const dropped = (kind) =>
    states(
      play(sceneOf({ props: [prop(kind, 0, -700)], figure: { topples: true }, queue: [wait(1)] })),
    );
  expect([dropped('anvil'), dropped('cake')]).toEqual([['ragdoll'], []]);
});

it.each(['left', 'right'])('facing %s it leans into a wind, but not behind a wall', (facing) => {
  const leanOf = (terrain) => {
    const props = [prop('fan', -300, -80)];
    const { joints, position } = play(
      sceneOf({ terrain, props, figure: { facing }, queue: [wait(1)] }),
    ).last;
    expect(position).toEqual({ x: 0, y: 0 });
    return joints.neck.x - joints.hip.x;
  };
  expect(leanOf([LEVEL])).toBeLessThan(-10);
  expect(Math.abs(leanOf([LEVEL, piece('ground', -160, -400, 32, 400)]))).toBeLessThan(4);
});

describe('its limbs', () => {
  const act = (gesture) => ({ type: 'gesture', gesture, duration: 1.5 });
  const shiftOf = (thing, queue, figure = {}) => {
    const { frames } = play(sceneOf({ props: [thing], queue, figure }));
    return frames.at(-1).props[0].position.x - thing.position.x;
  };

  it('knock a skittle over in a dance, and not while it stands or turns', () => {
    const skittle = prop('pin', 68, -56);
    expect(shiftOf(skittle, [act('dance')])).toBeGreaterThan(30);
    expect(shiftOf(skittle, [{ type: 'turn', facing: 'left' }, wait(1)])).toBeCloseTo(0, 0);
  });

  it('do not shift an anvil', () => {
    expect(Math.abs(shiftOf(prop('anvil', 112, -40), [act('dance')]))).toBeLessThan(2);
  });

  it('hold up a cake that falls on an outstretched arm', () => {
    const pose = { ...STANDING_POSE, left_hand: { x: 100, y: -220 } };
    const scene = sceneOf({ props: [prop('cake', 86, -300)], figure: { pose }, queue: [wait(1)] });
    const run = play(scene);
    expect(run.of('collided')).toHaveLength(1);
    expect(run.frames.at(-1).props[0].position.y).toBeLessThan(-200);
  });
});
