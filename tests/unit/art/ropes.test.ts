import { expect, it } from 'vitest';
import { ropeCurve } from '../../../src/art/ropes.ts';
import { distance, ORIGIN } from '../../../src/maths/point.ts';

it('is straight when taut', () => {
  expect(ropeCurve(ORIGIN, { x: 300, y: 0 }, 300)).toEqual([ORIGIN, { x: 300, y: 0 }]);
});

it.each([280, 200, 100, 0])('hangs down, near enough its own length, over a span of %d', (span) => {
  const curve = ropeCurve(ORIGIN, { x: span, y: 0 }, 300);
  const length = curve
    .slice(1)
    .reduce((sum, point, index) => sum + distance(curve[index], point), 0);
  expect(Math.abs(length - 300)).toBeLessThan(30);
  expect(curve.slice(1, -1).every(({ y }) => y > 0)).toBe(true);
});
