import type { Box } from './box.ts';
import { between, type Point } from './point.ts';
import type { Polygon } from './polygon.ts';

/** The part on the greater `side` of a line, or the lesser for -1. Concave parts are joined along the line. */
export function beyond(polygon: Polygon, axis: 'x' | 'y', line: number, side: number): Polygon {
  if (polygon.every((corner) => (corner[axis] - line) * side >= 0)) return polygon;
  const kept: Point[] = [];
  polygon.forEach((from, index) => {
    const to = polygon[(index + 1) % polygon.length] ?? from;
    const [start, end] = [(from[axis] - line) * side, (to[axis] - line) * side];
    if (start >= 0) kept.push(from);
    if (start * end < 0) kept.push(between(from, to, start / (start - end)));
  });
  return kept;
}

export function clippedTo(polygon: Polygon, { left, top, right, bottom }: Box): Polygon {
  const across = beyond(beyond(polygon, 'x', left, 1), 'x', right, -1);
  return beyond(beyond(across, 'y', top, 1), 'y', bottom, -1);
}

/** An area, and its moments about the two axes. */
export const newMoments = () => ({ area: 0, x: 0, y: 0 });
export type Moments = ReturnType<typeof newMoments>;

/** Adds a clockwise polygon's, about an origin that should be near it. */
export function addMoments(sum: Moments, polygon: Polygon, origin: Point, weight = 1): void {
  const last = polygon.at(-1) ?? origin;
  let [fromX, fromY] = [last.x - origin.x, last.y - origin.y];
  for (const corner of polygon) {
    const [x, y] = [corner.x - origin.x, corner.y - origin.y];
    const area = (weight * (fromX * y - fromY * x)) / 2;
    sum.area += area;
    sum.x += (area * (fromX + x)) / 3;
    sum.y += (area * (fromY + y)) / 3;
    fromX = x;
    fromY = y;
  }
}
