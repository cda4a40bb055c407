import { expect, it } from 'vitest';
import { radians, unwind } from '../../../src/maths/angle.ts';
import { approach, arch, smooth } from '../../../src/maths/easing.ts';
import { distanceToSegment, rotate } from '../../../src/maths/point.ts';
import { spanAt } from '../../../src/maths/polygon.ts';

it('unwinds an angle to the nearest turn', () => {
  expect(unwind(radians(350))).toBeCloseTo(radians(-10));
  expect(unwind(radians(10), radians(700))).toBeCloseTo(radians(730));
});

it('eases between its ends and no farther', () => {
  expect([-1, 0, 0.5, 1, 2].map(smooth)).toEqual([0, 0, 0.5, 1, 1]);
  expect([-1, 0, 0.5, 1, 2].map(arch)).toEqual([0, 0, 1, 0, 0]);
  expect([approach(0, 10, 3), approach(9, 10, 3), approach(0, -10, 3)]).toEqual([3, 10, -3]);
});

it('turns clockwise on a screen whose y points down', () => {
  const turned = rotate({ x: 3, y: 1 }, Math.PI / 2, { x: 1, y: 1 });
  expect(turned).toEqual({ x: expect.closeTo(1), y: expect.closeTo(3) });
});

it('measures to the side of a segment, or to its end', () => {
  const ends = [
    { x: 0, y: 0 },
    { x: 10, y: 0 },
  ];
  expect(distanceToSegment({ x: 5, y: 2 }, ...ends)).toBe(2);
  expect(distanceToSegment({ x: 13, y: 4 }, ...ends)).toBe(5);
});

it('cuts a polygon with an upright line', () => {
  const ramp = [
    { x: 10, y: 0 },
    { x: 10, y: 10 },
    { x: 0, y: 10 },
  ];
  expect(spanAt(ramp, 4)).toEqual({ top: 6, bottom: 10 });
  expect(spanAt(ramp, 11)).toBeUndefined();
});
