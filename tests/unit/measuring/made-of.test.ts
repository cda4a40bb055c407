import { expect, test } from 'vitest';
import { createState } from '../../../src/sim/state.ts';
import { WATER_DENSITY } from '../../../src/sim/tuning.ts';
import { LEVEL, piece, play, prop, sceneOf } from '../sim/support/scenes.ts';
import { G, held, METRE } from './bench.ts';

const massOf = (thing) => createState(sceneOf({ props: [thing] })).props.each[0].bodies[0].mass;

const TRIANGLE = [
  { x: 0, y: -300 },
  { x: 400, y: 300 },
  { x: -400, y: 300 },
];

test.each([
  ['wood', 0.6],
  ['stone', 2.5],
  ['rubber', 1.1],
  ['ice', 0.9],
])('a thing of %s weighs %d times as much as the water that it would hold', (material, share) => {
  const weighs = (kind, more) =>
    massOf(prop(kind, 900, -900, { material, ...more })) / WATER_DENSITY;
  expect(weighs('crate')).toBeCloseTo(96 * 96 * share);
  expect(weighs('ball', { scale: 2 })).toBeCloseTo(Math.PI * 64 * 64 * share);
  expect(weighs('drawn', { outline: TRIANGLE })).toBeCloseTo(400 * 600 * share);
});

test('a thing that is not plain is as it comes', () => {
  expect(massOf(prop('anvil', 900, -40, { material: 'ice' }))).toBe(massOf(prop('anvil', 900)));
});

test.each([
  ['wood', 0.3],
  ['stone', 0.1],
  ['rubber', 0.8],
])('a ball of %s keeps %d of its speed in a bounce', (material, kept) => {
  const { frames } = play(sceneOf({ props: [held('ball', 2, { material })] }), { ticks: 110 });
  const heights = frames.slice(40).map(({ props: [{ position }] }) => (-position.y - 32) / METRE);
  expect(Math.abs(Math.max(...heights) - 2 * kept * kept)).toBeLessThan(0.03);
});

test.each([
  ['ice', 0.03],
  ['wood', 0.4],
  ['stone', 0.7],
  ['rubber', 1.1],
])('on a slope of one in two, a crate of %s slides as a grip of %d has it', (material, grip) => {
  const slope = Math.atan(0.5);
  const position = { x: 2500 - 48 * Math.sin(slope), y: -750 - 48 * Math.cos(slope) };
  const { frames } = play(
    sceneOf({
      terrain: [LEVEL, piece('ramp', 1000, -1000, 2000, 1000)],
      props: [{ kind: 'crate', position, rotation: -slope, material }],
    }),
    { ticks: 60 },
  );
  const slid = (position.x - frames[60].props[0].position.x) / Math.cos(slope) / METRE;
  const wanted = Math.max(0, (G * (Math.sin(slope) - grip * Math.cos(slope))) / 2);
  expect(Math.abs(slid - wanted)).toBeLessThan(0.02);
});
