/** True circles. matter would make a polygon of a ball, which hops as it rolls. */
import { clamp } from '../../maths/number.ts';
import { vertexAt } from './lean.ts';
import { matter, type Body, type Collision, type Pairs } from './matter.ts';

interface Nearest {
  /** The way out of the other shape, and how far outside it the circle's centre is. */
  x: number;
  y: number;
  gap: number;
}

function fromCircle(circle: Body, other: Body): Nearest {
  const x = circle.position.x - other.position.x;
  const y = circle.position.y - other.position.y;
  const apart = Math.sqrt(x * x + y * y);
  const gap = apart - (other.circleRadius ?? 0);
  return apart > 0 ? { gap, x: x / apart, y: y / apart } : { gap, x: 0, y: -1 };
}

function fromPolygon({ position }: Body, { vertices }: Body): Nearest {
  const nearest = { gap: -Infinity, x: 0, y: -1 };
  let from = vertices[vertices.length - 1] ?? position;
  for (const to of vertices) {
    const edgeX = to.x - from.x;
    const edgeY = to.y - from.y;
    const x = position.x - from.x;
    const y = position.y - from.y;
    from = to;
    const span = Math.sqrt(edgeX * edgeX + edgeY * edgeY);
    const outside = (x * edgeY - y * edgeX) / span;
    const along = (x * edgeX + y * edgeY) / span;
    // Beyond either end of an edge, the way out is from the corner there.
    const beyond = outside > 0 ? along - clamp(along, 0, span) : 0;
    const gap = beyond ? Math.sqrt(outside * outside + beyond * beyond) : outside;
    if (nearest.gap > 0 ? outside <= 0 || gap >= nearest.gap : gap <= nearest.gap) continue;
    const out = beyond ? outside / gap : 1;
    const aside = beyond ? beyond / gap : 0;
    nearest.gap = gap;
    nearest.x = (edgeY * out + edgeX * aside) / span;
    nearest.y = (edgeY * aside - edgeX * out) / span;
  }
  return nearest;
}

export function collideRound(circle: Body, other: Body, pairs: Pairs): Collision | null {
  const radius = circle.circleRadius ?? 0;
  const { x, y, gap } = (other.circleRadius ? fromCircle : fromPolygon)(circle, other);
  if (gap >= radius) return null;
  const collision =
    pairs.table[matter.Pair.id(circle, other)]?.collision ?? matter.Collision.create(circle, other);
  const way = collision.bodyA === circle ? 1 : -1;
  const { normal, tangent } = collision;
  normal.x = tangent.y = x * way;
  normal.y = y * way;
  tangent.x = -normal.y;
  collision.depth = radius - gap;
  // matter knows a contact by its point's identity, so the point is moved and not replaced.
  const point = (collision.supports[0] ??= vertexAt(circle.position));
  point.x = circle.position.x - x * radius;
  point.y = circle.position.y - y * radius;
  collision.supportCount = 1;
  return collision;
}
