import simplify from 'simplify-js';
import { boxAround, centreOf, cornersOf, grow } from '../../maths/box.ts';
import { add, cross, distance, subtract, times, type Point } from '../../maths/point.ts';
import { edgesOf, type Polygon } from '../../maths/polygon.ts';
import { LIMITS } from '../../scene/limits.ts';

/** A shape thinner than this would slip through things, so a line becomes a stick this thick. */
const THICKNESS = 24;

/** Positive when the corners run clockwise on screen. */
const areaOf = (polygon: Polygon): number =>
  edgesOf(polygon).reduce((sum, [from, to]) => sum + cross(from, to) / 2, 0);

const side = (from: Point, to: Point, point: Point) =>
  Math.sign(cross(subtract(to, from), subtract(point, from)));

/** The first two edges, not neighbours, that meet; each is named by its starting corner. */
function firstCrossing(polygon: Polygon): [number, number] | undefined {
  const edges = edgesOf(polygon);
  for (const [i, [a, b]] of edges.entries()) {
    for (const [j, [c, d]] of edges.entries()) {
      if (j < i + 2 || (i === 0 && j === edges.length - 1)) continue;
      if (side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b)) return [i, j];
    }
  }
  return undefined;
}

/** Where the line crosses itself, as when a circle overshoots its start, the larger loop is kept. */
function untangled(polygon: Polygon): Polygon {
  const crossing = firstCrossing(polygon);
  if (!crossing) return polygon;
  const [i, j] = crossing;
  const inner = polygon.slice(i + 1, j + 1);
  const outer = [...polygon.slice(0, i + 1), ...polygon.slice(j + 1)];
  return untangled(Math.abs(areaOf(inner)) > Math.abs(areaOf(outer)) ? inner : outer);
}

function fewCorners(points: readonly Point[]): Point[] {
  let tolerance = 3;
  let corners = simplify([...points], tolerance, true);
  while (corners.length > LIMITS.outlinePoints)
    corners = simplify(corners, (tolerance *= 1.5), true);
  return corners;
}

function stickAlong(points: readonly Point[], from: Point): Polygon {
  const furthest = (origin: Point) =>
    points.reduce((best, point) =>
      distance(origin, point) > distance(origin, best) ? point : best,
    );
  const a = furthest(from);
  const b = furthest(a);
  if (distance(a, b) < THICKNESS) return cornersOf(grow(boxAround([a, b]), THICKNESS / 2));
  const across = times({ x: b.y - a.y, y: a.x - b.x }, THICKNESS / 2 / distance(a, b));
  return [add(a, across), add(b, across), subtract(b, across), subtract(a, across)];
}

const whole = ({ x, y }: Point): Point => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 });

/** Any stroke of two points or more makes a solid, clockwise shape that does not cross itself. */
export function shapeOfStroke(
  stroke: readonly Point[],
): { position: Point; outline: Point[] } | undefined {
  const [start] = stroke;
  if (!start || stroke.length < 2) return undefined;
  const distinct = edgesOf(fewCorners(stroke).map(whole)).filter(([a, b]) => distance(a, b) >= 4);
  const loop = untangled(distinct.map(([corner]) => corner));
  const perimeter = edgesOf(loop).reduce((sum, [a, b]) => sum + distance(a, b), 0);
  const solid = loop.length >= 3 && Math.abs(areaOf(loop)) > (perimeter * THICKNESS) / 4;
  const corners = (solid ? loop : stickAlong(stroke, start)).map(whole);
  if (areaOf(corners) < 0) corners.reverse();
  const position = whole(centreOf(boxAround(corners)));
  return { position, outline: corners.map((corner) => subtract(corner, position)) };
}
