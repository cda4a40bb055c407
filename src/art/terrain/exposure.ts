import { remembered } from '../../maths/memory.ts';
import { between, cross, distance, dot, subtract, times, type Point } from '../../maths/point.ts';
import { edgesOf, type Polygon } from '../../maths/polygon.ts';
import { uncovered, type Cover } from './cover.ts';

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

function directionOf(from: Point, to: Point): Point {
  return times(subtract(to, from), 1 / distance(from, to));
}

function exposedParts(polygon: Polygon, cover: Cover): Shore[] {
  return edgesOf(polygon).flatMap(([from, to]) => {
    const size = distance(from, to);
    if (size === 0) return [];
    const along = directionOf(from, to);
    const outside = ({ x, y }: Point) => ({ x: x + along.y * HAIRLINE, y: y - along.x * HAIRLINE });
    const top = along.x > LEAST_TOP_SLOPE;
    return uncovered(cover, outside(from), outside(to), (HAIRLINE * 2) / size).map(
      ([start, end]) => ({ from: between(from, to, start), to: between(from, to, end), top }),
    );
  });
}

/** Makes one of those that overlap in one line. A canvas is slow to stroke the same line many times. */
function joined(shores: readonly Shore[]): Shore[] {
  const lines = new Map<string, { along: Point; members: Shore[] }>();
  for (const shore of shores) {
    const along = directionOf(shore.from, shore.to);
    const name = [along.x * 1e4, along.y * 1e4, cross(along, shore.from)].map(Math.round).join();
    remembered(lines, name, () => ({ along, members: [] })).members.push(shore);
  }
  return [...lines.values()].flatMap(({ along, members }) => {
    const place = (point: Point) => dot(along, point);
    const apart: Shore[] = [];
    for (const shore of members.sort((a, b) => place(a.from) - place(b.from))) {
      const last = apart.at(-1);
      if (!last || place(shore.from) > place(last.to)) apart.push(shore);
      else if (place(shore.to) > place(last.to))
        apart[apart.length - 1] = { ...last, to: shore.to };
    }
    return apart;
  });
}

/** The parts of the polygons' edges that nothing covers or touches. */
export const shoresOf = (polygons: readonly Polygon[], cover: Cover): Shore[] =>
  joined(polygons.flatMap((polygon) => exposedParts(polygon, cover)));
