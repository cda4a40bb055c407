import { beforeAll, expect, it } from 'vitest';
import { PUFF } from '../../../src/art/sparks.ts';
import { Composer } from '../../../src/render/composer.ts';
import { newScene } from '../../../src/scene/new-scene.ts';
import { restingFrame } from '../../../src/sim/resting.ts';
import { untilWhole } from '../../../src/state/on-demand.ts';

const VIEW = { centre: { x: 960, y: 540 }, zoom: 0.6, size: { x: 1180, y: 820 } };
const SCENE = newScene();
const prop = (kind, more = {}) => ({ id: 9, kind, position: { x: 900, y: 500 }, ...more });

/** The keys of the drawings in a shot, from back to front. */
function keysIn(scene, shot = {}, { composer = new Composer(), effects = true } = {}) {
  const keys = [];
  const whole = { scene, frame: restingFrame(scene), view: VIEW, audience: true, ...shot };
  composer.compose(({ key }) => keys.push(key), whole, { resolution: 2, effects });
  return keys;
}

beforeAll(() => untilWhole(() => keysIn(SCENE)));

const addedBy = (props, shot = {}) =>
  keysIn({ ...SCENE, props }, shot).length - keysIn(SCENE, shot).length;

it('shows areas, hidden props and pins to the author alone', () => {
  for (const secret of [prop('area'), prop('ball', { hidden: true })]) {
    expect(addedBy([secret], { audience: true })).toBe(0);
    expect(addedBy([secret], { audience: false })).toBe(1);
  }
  const pinned = { ...SCENE, props: [prop('crate', { pinned: true })] };
  expect(keysIn(pinned, { audience: false })).toContain('pinned');
  expect(keysIn(pinned, { audience: true })).not.toContain('pinned');
});

it('leaves out what is off the screen, but not what reaches onto it', () => {
  expect(addedBy([prop('tree', { position: { x: 2200, y: 500 } })])).toBe(0);
  expect(addedBy([prop('tree', { position: { x: 2200, y: 500 }, scale: 2 })])).toBe(1);
});

it('repaints only the terrain tiles that an edit touches', () => {
  const composer = new Composer();
  const tiles = (scene) => keysIn(scene, {}, { composer }).filter((key) => key.startsWith('tile'));
  const before = tiles(SCENE);
  expect(before.length).toBeGreaterThan(8);
  expect(tiles({ ...SCENE, props: [prop('ball')] })).toEqual(before);

  const block = { id: 7, shape: 'ground', position: { x: 500, y: 864 }, size: { x: 32, y: 32 } };
  const fresh = tiles({ ...SCENE, terrain: [...SCENE.terrain, block] }).filter(
    (key) => !before.includes(key),
  );
  expect(fresh.length).toBeGreaterThanOrEqual(1);
  expect(fresh.length).toBeLessThanOrEqual(4);
});

it('shows dust only just after its cause, and none with effects off', () => {
  const cues = [{ tick: 100, id: 2, type: 'impact', speed: 400, at: { x: 900, y: 896 } }];
  const dustAt = (tick, effects = true) => {
    const shot = { frame: { ...restingFrame(SCENE), tick }, recent: { cues, events: [] } };
    return keysIn(SCENE, shot, { effects }).includes(PUFF.key);
  };
  expect([99, 105.5, 160].map((tick) => dustAt(tick))).toEqual([false, true, false]);
  expect(dustAt(105, false)).toBe(false);
});
