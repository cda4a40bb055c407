/** Asking what is where. Nothing here changes the world. */
import { boxAround, overlap, type Box } from '../../maths/box.ts';
import { between, cross, length, subtract, times, type Point } from '../../maths/point.ts';
import { edgesOf, type Polygon } from '../../maths/polygon.ts';
import type { Landscape } from '../terrain/landscape.ts';
import type { Body } from './body.ts';
import { manifold, measure } from './manifold.ts';
import { outlineOf, piecesOf } from './shapes.ts';
import type { Physics } from './state.ts';

/** The bodies of props and figures whose bounds overlap a box, in the order that they were made. */
export function bodiesIn({ bodies }: Physics, { left, top, right, bottom }: Box): Body[] {
  return bodies.filter(
    ({ bounds: { min, max } }) =>
      min.x <= right && max.x >= left && min.y <= bottom && max.y >= top,
  );
}

/** px by which two bodies overlap, or 0. */
export function depthBetween(a: Body, b: Body): number {
  let depth = 0;
  for (const one of piecesOf(a)) {
    for (const other of piecesOf(b)) {
      measure(one, other, 0, 0);
      depth = Math.max(depth, -manifold.distance);
    }
  }
  return depth;
}

export interface RayHit {
  /** How far along the ray, from 0 to 1. */
  readonly share: number;
  readonly at: Point;
  readonly normal: Point;
  /** Absent for terrain. */
  readonly body?: Body;
}

/** Where a ray enters a convex outline. One that starts inside never does. */
function entryInto(outline: Polygon, from: Point, to: Point): RayHit | undefined {
  const way = subtract(to, from);
  let [enters, leaves] = [0, 1];
  let normal: Point | undefined;
  for (const [start, end] of edgesOf(outline)) {
    const edge = subtract(end, start);
    const [outside, leaving] = [cross(subtract(from, start), edge), cross(way, edge)];
    const share = -outside / leaving;
    if (leaving === 0 && outside > 0) return undefined;
    if (leaving > 0) leaves = Math.min(leaves, share);
    if (leaving < 0 && share >= enters)
      [enters, normal] = [share, times({ x: edge.y, y: -edge.x }, 1 / length(edge))];
  }
  return normal && enters < leaves
    ? { share: enters, at: between(from, to, enters), normal }
    : undefined;
}

/** The first thing on a line: terrain, or one of `bodies`. */
export function castRay(
  landscape: Landscape,
  from: Point,
  to: Point,
  bodies: readonly Body[] = [],
) {
  const box = boxAround([from, to]);
  let first: RayHit | undefined;
  const meet = (outline: Polygon, body?: Body) => {
    const hit = entryInto(outline, from, to);
    if (hit && hit.share < (first?.share ?? Infinity)) first = { ...hit, body };
  };
  landscape.visit(box, ({ corners }) => meet(corners));
  for (const body of bodies)
    if (overlap(box, body.tag.range))
      for (const piece of piecesOf(body)) meet(outlineOf(piece), body);
  return first;
}
