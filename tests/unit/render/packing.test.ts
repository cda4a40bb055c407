import { expect, it } from 'vitest';
import { scatter, upTo } from '../../../src/maths/scatter.ts';
import { Packing } from '../../../src/render/packing.ts';

const SIDE = 512;

it('never lends a pixel twice, and is whole again once all have left', () => {
  const packing = new Packing(SIDE);
  const lent = [];
  let taken = 0;
  for (const turn of upTo(3000)) {
    const [width, height] = [1, 2].map((axis) => 1 + Math.floor(scatter(turn, axis) ** 2 * 150));
    const place = packing.take(width, height);
    if (place) {
      const { x, y } = place;
      const meets = (other) =>
        x < other.x + other.width &&
        other.x < x + width &&
        y < other.y + other.height &&
        other.y < y + height;
      if (lent.some(meets) || x + width > SIDE || y + height > SIDE) expect.fail(`turn ${turn}`);
      taken++;
      lent.push({ ...place, width, height });
    } else lent.splice(Math.floor(scatter(turn, 3) * lent.length), 1)[0].leave();
  }
  expect(taken).toBeGreaterThan(1000);
  for (const place of lent) place.leave();
  expect(packing.isEmpty).toBe(true);
  expect(packing.take(SIDE, SIDE)).toMatchObject({ x: 0, y: 0 });
  expect(packing.take(1, 1)).toBeUndefined();
});
