/** The soft stretch around a joint: a strip of triangles that curves from one rigid part to the next. */
import { unwind } from '../../maths/angle.ts';
import { subtract, type Point } from '../../maths/point.ts';
import { upTo } from '../../maths/scatter.ts';
import { STILL, type Affine, type Triangle } from './affine.ts';
import type { Chord } from './grid.ts';

export interface Curve {
  readonly joint: Point;
  /** Unit directions into the joint and out of it. */
  readonly into: Point;
  readonly out: Point;
  /** How far it begins before the joint, and ends after it. */
  readonly reach: number;
  readonly slices: number;
}

export interface Bend extends Curve {
  /** From one edge of the strip to the other. */
  readonly span: Chord;
}

/**
 * The two ends of each line across the curve, as x and y by turns. Every three ends in a row make a
 * triangle. The first line moves wholly with one part and the last with the other, so neither end can tear.
 * It is worked out for each joint of each picture, so it makes no points.
 */
export function stripOf(bend: Bend, before: Affine, after: Affine, strip: number[]): number[] {
  const { joint, into, out, reach, slices, span } = bend;
  const cornerX = before.a * joint.x + before.c * joint.y + before.e;
  const cornerY = before.b * joint.x + before.d * joint.y + before.f;
  const startX = cornerX - reach * (before.a * into.x + before.c * into.y);
  const startY = cornerY - reach * (before.b * into.x + before.d * into.y);
  const endX = after.a * (joint.x + out.x * reach) + after.c * (joint.y + out.y * reach) + after.e;
  const endY = after.b * (joint.x + out.x * reach) + after.d * (joint.y + out.y * reach) + after.f;
  const firstX = before.c * into.x - before.a * into.y;
  const firstY = before.d * into.x - before.b * into.y;
  const lastX = after.c * out.x - after.a * out.y;
  const lastY = after.d * out.x - after.b * out.y;
  const heading = Math.atan2(firstY, firstX);
  const turn = unwind(Math.atan2(lastY, lastX) - heading);
  const firstSize = Math.sqrt(firstX * firstX + firstY * firstY);
  const growth = Math.sqrt(lastX * lastX + lastY * lastY) - firstSize;
  for (let index = 0; index <= slices; index++) {
    const share = index / slices;
    const rest = 1 - share;
    const x = rest * rest * startX + 2 * rest * share * cornerX + share * share * endX;
    const y = rest * rest * startY + 2 * rest * share * cornerY + share * share * endY;
    // Turned, not averaged: an average would pinch a bent limb thin.
    const acrossX = Math.cos(heading + turn * share) * (firstSize + growth * share);
    const acrossY = Math.sin(heading + turn * share) * (firstSize + growth * share);
    strip[4 * index] = x + acrossX * span[0];
    strip[4 * index + 1] = y + acrossY * span[0];
    strip[4 * index + 2] = x + acrossX * span[1];
    strip[4 * index + 3] = y + acrossY * span[1];
  }
  return strip;
}

const endIn = (strip: readonly number[], index: number): Point => ({
  x: strip[2 * index] as number,
  y: strip[2 * index + 1] as number,
});

/** Of the bend as it was drawn. */
export function trianglesOf(bend: Bend): Triangle[] {
  const strip = stripOf(bend, STILL, STILL, []);
  return upTo(2 * bend.slices).map((at) => [
    endIn(strip, at),
    endIn(strip, at + 1),
    endIn(strip, at + 2),
  ]);
}

/** Of the curve as it was drawn: the middle of each line across it, and its direction. */
export function ribsOf(curve: Curve): { at: Point; across: Point }[] {
  const strip = stripOf({ ...curve, span: [0, 1] }, STILL, STILL, []);
  return upTo(curve.slices + 1).map((index) => {
    const at = endIn(strip, 2 * index);
    return { at, across: subtract(endIn(strip, 2 * index + 1), at) };
  });
}
