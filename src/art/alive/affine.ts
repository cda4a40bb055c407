import type { Point } from '../../maths/point.ts';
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

/** One serves every piece in turn, as a figure has a hundred in each picture. */
const placed = { at: { x: 0, y: 0 }, rotation: 0, scale: 1, stretchX: 1, stretchY: 1, skew: 0 };
const carried = { ...STILL };

/** What lays a triangle on the one that begins at the `index`th point of a strip. It lasts until the next call. */
export function ontoStrip(corners: Triangle, strip: readonly number[], index: number): Affine {
  const at = corners[0];
  const ux = corners[1].x - at.x;
  const uy = corners[1].y - at.y;
  const vx = corners[2].x - at.x;
  const vy = corners[2].y - at.y;
  const x = strip[2 * index] as number;
  const y = strip[2 * index + 1] as number;
  const toUx = (strip[2 * index + 2] as number) - x;
  const toUy = (strip[2 * index + 3] as number) - y;
  const toVx = (strip[2 * index + 4] as number) - x;
  const toVy = (strip[2 * index + 5] as number) - y;
  const area = ux * vy - uy * vx;
  carried.a = (toUx * vy - toVx * uy) / area;
  carried.b = (toUy * vy - toVy * uy) / area;
  carried.c = (toVx * ux - toUx * vx) / area;
  carried.d = (toVy * ux - toUy * vx) / area;
  carried.e = x - carried.a * at.x - carried.c * at.y;
  carried.f = y - carried.b * at.x - carried.d * at.y;
  return carried;
}

/** `scale` is the lasting size. A mirror comes out as half a turn of skew. It lasts until the next call. */
export function placementOf({ a, b, c, d, e, f }: Affine, scale: number): Parameters<Put>[1] {
  placed.at.x = e;
  placed.at.y = f;
  placed.rotation = Math.atan2(b, a);
  placed.scale = scale;
  placed.stretchX = Math.sqrt(a * a + b * b) / scale;
  placed.stretchY = Math.sqrt(c * c + d * d) / scale;
  placed.skew = placed.rotation - Math.atan2(-c, d);
  return placed;
}
