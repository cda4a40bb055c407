import type { Point } from '../../maths/point.ts';
import { spanAt, type Polygon } from '../../maths/polygon.ts';
import { skeletonOf, type Anatomy } from '../skeleton/skeleton.ts';
import { isWater } from '../terrain.ts';
import type { Terrain } from '../types.ts';
import { terrainBounds, terrainPolygonsNear } from './outlines.ts';

export interface Span {
  top: number;
  bottom: number;
}

/** The solid pieces above or below a stretch of the x axis. */
export function terrainAcross(terrain: readonly Terrain[], left: number, right: number): Terrain[] {
  return terrain.filter((piece) => {
    const box = terrainBounds(piece);
    return !isWater(piece) && box.left <= right && box.right >= left;
  });
}

export function polygonsAcross(
  terrain: readonly Terrain[],
  left: number,
  right: number,
): Polygon[] {
  const strip = { left, right, top: -Infinity, bottom: Infinity };
  return terrainAcross(terrain, left, right).flatMap((piece) => terrainPolygonsNear(piece, strip));
}

/** Where the vertical line through x is solid, from the top down, with touching pieces merged. */
export function solidSpans(terrain: readonly Terrain[], x: number): Span[] {
  const spans = polygonsAcross(terrain, x, x)
    .flatMap((polygon) => spanAt(polygon, x) ?? [])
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
export function canStandAt(
  terrain: readonly Terrain[],
  feet: Point,
  figure: Anatomy & { readonly scale?: number },
): boolean {
  const head = feet.y - skeletonOf(figure).height * (figure.scale ?? 1);
  if (solidSpans(terrain, feet.x).some(({ top, bottom }) => top < feet.y - 0.5 && bottom > head)) {
    return false;
  }
  // One gentle side is enough: the other may be a stair's riser or a cliff's edge.
  return [-1, 1].some((step) =>
    solidSpans(terrain, feet.x + step).some(({ top }) => Math.abs(top - feet.y) <= 1.01),
  );
}
