import { expect, it } from 'vitest';
import { Landscape } from '../../../src/art/terrain/landscape.ts';

const EVERYWHERE = { left: -1e6, top: -1e6, right: 1e6, bottom: 1e6 };
const piece = (x, y, width, height, more = {}) => ({
  id: 1,
  shape: 'ground',
  position: { x, y },
  size: { x: width, y: height },
  ...more,
});

function landscapeOf(...terrain) {
  const landscape = new Landscape();
  landscape.update(terrain);
  return landscape;
}

const shoresOf = (landscape) =>
  landscape.near(EVERYWHERE).flatMap((patch) => landscape.shores(patch));
const topsOf = (landscape) =>
  shoresOf(landscape)
    .filter(({ top }) => top)
    .map(({ from, to }) => [from.x, from.y, to.x, to.y].map((value) => Math.round(value) + 0))
    .sort((a, b) => a[0] - b[0]);

it('has no edge where two blocks meet', () => {
  const shores = shoresOf(landscapeOf(piece(0, 0, 100, 100), piece(100, 0, 100, 100)));
  expect(shores).toHaveLength(6);
  expect(shores.filter(({ from, to }) => from.x === 100 && to.x === 100)).toEqual([]);
});

it.each([
  ['stands on it', piece(100, -50, 100, 50)],
  ['is sunk into it', piece(100, -50, 100, 120, { material: 'stone' })],
])('grows no grass under a block that %s', (_, block) => {
  expect(topsOf(landscapeOf(piece(0, 0, 300, 100), block))).toEqual([
    [0, 0, 100, 0],
    [100, -50, 200, -50],
    [200, 0, 300, 0],
  ]);
});

it('grows grass on what faces up, however a piece is flipped or turned', () => {
  const ramp = (more) => topsOf(landscapeOf(piece(0, 0, 200, 100, { shape: 'ramp', ...more })));
  expect(ramp({})).toEqual([[0, 100, 200, 0]]);
  expect(ramp({ flip: true })).toEqual([[0, 0, 200, 100]]);
  expect(ramp({ rotation: Math.PI })).toEqual([[0, 0, 200, 0]]);
});

it('grows the grass back when a block is taken away, and reports only that block', () => {
  const [before, block, ground] = [
    piece(900, 0, 9, 9),
    piece(100, -50, 100, 50),
    piece(0, 0, 300, 100),
  ];
  const landscape = landscapeOf(before, block, ground);
  expect(topsOf(landscape)).toHaveLength(4);
  expect(landscape.update([before, ground])).toEqual([
    { left: 100, top: -50, right: 200, bottom: 0 },
  ]);
  expect(topsOf(landscape)).toEqual([
    [0, 0, 300, 0],
    [900, 0, 909, 0],
  ]);
});

it('finds the first surface below a point, on small and vast pieces alike', () => {
  const { ground } = landscapeOf(piece(-500_000, 400, 1_000_000, 100), piece(0, 100, 100, 20));
  expect(ground({ x: 50, y: 0 }, 500)).toBe(100);
  expect(ground({ x: 50, y: 130 }, 500)).toBe(400);
  expect(ground({ x: 50, y: 130 }, 100)).toBeUndefined();
  expect(ground({ x: 50, y: 110 }, 500)).toBeUndefined();
});
