import { boxAround } from '../../maths/box.ts';
import { perObject } from '../../maths/memory.ts';
import type { Point } from '../../maths/point.ts';
import { spanAt, type Polygon } from '../../maths/polygon.ts';
import { BODY } from '../body.ts';
import type { Terrain } from '../types.ts';
import { terrainPolygons } from './outlines.ts';

export interface Span {
  top: number;
  bottom: number;
}

/** A piece's polygons and the box around them, worked out once for each piece. */
export const solidOf = perObject((piece: Terrain) => {
  const polygons = terrainPolygons(piece);
  return { polygons, box: boxAround(polygons.flat()) };
});

export function terrainAcross(terrain: readonly Terrain[], left: number, right: number): Terrain[] {
  return terrain.filter((piece) => {
    const { box } = solidOf(piece);
    return box.left <= right && box.right >= left;
  });
}

/** Where the vertical line through x is solid, from the top down, with touching pieces merged. */
function solidSpans(terrain: readonly Terrain[], x: number): Span[] {
  const spans = terrainAcross(terrain, x, x)
    .flatMap((piece) => solidOf(piece).polygons.flatMap((polygon) => spanAt(polygon, x) ?? []))
    .sort((a, b) => a.top - b.top);
  const merged: Span[] = [];
  for (const span of spans) {
    const above = merged.at(-1);
    if (above && span.top <= above.bottom + 0.01)
      above.bottom = Math.max(above.bottom, span.bottom);
    else merged.push(span);
  }
  return merged;
}

/** The surface that a point means: the ground below it, or the top of the terrain that it is in. */
export function surfaceFor(terrain: readonly Terrain[], { x, y }: Point): Point | undefined {
  const span = solidSpans(terrain, x).find(({ bottom }) => bottom >= y);
  return span && { x, y: span.top };
}

/** Whether a figure fits on a point of the surface: room for its head, and no steeper than 45°. */
export function canStandAt(terrain: readonly Terrain[], feet: Point, scale: number): boolean {
  const head = feet.y - BODY.height * scale;
  if (solidSpans(terrain, feet.x).some(({ top, bottom }) => top < feet.y - 0.5 && bottom > head)) {
    return false;
  }
  // One gentle side is enough: the other may be a stair's riser or a cliff's edge.
  return [-1, 1].some((step) =>
    solidSpans(terrain, feet.x + step).some(({ top }) => Math.abs(top - feet.y) <= 1.01),
  );
}

/** How far a convex shape must rise to be clear of all terrain. */
export function riseToClear(terrain: readonly Terrain[], shape: Polygon): number {
  const { left, right } = boxAround(shape);
  const polygons = terrainAcross(terrain, left, right).flatMap((piece) => solidOf(piece).polygons);
  const barred = polygons.flatMap((polygon) => barredRises(shape, polygon) ?? []);
  barred.sort((a, b) => a.least - b.least);
  let rise = 0;
  for (const { least, most } of barred) {
    if (least < rise - TOUCHING && most > rise + TOUCHING) rise = most;
  }
  return rise;
}

const TOUCHING = 1e-6;

/** The rises at which two convex shapes overlap. The extremes lie at the x of a corner of either. */
function barredRises(shape: Polygon, solid: Polygon): { least: number; most: number } | undefined {
  const [a, b] = [boxAround(shape), boxAround(solid)];
  if (a.left >= b.right || b.left >= a.right) return undefined;
  let [least, most] = [Infinity, -Infinity];
  for (const { x } of [...shape, ...solid]) {
    const [mine, theirs] = [spanAt(shape, x), spanAt(solid, x)];
    if (!mine || !theirs) continue;
    least = Math.min(least, mine.top - theirs.bottom);
    most = Math.max(most, mine.bottom - theirs.top);
  }
  return least <= most ? { least, most } : undefined;
}

/** A figure meets the ground only between its feet, so it stands on slopes and beside walls. */
export function figureRise(terrain: readonly Terrain[], { x, y }: Point, scale: number): number {
  const height = BODY.height * scale;
  let feet = y;
  for (const { top, bottom } of solidSpans(terrain, x).reverse()) {
    if (top < feet && bottom > feet - height) feet = top;
  }
  return y - feet;
}
