import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shapeOfStroke } from '../../../src/editor/shapes/stroke-shape.ts';
import { distanceToPolygon } from '../../../src/maths/polygon.ts';
import { upTo } from '../../../src/maths/scatter.ts';
import { propOutline } from '../../../src/scene/geometry/outlines.ts';
import { starTips, through, wobbly } from '../../support/strokes.ts';
import { GROUND, TestEditor } from '../../support/test-editor.ts';
import { play, sceneOf } from '../sim/support/scenes.ts';

const CUP = through([1000, 600], [1020, 880], [1280, 880], [1300, 600]);
const ZIGZAG = upTo(7).map((corner) => [900 + 100 * corner, corner % 2 ? 300 : 500]);

function drawn(stroke) {
  const editor = new TestEditor().take({ kind: 'draw' }).drag(...stroke);
  return editor;
}

const gapTo = (prop, [x, y]) => distanceToPolygon({ x, y }, propOutline(prop));
const propOf = (stroke) => ({
  kind: 'drawn',
  ...shapeOfStroke(stroke.map(([x, y]) => ({ x, y }))),
});

it('a star in one stroke has five points, a solid middle and sky between the points', () => {
  const tips = starTips(1200, 400, 200);
  const [star] = drawn(through(...tips)).scene.props;
  for (const point of [...tips, [1200, 400]]) expect(gapTo(star, point)).toBeLessThan(3);
  for (const [x, y] of starTips(1200, 400, -150)) expect(gapTo(star, [x, y])).toBeGreaterThan(30);
});

it('a zigzag keeps every tooth', () => {
  const [zigzag] = drawn(through(...ZIGZAG)).scene.props;
  for (const corner of ZIGZAG) expect(gapTo(zigzag, corner)).toBeLessThan(3);
  for (const [x, y] of ZIGZAG.slice(1, -1)) expect(gapTo(zigzag, [x, 800 - y])).toBeGreaterThan(50);
});

it.each([
  ['stops short of its start', 0.9],
  ['overshoots its start', 1.15],
])('a circle that %s is a disc', (_, share) => {
  const circle = upTo(41).map((step) => {
    const angle = (2 * Math.PI * share * step) / 40;
    return [1200 + 150 * Math.cos(angle), 400 + 150 * Math.sin(angle)];
  });
  expect(gapTo(drawn(wobbly(circle, 8)).scene.props[0], [1200, 400])).toBe(0);
});

it('a hair-thin tail on a closed shape is thickened, and stops a falling ball', () => {
  const body = [
    [400, -300],
    [700, -300],
    [700, -202],
    [900, -200],
    [700, -197],
    [700, -100],
    [400, -100],
  ];
  const prop = { ...propOf(through(...body, body[0])), pinned: true };
  for (const y of [-207, -192]) expect(gapTo(prop, [800, y])).toBe(0);
  const ball = { kind: 'ball', position: { x: 800, y: -1500 } };
  const { frames } = play(sceneOf({ props: [prop, ball] }), { ticks: 100 });
  expect(Math.max(...frames.map(({ props }) => props[1].position.y))).toBeCloseTo(-244, -1);
});

it('corners that are tapped make a closed shape, however far the last is from the first', () => {
  const editor = new TestEditor().take({ kind: 'draw' });
  editor.tap(992, 192).tap(992, 448).tap(1312, 448).tap(1312, 192);
  editor.tool.answers.at(-1).choose();
  expect(gapTo(editor.scene.props[0], [1150, 250])).toBe(0);
});

describe('a U', () => {
  it('takes a ball, and holds it in Play', () => {
    const editor = drawn(wobbly(CUP, 5)).take({ kind: 'prop', prop: 'ball' }).tap(1152, 672);
    editor.setMode('play');
    const [cup, ball] = editor.watch(2).playback.frame.props;
    expect(Math.abs(ball.position.x - cup.position.x)).toBeLessThan(130);
    // On the cup's floor, which is about 24 px thick.
    expect(GROUND - 32 - ball.position.y).toBeGreaterThan(12);
    expect(GROUND - 32 - ball.position.y).toBeLessThan(45);
  });

  it('is not chosen or erased by a tap on the sky inside it', () => {
    expect(drawn(CUP).take({ kind: 'select' }).tap(1150, 700).edit.selection).toEqual([]);
    expect(drawn(CUP).take({ kind: 'erase' }).tap(1150, 700).scene.props).toHaveLength(1);
    expect(drawn(CUP).take({ kind: 'erase' }).tap(1010, 700).scene.props).toEqual([]);
  });
});

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const scribble = fc.array(fc.tuple(between(400, 800), between(-500, -100)), {
  minLength: 2,
  maxLength: 9,
});

it('any stroke becomes a shape that covers nearly all of it', () => {
  fc.assert(
    fc.property(scribble, (corners) => {
      const stroke = through(...corners);
      const prop = propOf(stroke);
      const missed = stroke.filter((point) => gapTo(prop, point) > 12);
      expect(missed.length / stroke.length).toBeLessThan(0.15);
    }),
    { seed: 8, numRuns: 60 },
  );
});

it('any drawing, however narrow its parts, falls and lies on the ground', () => {
  fc.assert(
    fc.property(scribble, (corners) => {
      const prop = propOf(through(...corners));
      const { frames } = play(sceneOf({ props: [prop] }), { ticks: 300 });
      const { position, rotation } = frames.at(-1).props[0];
      const lowest = Math.max(...propOutline({ ...prop, position, rotation }).map(({ y }) => y));
      expect(Math.abs(lowest)).toBeLessThan(3);
    }),
    { seed: 9, numRuns: 15 },
  );
});
