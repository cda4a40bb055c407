import { between, distanceToSegment, type Point } from './point.ts';

/** Corners in clockwise order on screen. */
export type Polygon = readonly Point[];

export function edgesOf(polygon: Polygon): [Point, Point][] {
  return polygon.map((from, index) => [from, polygon[(index + 1) % polygon.length] ?? from]);
}

/** The highest and lowest y at which the vertical line through x meets a convex polygon. */
export function spanAt(polygon: Polygon, x: number): { top: number; bottom: number } | undefined {
  let top = Infinity;
  let bottom = -Infinity;
  for (let index = 0; index < polygon.length; index++) {
    const from = polygon[index] as Point;
    const to = polygon[(index + 1) % polygon.length] as Point;
    if (from.x === to.x || x < Math.min(from.x, to.x) || x > Math.max(from.x, to.x)) continue;
    const y = from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return top <= bottom ? { top, bottom } : undefined;
}

/** Nothing for a point inside. The polygon may be concave. */
export function distanceToPolygon(point: Point, polygon: Polygon): number {
  let [least, isInside] = [Infinity, false];
  for (const [from, to] of edgesOf(polygon)) {
    least = Math.min(least, distanceToSegment(point, from, to));
    if (from.y > point.y === to.y > point.y) continue;
    if (between(from, to, (point.y - from.y) / (to.y - from.y)).x > point.x) isInside = !isInside;
  }
  return isInside ? 0 : least;
}
