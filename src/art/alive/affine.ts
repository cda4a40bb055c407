import { subtract, type Point } from '../../maths/point.ts';
import type { Put } from '../drawing.ts';

/** Carries a drawing's points elsewhere, keeping straight lines straight. Named as a canvas names them. */
export interface Affine {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
}

export const STILL: Affine = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

export const carryDirection = ({ a, b, c, d }: Affine, { x, y }: Point): Point => ({
  x: a * x + c * y,
  y: b * x + d * y,
});

export const carry = ({ a, b, c, d, e, f }: Affine, { x, y }: Point): Point => ({
  x: a * x + c * y + e,
  y: b * x + d * y + f,
});

export function followedBy(first: Affine, then: Affine): Affine {
  const { x: a, y: b } = carryDirection(then, { x: first.a, y: first.b });
  const { x: c, y: d } = carryDirection(then, { x: first.c, y: first.d });
  const { x: e, y: f } = carry(then, { x: first.e, y: first.f });
  return { a, b, c, d, e, f };
}

/** A quarter turn clockwise on screen. */
export const squareTo = ({ x, y }: Point): Point => ({ x: -y, y: x });

/** A point, and two directions from it. */
type Axes = readonly [at: Point, one: Point, other: Point];

export function fromAxes([at, u, v]: Axes, [to, toU, toV]: Axes): Affine {
  const area = u.x * v.y - u.y * v.x;
  const a = (toU.x * v.y - toV.x * u.y) / area;
  const b = (toU.y * v.y - toV.y * u.y) / area;
  const c = (toV.x * u.x - toU.x * v.x) / area;
  const d = (toV.y * u.x - toU.y * v.x) / area;
  return { a, b, c, d, e: to.x - a * at.x - c * at.y, f: to.y - b * at.x - d * at.y };
}

export type Triangle = readonly [Point, Point, Point];

const axesOf = ([at, one, other]: Triangle): Axes => [at, subtract(one, at), subtract(other, at)];

export const fromTriangles = (from: Triangle, to: Triangle): Affine =>
  fromAxes(axesOf(from), axesOf(to));

/** `scale` is the lasting size. A mirror comes out as half a turn of skew. */
export function placementOf({ a, b, c, d, e, f }: Affine, scale: number): Parameters<Put>[1] {
  const rotation = Math.atan2(b, a);
  return {
    at: { x: e, y: f },
    rotation,
    scale,
    stretchX: Math.sqrt(a * a + b * b) / scale,
    stretchY: Math.sqrt(c * c + d * d) / scale,
    skew: rotation - Math.atan2(-c, d),
  };
}
