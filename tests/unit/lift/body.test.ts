import { expect, it } from 'vitest';
import { bodyOf } from '../../../src/lift/body.ts';
import { distanceToPolygon, firstCrossing, signedAreaOf } from '../../../src/maths/polygon.ts';
import { scatter, upTo } from '../../../src/maths/scatter.ts';
import { LIMITS } from '../../../src/scene/limits.ts';
import { clear, drawn, ring } from './sketch.ts';

const bodyFor = (paths, width = 4) => bodyOf(drawn(clear(), paths, width));
const isIn = (outline, x, y) => distanceToPolygon({ x, y }, outline) === 0;

it('a house of loose strokes is one solid thing, door and roof included', () => {
  const walls = [
    [60, 150, 60, 280],
    [66, 282, 234, 282],
    [240, 280, 240, 150],
  ];
  const roof = [50, 144, 150, 50, 250, 144, 50, 144];
  const { outline, grip } = bodyFor([...walls, roof, [130, 276, 130, 220, 170, 220, 170, 276]]);
  // 184 × 136 of walls, and a triangle of 208 × 98.
  expect(signedAreaOf(outline) / (184 * 136 + 104 * 98)).toBeCloseTo(1, 0.8);
  expect([isIn(outline, 150, 250), isIn(outline, 90, 180), isIn(outline, 60, 70)]).toEqual([
    true,
    true,
    false,
  ]);
  expect(isIn(outline, grip.x, grip.y)).toBe(true);
});

it('a cup stays hollow', () => {
  const { outline } = bodyFor([[70, 80, 80, 250, 220, 250, 230, 80]]);
  expect([isIn(outline, 150, 150), isIn(outline, 150, 250)]).toEqual([false, true]);
});

it('a wand is held near its lower end, a hammer by its handle, and a ball in its middle', () => {
  const wand = bodyFor([[220, 40, 100, 300]]).grip;
  expect(wand.y).toBeGreaterThan(240);
  const hammerOnItsHead = bodyFor([
    [150, 30, 150, 250],
    [115, 250, 185, 250, 185, 290, 115, 290, 115, 250],
  ]).grip;
  expect(hammerOnItsHead.y).toBeLessThan(90);
  const ball = bodyFor([ring(150, 170, 60)]).grip;
  expect(Math.hypot(ball.x - 150, ball.y - 170)).toBeLessThan(3);
});

it('any scribble has a clockwise outline of few corners that never crosses itself, and goes round it', () => {
  for (const seed of upTo(process.env.MEASURE === 'full' ? 300 : 4)) {
    const reach = [1, 30, 120, 250][seed % 4];
    const paths = upTo(1 + ((7 * seed) % 30)).map((path) =>
      upTo(6).map(
        (each) =>
          20 + ((260 * scatter(seed, 2 * path + (each % 2)) + reach * scatter(path, each)) % 260),
      ),
    );
    const { outline } = bodyFor(paths, 2);
    expect(outline.length).toBeLessThanOrEqual(LIMITS.outlinePoints);
    expect(firstCrossing(outline)).toBeUndefined();
    expect(signedAreaOf(outline)).toBeGreaterThan(0);
    for (const [x, y] of paths)
      expect(distanceToPolygon({ x, y }, outline), `seed ${seed}`).toBeLessThan(5);
  }
  expect(bodyOf(clear())).toBeUndefined();
});
