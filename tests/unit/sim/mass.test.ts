import { describe, expect, it } from 'vitest';
import { STANDING_POSE } from '../../../src/scene/body.ts';
import { heapScene, playHeap } from '../physics/support/heaps.ts';
import { physicsScene } from './support/fixtures.ts';
import { expectWithinBounds } from './support/measure.ts';
import { go, LEVEL, piece, play, prop, sceneOf, wait, withFigures } from './support/scenes.ts';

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

it('comes off a tower that is pushed over, and does not roll a crate along for ever', () => {
  const scene = withFigures(sceneOf({ props: [-48, -144, -240].map((y) => prop('crate', 0, y)) }), [
    { position: { x: 0, y: -288 } },
    { position: { x: -400, y: 0 }, queue: [go(600, 'run')] },
  ]);
  const run = play(scene, { ticks: 600, after: 600 });
  expect(run.last.position.y).toBe(0);
  expect(run.simulation.isStill()).toBe(true);
});

it('walks upright over a see-saw that tips under it, wherever it starts', () => {
  for (let x = 80; x <= 200; x += 40) {
    const figure = { position: { x, y: -80 }, facing: 'left' };
    const { figures } = play(sceneOf({ props: [prop('seesaw', 0)], figure, queue: [go(-180)] }));
    const lowest = Math.min(...figures.map(({ joints, position }) => position.y - joints.hip.y));
    expect(lowest, `from ${x}`).toBeGreaterThan(80);
  }
});

it('is surprised all the way up from a see-saw', () => {
  const props = [prop('seesaw', 0), prop('anvil', 170, -900)];
  const figure = { position: { x: -170, y: -80 } };
  const { figures } = play(sceneOf({ props, figure, queue: [wait(1.5)] }));
  const high = figures.filter(({ position }) => position.y < -200);
  expect(new Set(high.map(({ expression }) => expression))).toEqual(new Set(['surprised']));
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

  it('it balances with bent knees and its arms out, and stands at ease when the cart stops', () => {
    const { figures } = riding({ queue: [wait(10)] });
    const spanOf = ({ joints }) => Math.abs(joints.left_hand.x - joints.right_hand.x);
    const heightOf = ({ joints, position }) => position.y - joints.hip.y;
    const [rolling, stopped] = [figures[120], figures.at(-1)];
    expect(spanOf(rolling)).toBeGreaterThan(spanOf(stopped) + 100);
    expect(heightOf(rolling)).toBeLessThan(heightOf(stopped) - 10);
  });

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
  const hitBy = (kind, rope, figure = { topples: true }, queue = [wait(1.8)]) =>
    play(
      sceneOf({
        props: [prop('hook', -90 * way, -190 - rope), prop(kind, -(90 + rope) * way, -190 - rope)],
        ropes: [{ id: 99, from_id: 100, to_id: 101 }],
        queue,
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

  it.each([200, 300, 400, 600])(
    'it leaves no faster than an anvil on a rope of %i came',
    (rope) => {
      const { figures, frames, of } = hitBy('anvil', rope, {});
      const [{ tick }] = of('collided');
      const own = 60 * (figures[tick + 5].position.x - figures[tick + 4].position.x);
      expect(own / speedOf(frames, tick - 2)).toBeGreaterThan(0.5);
      expect(own / speedOf(frames, tick - 2)).toBeLessThan(1);
    },
  );

  it('running to meet a barrel, it is sent back', () => {
    const figure = { position: { x: 330 * way, y: 0 }, facing: way > 0 ? 'left' : 'right' };
    const { figures, of } = hitBy('barrel', 300, figure, [go(-600 * way, 'run')]);
    const [{ tick }] = of('collided');
    expect((figures[tick + 30].position.x - figures[tick].position.x) * way).toBeGreaterThan(50);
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

it('one that does not topple strains under an anvil on its head, and comes to rest', () => {
  const run = play(sceneOf({ props: [prop('anvil', 0, -700)], queue: [wait(4)] }));
  const heights = run.frames.slice(60).map(({ props }) => props[0].position.y);
  expect(Math.max(...heights.slice(1).map((y, tick) => y - heights[tick]))).toBeLessThan(0.5);
  expect([run.last.expression, run.simulation.isStill()]).toEqual(['effort', true]);
});

it('a limp figure that falls on one that topples brings it down', () => {
  const scene = withFigures(sceneOf(), [
    { topples: true, queue: [wait(1.5)] },
    { position: { x: 10, y: -900 }, queue: [{ type: 'ragdoll' }] },
  ]);
  expect(play(scene).last.state).toBe('ragdoll');
});

it('a crate that is pushed into it moves it along, and does not spring back', () => {
  const scene = withFigures(sceneOf({ props: [prop('crate', 0)] }), [
    { position: { x: 300, y: 0 }, queue: [wait(7)] },
    { position: { x: -400, y: 0 }, queue: [go(900)] },
  ]);
  const { figures } = play(scene).frames.at(-1);
  expect(figures[0].position.x).toBeGreaterThan(900 + 96 + 2 * 42 - 8);
  expect(figures[1].position.x).toBe(900);
});

it.each(['walk', 'run'])(
  'a %s that traps a ball against an anvil is not thrown back by it',
  (style) => {
    const props = [prop('ball', 300), prop('anvil', 500)];
    const { figures } = play(sceneOf({ props, queue: [go(900, style)] }));
    const steps = figures
      .slice(1)
      .map(({ position }, tick) => position.x - figures[tick].position.x);
    expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
  },
);

it.each([40, 82, 122, 133])('wedged in heap %i, it lets everything sleep', (seed) => {
  expect(playHeap(heapScene(seed)).isAsleep).toBe(true);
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

describe('a flop in the air', () => {
  it('drops straight down', () => {
    const figure = { position: { x: 0, y: -900 } };
    const { figures } = play(sceneOf({ figure, queue: [{ type: 'ragdoll' }] }));
    expect(Math.abs(figures[50].joints.hip.x)).toBeLessThan(60);
  });

  it('in mid-bounce keels over backward, off the trampoline', () => {
    const queue = [{ type: 'jump', target: { x: 300, y: -36 } }, { type: 'ragdoll' }];
    const { last } = play(sceneOf({ props: [prop('trampoline', 300)], queue }));
    expect(last.position.x).toBeLessThan(300 - 112);
  });
});

it('a scene is not still while a figure begins to fall', () => {
  const { simulation } = play(sceneOf({ figure: { position: { x: 0, y: -300 } } }), { ticks: 1 });
  expect(simulation.isStill()).toBe(false);
});
