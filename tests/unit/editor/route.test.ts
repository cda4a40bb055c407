import { expect, it } from 'vitest';
import { standingPlace } from '../../../src/editor/errands/pick-place.ts';
import { routeThrough } from '../../../src/editor/waypoints.ts';

const land = (x, y) => ({ id: 1, shape: 'ground', position: { x, y }, size: { x: 576, y: 900 } });
const terrain = [land(-864, 0), land(-288, 300), land(288, 0)];
const bridge = { id: 9, kind: 'bridge', position: { x: 0, y: -84 } };
const STOPS = [-600, 600].map((x) => ({ x, y: 0 }));

const lowestWith = (...props) =>
  Math.max(...routeThrough({ terrain, props }, STOPS, 'direct').points.map(({ y }) => y));

it('draws a route over a gap only where a bridge can carry it', () => {
  expect(lowestWith(bridge)).toBe(0);
  expect(lowestWith()).toBe(300);
  expect(lowestWith({ ...bridge, scenery: true })).toBe(300);
});

const waterFrom = (y) => ({ ...land(-288, y), size: { x: 576, y: 300 - y }, material: 'water' });

it('draws a route along the top of water, and up the far bank', () => {
  const { points } = routeThrough(
    { terrain: [...terrain, waterFrom(100)], props: [] },
    STOPS,
    'direct',
  );
  const levelsAt = (isThere) => new Set(points.filter(({ x }) => isThere(x)).map(({ y }) => y));
  expect(levelsAt((x) => Math.abs(x) < 280)).toEqual(new Set([100]));
  expect(levelsAt((x) => x > 290)).toEqual(new Set([0]));
});

it('puts a flag on the surface of water that is out of its figure’s depth, and else on the bed', () => {
  const flagFor = (surface, figure) =>
    standingPlace({ terrain: [...terrain, waterFrom(surface)] }, figure, { x: 0, y: 280 }).at.y;
  expect([flagFor(50, {}), flagFor(180, {}), flagFor(180, { species: 'cat' })]).toEqual([
    50, 300, 180,
  ]);
});
