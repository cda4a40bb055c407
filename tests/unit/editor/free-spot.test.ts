import { expect, it } from 'vitest';
import { freeSpot } from '../../../src/editor/edit/free-spot.ts';
import { GROUND_LEVEL, newScene } from '../../../src/scene/new-scene.ts';

const SIZE = { x: 200, y: 200 };
const lookingAt = (x) => ({
  view: { centre: { x, y: 600 }, zoom: 1, size: { x: 1000, y: 800 } },
  clear: { left: 0, top: 0, right: 1000, bottom: 800 },
});
const scene = newScene();
const [{ position: pip }] = scene.stickmen;

it('is on the ground in the middle of the view', () => {
  expect(freeSpot(scene, lookingAt(1600), SIZE)).toEqual({ x: 1600, y: GROUND_LEVEL });
});

it('is beside a figure that stands there, and wholly in sight', () => {
  const apart = Math.abs(freeSpot(scene, lookingAt(pip.x), SIZE).x - pip.x);
  expect(apart).toBeGreaterThan(100 + 48);
  expect(apart).toBeLessThan(500 - 100);
});

it('keeps back from the edge of the land', () => {
  const [{ position, size }] = scene.terrain;
  const edge = position.x + size.x;
  expect(freeSpot(scene, lookingAt(edge), SIZE).x).toBeLessThanOrEqual(edge - 100);
});

it('is in the middle of the view where there is no land', () => {
  expect(freeSpot({ ...scene, terrain: [] }, lookingAt(0), SIZE)).toEqual({ x: 0, y: 700 });
});

it('is never behind scenery that stands in front, however crowded the rest is', () => {
  const house = { id: 9, kind: 'picture', scenery: true, layer: 'front', size: { x: 600, y: 600 } };
  const props = [{ ...house, position: { x: pip.x + 400, y: GROUND_LEVEL - 300 } }];
  const { x } = freeSpot({ ...scene, props }, lookingAt(pip.x + 300), SIZE);
  expect(x + SIZE.x / 2).toBeLessThanOrEqual(pip.x + 100);
});
