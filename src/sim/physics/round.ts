/** True circles. matter would make a polygon of a ball, which hops as it rolls. */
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
  return apart > 0 ? { x: x / apart, y: y / apart, gap } : { x: 0, y: -1, gap };
}

function fromPolygon({ position }: Body, { vertices }: Body): Nearest {
  const face = { x: 0, y: -1, gap: -Infinity };
  const rim = { x: 0, y: -1, gap: Infinity };
  let from = vertices[vertices.length - 1] ?? position;
  for (const to of vertices) {
    const [edgeX, edgeY] = [to.x - from.x, to.y - from.y];
    const [x, y] = [position.x - from.x, position.y - from.y];
    const square = edgeX * edgeX + edgeY * edgeY;
    const span = Math.sqrt(square);
    const outside = (x * edgeY - y * edgeX) / span;
    if (outside > face.gap) [face.x, face.y, face.gap] = [edgeY / span, -edgeX / span, outside];
    if (outside > 0) {
      const share = Math.min(1, Math.max(0, (x * edgeX + y * edgeY) / square));
      const [awayX, awayY] = [x - edgeX * share, y - edgeY * share];
      const gap = Math.sqrt(awayX * awayX + awayY * awayY);
      if (gap < rim.gap && gap > 0) [rim.x, rim.y, rim.gap] = [awayX / gap, awayY / gap, gap];
    }
    from = to;
  }
  return rim.gap < Infinity ? rim : face;
}

export function collideRound(circle: Body, other: Body, pairs: Pairs): Collision | null {
  const radius = circle.circleRadius ?? 0;
  const { x, y, gap } = (other.circleRadius ? fromCircle : fromPolygon)(circle, other);
  if (gap >= radius) return null;
  const collision =
    pairs.table[matter.Pair.id(circle, other)]?.collision ?? matter.Collision.create(circle, other);
  const way = collision.bodyA === circle ? 1 : -1;
  collision.normal = { x: x * way, y: y * way };
  collision.tangent = { x: -y * way, y: x * way };
  collision.depth = radius - gap;
  // matter knows a contact by its point's identity, so the point is moved and not replaced.
  const point = (collision.supports[0] ??= { x: 0, y: 0 });
  point.x = circle.position.x - x * radius;
  point.y = circle.position.y - y * radius;
  collision.supportCount = 1;
  return collision;
}
