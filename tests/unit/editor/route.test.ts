import { expect, it } from 'vitest';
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
