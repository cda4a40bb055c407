/**
 * Where two convex pieces meet, or are about to. matter finds the normal of two polygons that
 * overlap. It has no circles and says nothing of things that are still apart, so those are ours.
 */
import { clamp } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import type { Body } from './body.ts';
import { matter } from './matter.ts';
import { SUBSTEP } from './state.ts';

/** px by which a thing may hang over a corner and still slide past it, as at a join in the ground. */
const GRAZE = 1;
/** px/s. Slower than this, two things are not closing. */
const CREEP = 5;
/** px of overlap that count for nothing in parting two things sideways, and not one above the other. */
const SIDEWAYS = { beyond: 24, bonus: 0.5 };
/** Seconds for which it looks ahead. */
const AHEAD = 4 * SUBSTEP;
/** The gap of a point that is not there. */
export const NO_POINT = 1e6;

/** The last answer. Points are given across the normal, along it and by their gap. */
export const manifold = {
  /** Out of the second piece, toward the first. */
  normalX: 0.5,
  normalY: 0.5,
  /** No more than the true distance. Negative for an overlap. */
  distance: 0.5,
  across1: 0.5,
  along1: 0.5,
  gap1: 0.5,
  across2: 0.5,
  along2: 0.5,
  gap2: 0.5,
};

type Normal = Pick<typeof manifold, 'normalX' | 'normalY'>;

/** One point, on the first piece's rim or the second's. */
function touchCircle({ position }: Body, reach: number, x: number, y: number, gap: number): void {
  manifold.normalX = x;
  manifold.normalY = y;
  manifold.distance = manifold.gap1 = gap;
  manifold.across1 = manifold.across2 = position.y * x - position.x * y;
  manifold.along1 = manifold.along2 = position.x * x + position.y * y + reach;
  manifold.gap2 = NO_POINT;
}

function twoCircles(a: Body, b: Body, radius: number, otherRadius: number): void {
  const x = a.position.x - b.position.x;
  const y = a.position.y - b.position.y;
  const apart = Math.sqrt(x * x + y * y);
  const gap = apart - radius - otherRadius;
  if (apart > 0) touchCircle(a, -radius, x / apart, y / apart, gap);
  else touchCircle(a, -radius, 1, 0, gap);
}

/** `way` is 1 if the circle is the first piece, and the velocity is the circle's from the polygon. */
function circleAndPolygon(circle: Body, { vertices }: Body, way: number, vx: number, vy: number) {
  const { position, circleRadius: radius = 0 } = circle;
  let outside = 0;
  let beyond = 0;
  let nearest = -Infinity;
  let clearest = 0;
  let edgeX = 1;
  let edgeY = 0;
  let from: Point = vertices[vertices.length - 1] ?? position;
  for (const to of vertices) {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const x = position.x - from.x;
    const y = position.y - from.y;
    from = to;
    const span = Math.sqrt(dx * dx + dy * dy);
    const out = (x * dy - y * dx) / span;
    const along = (x * dx + y * dy) / span;
    // Beyond either end of an edge, the way out is from the corner there.
    const past = out > 0 ? along - clamp(along, 0, span) : 0;
    const apart = past ? Math.sqrt(out * out + past * past) : out;
    // Of a corner's two edges, the one that it will stay outside of.
    const clear = out + ((vx * dy - vy * dx) / span) * AHEAD;
    const isNearer = apart < nearest - 1e-6 || (apart < nearest + 1e-6 && clear > clearest);
    if (nearest > 0 ? out <= 0 || !isNearer : apart <= nearest) continue;
    outside = out;
    beyond = past;
    nearest = apart;
    clearest = clear;
    edgeX = dx / span;
    edgeY = dy / span;
  }
  const nearing = -Math.sign(beyond) * (vx * edgeX + vy * edgeY);
  const grazes = outside > radius - GRAZE && nearing > CREEP;
  const isAtCorner = beyond !== 0 && !grazes;
  const out = isAtCorner ? outside / nearest : 1;
  const aside = isAtCorner ? beyond / nearest : 0;
  const x = edgeY * out + edgeX * aside;
  const y = edgeY * aside - edgeX * out;
  touchCircle(circle, -radius * way, x * way, y * way, (grazes ? outside : nearest) - radius);
  if (grazes && Math.abs(beyond) > nearing * SUBSTEP) manifold.gap1 = NO_POINT;
}

/** The least of a piece's corners along a direction. */
function extent({ vertices }: Body, x: number, y: number): number {
  let least = Infinity;
  for (const corner of vertices) least = Math.min(least, corner.x * x + corner.y * y);
  return least;
}

