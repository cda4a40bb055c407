import { describe, expect, it } from 'vitest';
import { boxAround, cornersOf, grow } from '../../../src/maths/box.ts';
import { rotate } from '../../../src/maths/point.ts';
import { addBody, setVelocity, spinOf, velocityOf } from '../../../src/sim/physics/bodies.ts';
import { createPhysics } from '../../../src/sim/physics/state.ts';
import { stepPhysics } from '../../../src/sim/physics/step.ts';
import { landscapeOf } from '../../../src/sim/terrain/landscape.ts';
import { LEVEL, piece, sceneOf } from './support/scenes.ts';

const ball = (x, y, radius = 32) => ({ centre: { x, y }, radius });
const box = (x, y, half = 20) => ({ corners: cornersOf(grow(boxAround([{ x, y }]), half)) });

function send(terrain, shape, velocity, { ticks = 120, sleeps = true, ...plan } = {}) {
  const physics = createPhysics(2000);
  const landscape = landscapeOf(sceneOf({ terrain }));
  const body = addBody(physics, { kind: 'prop', id: 1, shapes: [shape], mass: 2, ...plan });
  setVelocity(physics, body, velocity);
  const path = Array.from({ length: ticks }, () => {
    if (!sleeps) body.tag.calm.ticks = 0;
    stepPhysics(physics, landscape);
    return { ...body.position };
  });
  return { body, path, physics };
}

const rangeOf = (values) => Math.max(...values) - Math.min(...values);

/** Level on top, but of different depths and materials, so that no two can be merged. */
const PATCHWORK = Array.from({ length: 80 }, (_, index) =>
  piece('ground', index * 64 - 128, 0, index % 5 ? 64 : 80, 64 + (index % 3) * 32, {
    material: index % 2 ? 'grass' : 'stone',
  }),
);

describe.each([100, 400, 1000, 1800])('at %i px/s over joins', (speed) => {
  it.each([10, 32, 60])('a ball of radius %i rolls without hopping', (radius) => {
    const { body, path } = send(
      PATCHWORK,
      ball(0, -radius, radius),
      { x: speed, y: 0 },
      { bounce: 0.6 },
    );
    expect(rangeOf(path.map(({ y }) => y))).toBeLessThan(1);
    // A disc that slides until it rolls keeps two thirds of its speed.
    expect(velocityOf(body).x / speed).toBeCloseTo(2 / 3, 1);
    expect((spinOf(body) * radius) / velocityOf(body).x).toBeCloseTo(1, 1);
  });

  it('a slippery box does not snag', () => {
    const { body, path } = send(PATCHWORK, box(0, -20), { x: speed, y: 0 }, { friction: 0 });
    expect(rangeOf(path.map(({ y }) => y))).toBeLessThan(1);
    expect(velocityOf(body).x / speed).toBeCloseTo(1, 2);
  });
});

describe('a box', () => {
  it('slides as far as its friction says, then sleeps', () => {
    const { body } = send([LEVEL], box(0, -20), { x: 600, y: 0 }, { friction: 0.3 });
    expect(body.position.x / (600 ** 2 / (2 * 0.3 * 2000))).toBeCloseTo(1, 1);
    expect(body.isSleeping).toBe(true);
  });

  it.each([
    ['grass', 0, 0.5],
    ['ice', 300, Infinity],
  ])('on a 30° ramp of %s moves between %i and %f px', (material, least, most) => {
    const ramp = piece('ramp', -866, -500, 1732, 1000, { material });
    const corners = box(0, -20).corners.map((corner) => rotate(corner, Math.atan2(-1000, 1732)));
    const { path } = send(
      [ramp],
      { corners },
      { x: 0, y: 0 },
      { friction: 0.8, sleeps: false, ticks: 70 },
    );
    expect(rangeOf(path.map(({ x }) => x))).toBeGreaterThanOrEqual(least);
    expect(rangeOf(path.map(({ x }) => x))).toBeLessThan(most);
  });
});

it('lets nothing through a 32 px wall, however fast it is sent', () => {
  for (let start = 0; start < 8; start++) {
    for (const shape of [ball(start, -200, 10), box(start, -200, 8)]) {
      const { path } = send(
        [piece('ground', 200, -900, 32, 1800)],
        shape,
        { x: 9000, y: 0 },
        { ticks: 20 },
      );
      expect(Math.max(...path.map(({ x }) => x))).toBeLessThan(200);
    }
  }
});

describe('the landscape', () => {
  const blocks = Array.from({ length: 10_000 }, (_, index) =>
    piece('ground', (index % 500) * 64, Math.floor(index / 500) * 64, 64, 64),
  );

  it('merges 10,000 blocks into one slab, but not across materials', () => {
    expect(landscapeOf(sceneOf({ terrain: blocks })).solids.map(({ box }) => box)).toEqual([
      { left: 0, top: 0, right: 32_000, bottom: 1280 },
    ]);
    const mixed = [blocks[0], { ...blocks[1], material: 'ice' }, blocks[2]];
    expect(landscapeOf(sceneOf({ terrain: mixed })).floorAt({ x: 100, y: -9 }).solid.material).toBe(
      'ice',
    );
  });

  it('gives bodies only to the terrain that is near something loose', () => {
    const ramps = blocks.map((block) => ({ ...block, shape: 'ramp' }));
    expect(send(ramps, ball(5000, -40), { x: 0, y: 0 }).physics.bodies.length).toBeLessThan(30);
  });

  it('finds the ground below a point, or the surface above one that is buried', () => {
    const terrain = [
      piece('ground', -1e6, 0, 2e6, 64),
      piece('ramp', 0, -100, 200, 100),
      piece('ground', 0, -500, 200, 50),
    ];
    const heights = [-900, -300, -20, 30, 99].map(
      (y) => landscapeOf(sceneOf({ terrain })).floorAt({ x: 100, y })?.y,
    );
    expect(heights).toEqual([-500, -50, -50, -50, undefined]);
  });
});

it('makes a bar of two halves as hard to spin as a whole one', () => {
  const shapes = [box(-20, 0), box(20, 0)];
  const { inertia } = addBody(createPhysics(0), { kind: 'prop', id: 1, shapes, mass: 3 });
  expect(inertia).toBeCloseTo((3 * (80 ** 2 + 40 ** 2)) / 12);
});

it('keeps the bounds of a ball as tall as the ball while it rolls', () => {
  const { body } = send([LEVEL], ball(0, -32), { x: 100, y: 0 }, { ticks: 30 });
  expect(body.angle).toBeGreaterThan(0.3);
  expect(body.bounds.max.y - body.bounds.min.y).toBeCloseTo(64, 0);
});
