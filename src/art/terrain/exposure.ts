import { between, cross, distance, subtract, type Point } from '../../maths/point.ts';
import { edgesOf, type Polygon } from '../../maths/polygon.ts';

/** A stretch of a polygon's edge that meets the air. It runs clockwise, so tops run to the right. */
export interface Shore {
  readonly from: Point;
  readonly to: Point;
  /** It faces up enough for grass to grow on it. */
  readonly top: boolean;
}

/** Gaps narrower than this count as joins. */
const HAIRLINE = 0.75;
const LEAST_TOP_SLOPE = 0.35;

type Span = readonly [start: number, end: number];

/** The shares of a segment that lie inside a convex polygon. */
function spanInside(from: Point, to: Point, polygon: Polygon): Span | undefined {
  let [start, end] = [0, 1];
  for (const [a, b] of edgesOf(polygon)) {
    const edge = subtract(b, a);
    const [first, last] = [cross(edge, subtract(from, a)), cross(edge, subtract(to, a))];
    if (first < 0 && last < 0) return undefined;
    if (first < 0) start = Math.max(start, first / (first - last));
    else if (last < 0) end = Math.min(end, first / (first - last));
  }
  return start < end ? [start, end] : undefined;
}

/** The parts of a polygon's edges that none of the others covers or touches. */
export function shoresOf(polygon: Polygon, others: readonly Polygon[]): Shore[] {
  return edgesOf(polygon).flatMap(([from, to]) => {
    const size = distance(from, to);
    if (size === 0) return [];
    const along = { x: (to.x - from.x) / size, y: (to.y - from.y) / size };
    const outside = ({ x, y }: Point) => ({ x: x + along.y * HAIRLINE, y: y - along.x * HAIRLINE });
    const covered: Span[] = [];
    for (const other of others) {
      const span = other !== polygon && spanInside(outside(from), outside(to), other);
      if (span && span[1] - span[0] === 1) return [];
      if (span) covered.push(span);
    }
    const shores: Shore[] = [];
    let reached = 0;
    for (const [start, end] of [...covered.sort((a, b) => a[0] - b[0]), [1, 1] as const]) {
      if ((start - reached) * size > HAIRLINE * 2) {
        const top = along.x > LEAST_TOP_SLOPE;
        shores.push({ from: between(from, to, reached), to: between(from, to, start), top });
      }
      reached = Math.max(reached, end);
    }
    return shores;
  });
}
