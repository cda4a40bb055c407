import { expect, it } from 'vitest';
import { bodiesOf } from '../../bench/physics/rows.ts';
import { USUAL } from '../../bench/scenes.ts';

it('the bench can still make its ragdolls, of ten bodies each', () => {
  const limbs = bodiesOf(USUAL).bodies.filter(({ tag }) => tag.kind === 'ragdoll');
  expect(limbs).toHaveLength(10 * USUAL.stickmen.length);
  expect(limbs.filter(({ position: { x, y } }) => !Number.isFinite(x + y))).toEqual([]);
});
