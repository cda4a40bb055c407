/** The soft stretch around a joint: a strip of triangles that curves from one rigid part to the next. */
import { unwind } from '../../maths/angle.ts';
import { mix } from '../../maths/number.ts';
import { add, between, length, ORIGIN, times, type Point } from '../../maths/point.ts';
import { headingOf } from '../lines.ts';
import { carry, carryDirection, squareTo, type Affine, type Triangle } from './affine.ts';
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

/** Lines across the curve. The first moves wholly with one part and the last with the other, so neither end can tear. */
export function ribsOf({ joint, into, out, reach, slices }: Curve, before: Affine, after: Affine) {
  const start = carry(before, add(joint, times(into, -reach)));
  const corner = carry(before, joint);
  const end = carry(after, add(joint, times(out, reach)));
  const first = carryDirection(before, squareTo(into));
  const last = carryDirection(after, squareTo(out));
  const heading = headingOf(ORIGIN, first);
  const turn = unwind(headingOf(ORIGIN, last) - heading);
  return Array.from({ length: slices + 1 }, (_, index) => {
    const share = index / slices;
    // Turned, not averaged: an average would pinch a bent limb thin.
    const [angle, size] = [heading + turn * share, mix(length(first), length(last), share)];
    return {
      at: between(between(start, corner, share), between(corner, end, share), share),
      across: { x: Math.cos(angle) * size, y: Math.sin(angle) * size },
    };
  });
}

export function trianglesOf(bend: Bend, before: Affine, after: Affine): Triangle[] {
  const triangles: Triangle[] = [];
  let last: readonly [Point, Point] | undefined;
  for (const { at, across } of ribsOf(bend, before, after)) {
    const rib = [
      add(at, times(across, bend.span[0])),
      add(at, times(across, bend.span[1])),
    ] as const;
    if (last) triangles.push([last[0], last[1], rib[0]], [last[1], rib[1], rib[0]]);
    last = rib;
  }
  return triangles;
}
