import { describe, expect, it } from 'vitest';
import { acos, atan2, cos, pow, sin } from '../../../src/maths/exact.ts';

const spread = (from, to, count = 2001) =>
  Array.from({ length: count }, (_, index) => from + ((to - from) * index) / (count - 1));
const worst = (inputs, error) => Math.max(...inputs.map((input) => Math.abs(error(input))));

describe('exact maths', () => {
  it('has the sine and cosine of angles up to a thousand radians', () => {
    expect(worst(spread(-1000, 1000), (angle) => sin(angle) - Math.sin(angle))).toBeLessThan(1e-14);
    expect(worst(spread(-1000, 1000), (angle) => cos(angle) - Math.cos(angle))).toBeLessThan(1e-14);
  });

  it('finds the angle of a direction in every quarter', () => {
    const error = (angle) => atan2(7 * Math.sin(angle), 7 * Math.cos(angle)) - angle;
    expect(worst(spread(-3.14, 3.14), error)).toBeLessThan(1e-14);
    expect([atan2(0, 0), atan2(1, 0), atan2(0, -1)]).toEqual([0, Math.PI / 2, Math.PI]);
  });

  it('inverts the cosine, also just past its ends', () => {
    expect(worst(spread(-1, 1), (x) => acos(x) - Math.acos(x))).toBeLessThan(1e-14);
    expect([acos(1 + 1e-15), acos(-1 - 1e-15)]).toEqual([0, Math.PI]);
  });

  it('raises to whole, broken and negative powers', () => {
    expect([pow(3, 4), pow(16, 0.5), pow(2, -2), pow(9, 0)]).toEqual([81, 4, 0.25, 1]);
    expect(worst(spread(0.1, 500), (base) => pow(base, 0.32) / base ** 0.32 - 1)).toBeLessThan(
      1e-13,
    );
  });
});
