import { between, cross, distanceToSegment, subtract, type Point } from './point.ts';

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

/** Positive when the corners run clockwise on screen. */
export const signedAreaOf = (polygon: Polygon): number =>
  edgesOf(polygon).reduce((sum, [from, to]) => sum + cross(from, to) / 2, 0);

const side = (from: Point, to: Point, point: Point) =>
  Math.sign(cross(subtract(to, from), subtract(point, from)));

/** The first two edges, not neighbours, that meet; each is named by its starting corner. */
export function firstCrossing(polygon: Polygon): [number, number] | undefined {
  const edges = edgesOf(polygon);
  for (const [i, [a, b]] of edges.entries()) {
    for (const [j, [c, d]] of edges.entries()) {
      if (j < i + 2 || (i === 0 && j === edges.length - 1)) continue;
      if (side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b)) return [i, j];
    }
  }
  return undefined;
}
