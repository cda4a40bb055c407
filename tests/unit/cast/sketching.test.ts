import { expect, it } from 'vitest';
import { MODEL, sketch } from '../../../components/cast/sketching.ts';
import { keyFor, surprise } from '../../../components/cast/wardrobe.ts';
import { scatter, upTo } from '../../../src/maths/scatter.ts';
import { add, between } from '../../../src/maths/point.ts';
import { PIP, PLAIN_LOOK } from '../../../src/scene/cast.ts';
import { readValue } from '../../../src/scene/file/read-value.ts';
import { figureValue } from '../../../src/scene/file/write.ts';
import { LIMITS } from '../../../src/scene/limits.ts';

const NIB = { colour: '#ef4b4b', width: 5 };
const { joints } = MODEL;
const drawingsOf = (line, look = PLAIN_LOOK) => sketch(look, NIB, line).look.drawings;
const lineFrom = (from, to) => upTo(41).map((step) => between(from, to, step / 40));

it.each([
  ['torso', 'neck', 'hip'],
  ...['left', 'right'].flatMap((side) => [
    [`${side}_upper_arm`, 'neck', `${side}_elbow`],
    [`${side}_forearm`, `${side}_elbow`, `${side}_hand`],
    [`${side}_thigh`, 'hip', `${side}_knee`],
    [`${side}_shin`, `${side}_knee`, `${side}_foot`],
  ]),
])('puts a dot on the %s, measured down from its upper joint', (part, upper, lower) => {
  const drawings = drawingsOf([between(joints[upper], joints[lower], 0.65)]);
  expect(Object.keys(drawings)).toEqual([part]);
  const [{ x, y }] = drawings[part][0].points;
  expect(Math.abs(x)).toBeLessThan(5);
  expect(y).toBeGreaterThan(25);
});

it('measures a dot on the head from its centre', () => {
  const dot = { x: 12, y: -7 };
  expect(drawingsOf([add(joints.head, dot)])).toEqual({ head: [{ ...NIB, points: [dot] }] });
});

it('shares a line among the parts that it crosses', () => {
  const line = lineFrom(between(joints.hip, joints.right_knee, 0.5), joints.right_foot);
  expect(Object.keys(drawingsOf(line))).toEqual(['right_thigh', 'right_shin']);
});

it('keeps a wand with the hand that it starts from, and a star with the wand', () => {
  const wand = lineFrom(joints.left_hand, { x: 70, y: -310 });
  const { look } = sketch(PLAIN_LOOK, NIB, wand);
  expect(Object.keys(look.drawings)).toEqual(['left_forearm']);
  expect(Object.keys(drawingsOf([{ x: 66, y: -316 }]))).toEqual(['head']);
  expect(Object.keys(drawingsOf([{ x: 66, y: -316 }], look))).toEqual(['left_forearm']);
});

it('puts what is drawn on a skirt on the torso, where it shows', () => {
  const dot = [add(joints.hip, { x: 14, y: 24 })];
  expect(Object.keys(drawingsOf(dot, { ...PLAIN_LOOK, clothes: 'dress' }))).toEqual(['torso']);
});

it('keeps an endless scribble within what a file may hold, and says when a part is full', () => {
  const scribble = upTo(LIMITS.strokePoints * (LIMITS.strokes + 2)).map((step) =>
    add(joints.head, { x: step % 2 ? 9 : -9, y: 0 }),
  );
  expect(sketch(PLAIN_LOOK, NIB, scribble.slice(0, 500)).full).toBe(false);
  const { look, full } = sketch(PLAIN_LOOK, NIB, scribble);
  expect(full).toBe(true);
  expect(look.drawings.head).toHaveLength(LIMITS.strokes);
  expect(readValue(figureValue({ ...PIP, look }))).toMatchObject({ value: { member: { look } } });
});

it('makes varied surprises that can be saved, in clothes that stand out', () => {
  let roll = 0;
  const members = upTo(60).map(() => ({ ...surprise(() => scatter(roll++)), key: keyFor() }));
  for (const member of members) {
    expect(readValue(figureValue(member))).toMatchObject({ value: { member } });
    expect(member.look.clothes_colour).not.toBe(member.look.colour);
  }
  expect(new Set(members.map(({ look }) => JSON.stringify(look))).size).toBeGreaterThan(55);
});
