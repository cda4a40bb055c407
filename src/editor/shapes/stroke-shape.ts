import simplify from 'simplify-js';
import { boxAround, centreOf, cornersOf, grow } from '../../maths/box.ts';
import {
  add,
  between,
  distance,
  distanceToSegment,
  subtract,
  times,
  type Point,
} from '../../maths/point.ts';
import {
  distanceToPolygon,
  edgesOf,
  firstCrossing,
  signedAreaOf,
  type Polygon,
} from '../../maths/polygon.ts';
import { LIMITS } from '../../scene/limits.ts';
import { ribbonAlong } from './stroke-ribbon.ts';

/** A shape thinner than this would slip through things, so a line becomes a stick this thick. */
const THICKNESS = 24;
/** px. How near to the stroke the outline keeps, when it may have corners enough. */
const FINEST = 3;
/** Ends that are further apart than this share of the shape's breadth were meant to be apart. */
const OPEN_GAP = 0.4;

/** Where the line crosses itself, as when a circle overshoots its start, the larger loop is kept. */
function untangled(polygon: Polygon): Polygon {
  const crossing = firstCrossing(polygon);
  if (!crossing) return polygon;
  const [i, j] = crossing;
  const inner = polygon.slice(i + 1, j + 1);
  const outer = [...polygon.slice(0, i + 1), ...polygon.slice(j + 1)];
  return untangled(Math.abs(signedAreaOf(inner)) > Math.abs(signedAreaOf(outer)) ? inner : outer);
}

const whole = ({ x, y }: Point): Point => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 });

const perimeterOf = (polygon: Polygon): number =>
  edgesOf(polygon).reduce((sum, [from, to]) => sum + distance(from, to), 0);

/** As a ring of whole points, with none right beside the next. */
function cornersWithin(tolerance: number, points: readonly Point[]): Point[] {
  const ring = edgesOf(simplify([...points], tolerance, true).map(whole))
    .filter(([from, to]) => distance(from, to) >= 4)
    .map(([corner]) => corner);
  // Where the finger left off need not be a corner.
  const [first, last, beforeLast] = [ring[0], ring.at(-1), ring.at(-2)];
  const isInLine =
    first && last && beforeLast && distanceToSegment(last, beforeLast, first) < tolerance;
  return isInLine ? ring.slice(0, -1) : ring;
}

function fewCorners(points: readonly Point[]): Point[] {
  for (let tolerance = FINEST; ; tolerance *= 1.5) {
    const corners = cornersWithin(tolerance, points);
    if (corners.length <= LIMITS.outlinePoints) return corners;
  }
}

/** The stick that a stroke is, if it is straight. */
function stickAlong(points: readonly Point[], from: Point): Polygon | undefined {
  const furthest = (origin: Point) =>
    points.reduce((best, point) =>
      distance(origin, point) > distance(origin, best) ? point : best,
    );
  const a = furthest(from);
  const b = furthest(a);
  if (distance(a, b) < THICKNESS) return cornersOf(grow(boxAround([a, b]), THICKNESS / 2));
  if (points.some((point) => distanceToSegment(point, a, b) > THICKNESS * 0.75)) return undefined;
  const across = times({ x: b.y - a.y, y: a.x - b.x }, THICKNESS / 2 / distance(a, b));
  return [add(a, across), add(b, across), subtract(b, across), subtract(a, across)];
}

/** A neck or a tail, along which the two sides nearly meet. */
function hasNarrowPart(polygon: Polygon): boolean {
  const inward = (Math.sign(signedAreaOf(polygon)) * THICKNESS) / 3;
  return edgesOf(polygon).some(([from, to]) => {
    const length = distance(from, to);
    if (length < THICKNESS) return false;
    const across = times({ x: from.y - to.y, y: to.x - from.x }, inward / length);
    return distanceToPolygon(add(between(from, to, 0.5), across), polygon) > 0;
  });
}

/** The shape that a closed stroke goes once round. A star or a figure of eight has none. */
function loopOf(stroke: readonly Point[]): Polygon | undefined {
  const ring = fewCorners(stroke);
  const loop = untangled(ring);
  const isMostOfIt = perimeterOf(loop) > 0.85 * perimeterOf(ring);
  const isSolid = Math.abs(signedAreaOf(loop)) > (perimeterOf(loop) * THICKNESS) / 4;
  return isMostOfIt && isSolid && !hasNarrowPart(loop) ? loop : undefined;
}

/** Too intricate a line is thickened, until few enough corners can follow it. */
function ribbonOf(stroke: readonly Point[]): Polygon {
  const line = simplify([...stroke], 1, true);
  for (let radius = THICKNESS / 2; ; radius *= 1.4) {
    const edge = ribbonAlong(line, radius);
    for (const share of [0.2, 0.3, 0.45, 0.6]) {
      const corners = cornersWithin(share * radius, edge);
      if (corners.length <= LIMITS.outlinePoints && !firstCrossing(corners)) return corners;
    }
  }
}

/**
 * Any stroke of two points or more makes a solid, clockwise shape that does not cross itself. One
 * that ends near its start is filled. One that does not stays a line, so that a U is a cup.
 */
export function shapeOfStroke(
  stroke: readonly Point[],
): { position: Point; outline: Point[] } | undefined {
  const [start, end] = [stroke[0], stroke.at(-1)];
  if (!start || !end || stroke.length < 2) return undefined;
  const { left, top, right, bottom } = boxAround(stroke);
  const isClosed =
    distance(start, end) <= Math.max(THICKNESS, OPEN_GAP * Math.min(right - left, bottom - top));
  const shape =
    stickAlong(stroke, start) ??
    (isClosed ? (loopOf(stroke) ?? ribbonOf([...stroke, start])) : ribbonOf(stroke));
  const corners = shape.map(whole);
  if (signedAreaOf(corners) < 0) corners.reverse();
  const position = whole(centreOf(boxAround(corners)));
  return { position, outline: corners.map((corner) => subtract(corner, position)) };
}