/** Of the directions in which two polygons are clear of each other, the one that will stay so longest. */
function lookAhead(a: Body, b: Body, vx: number, vy: number): void {
  let best = -Infinity;
  manifold.distance = -Infinity;
  for (let side = 0; side < 2; side++) {
    for (const axis of (side ? b : a).axes) {
      const toward =
        axis.x * (a.position.x - b.position.x) + axis.y * (a.position.y - b.position.y);
      const x = toward < 0 ? -axis.x : axis.x;
      const y = toward < 0 ? -axis.y : axis.y;
      const gap = extent(a, x, y) + extent(b, -x, -y);
      const closing = Math.max(0, -vx * x - vy * y);
      const score =
        gap > -GRAZE
          ? NO_POINT + gap - closing * AHEAD
          : gap + (gap < -SIDEWAYS.beyond ? SIDEWAYS.bonus * Math.abs(x) : 0);
      manifold.distance = Math.max(manifold.distance, gap);
      if (score <= best) continue;
      best = score;
      manifold.normalX = x;
      manifold.normalY = y;
    }
  }
}

/** A stretch of outline, from its lesser place across the normal to its greater. */
const newEdge = () => ({ from: 0.5, to: 0.5, along: 0.5, slope: 0.5 });
const [EDGE_A, EDGE_B] = [newEdge(), newEdge()];

/** The edge that most squarely faces along the normal, or against it for a `way` of -1. */
function findEdge({ vertices, position }: Body, way: number, edge: typeof EDGE_A): void {
  const { normalX: x, normalY: y } = manifold;
  let squarest = 0;
  let from: Point = vertices[vertices.length - 1] ?? position;
  for (const to of vertices) {
    const across = (to.y - from.y) * x - (to.x - from.x) * y;
    const along = (to.x - from.x) * x + (to.y - from.y) * y;
    const square = across * way > 0 ? (across * across) / (across * across + along * along) : 0;
    if (square > squarest) {
      const first = way > 0 ? from : to;
      squarest = square;
      edge.from = first.y * x - first.x * y;
      edge.to = edge.from + across * way;
      edge.along = first.x * x + first.y * y;
      edge.slope = along / across;
    }
    from = to;
  }
}

const heightOf = (edge: typeof EDGE_A, at: number) => edge.along + (at - edge.from) * edge.slope;

/** Two points: the ends of the stretch over which the facing edges lie opposite each other. */
function clipEdges(a: Body, b: Body): void {
  findEdge(a, -1, EDGE_A);
  findEdge(b, 1, EDGE_B);
  const from = (manifold.across1 = Math.max(EDGE_A.from, EDGE_B.from));
  const to = (manifold.across2 = Math.min(EDGE_A.to, EDGE_B.to));
  manifold.along1 = (heightOf(EDGE_A, from) + heightOf(EDGE_B, from)) / 2;
  manifold.along2 = (heightOf(EDGE_A, to) + heightOf(EDGE_B, to)) / 2;
  manifold.gap1 = from > to ? NO_POINT : heightOf(EDGE_A, from) - heightOf(EDGE_B, from);
  manifold.gap2 = from > to ? NO_POINT : heightOf(EDGE_A, to) - heightOf(EDGE_B, to);
}

const closes = ({ normalX, normalY }: Normal, vx: number, vy: number): boolean =>
  vx * normalX + vy * normalY < -CREEP;

function twoPolygons(a: Body, b: Body, vx: number, vy: number, last?: Normal): void {
  const mayRest = !(last && closes(last, vx, vy)) && matter.Bounds.overlaps(a.bounds, b.bounds);
  const overlap = mayRest && matter.Collision.collides(a, b);
  if (overlap) {
    const way = overlap.bodyA === a ? 1 : -1;
    manifold.normalX = overlap.normal.x * way;
    manifold.normalY = overlap.normal.y * way;
    manifold.distance = -overlap.depth;
  }
  if (!overlap || closes(manifold, vx, vy) || overlap.depth > SIDEWAYS.beyond)
    lookAhead(a, b, vx, vy);
  clipEdges(a, b);
}

/** Fills in `manifold`. The velocity is the first piece's, seen from the second. */
export function measure(a: Body, b: Body, vx: number, vy: number, last?: Normal): void {
  if (a.circleRadius && b.circleRadius) twoCircles(a, b, a.circleRadius, b.circleRadius);
  else if (a.circleRadius) circleAndPolygon(a, b, 1, vx, vy);
  else if (b.circleRadius) circleAndPolygon(b, a, -1, -vx, -vy);
  else twoPolygons(a, b, vx, vy, last);
}
