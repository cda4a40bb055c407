/** Shapes, and the matter bodies that are made of them. */
import { boxAround, cornersOf, grow, type Box } from '../../maths/box.ts';
import { add, distance, ORIGIN, rotate, subtract, times, type Point } from '../../maths/point.ts';
import type { Polygon } from '../../maths/polygon.ts';
import type { Body } from './body.ts';
import { matter, type MatterBody } from './matter.ts';

/** A polygon is convex and clockwise; a circle is truly round. */
export type Shape =
  { readonly corners: Polygon } | { readonly centre: Point; readonly radius: number };

export const areaOf = (corners: Polygon): number => matter.Vertices.area(corners);

/** Clockwise, with no corner repeated or in line with its neighbours. */
export const hullOf = (corners: readonly Point[]): Polygon => matter.Vertices.hull(corners);

/** To matter a circle is the square around it, of which only the bounds are ever used. */
function partOf(shape: Shape, id: number): MatterBody {
  const isRound = 'centre' in shape;
  // About a point of its own, since a far-off shape's centre would drown in rounding.
  const origin = isRound ? shape.centre : (shape.corners[0] ?? ORIGIN);
  const vertices = isRound
    ? cornersOf(grow(boxAround([ORIGIN]), shape.radius))
    : shape.corners.map((corner) => subtract(corner, origin));
  const position = add(origin, matter.Vertices.centre(vertices));
  const options = { id, vertices, position, circleRadius: isRound ? shape.radius : 0 };
  return matter.Body.create(options);
}

/** At angle 0, with its `position` at its centre of mass. */
export function matterBodyOf(shapes: readonly Shape[], nextId: () => number): MatterBody {
  const parts = shapes.map((shape) => partOf(shape, nextId()));
  return parts[0] && parts.length === 1 ? parts[0] : matter.Body.create({ id: nextId(), parts });
}

/** A compound body's first part is only the hull of the others. */
export const piecesOf = (body: Body): Body[] =>
  body.parts.length > 1 ? body.parts.slice(1) : body.parts;

/** The mean square distance of a body's matter from its centre. */
export function spreadOf(body: Body): number {
  let sum = 0;
  for (const { vertices, position, circleRadius: radius, area } of piecesOf(body)) {
    const corners = vertices.map((corner) => subtract(corner, position));
    const own = radius ? (radius * radius) / 2 : matter.Vertices.inertia(corners, 1);
    const apart = distance(position, body.position);
    sum += area * (own + apart * apart);
  }
  return sum / body.area;
}

/** Brings matter's body to where the solver has moved it. */
export function syncShape(body: Body): void {
  const { state, position, vertices, bounds } = body;
  const { x, y, angle } = state;
  if (x === position.x && y === position.y && angle === body.angle) return;
  const shift = { x: x - position.x, y: y - position.y };
  if (body.circleRadius) matter.Bounds.translate(bounds, shift);
  else if (body.parts.length > 1) {
    matter.Body.setAngle(body, angle);
    matter.Body.translate(body, shift);
  } else {
    matter.Vertices.rotate(vertices, angle - body.angle, position);
    matter.Axes.rotate(body.axes, angle - body.angle);
    matter.Bounds.update(bounds, matter.Vertices.translate(vertices, shift));
  }
  position.x = x;
  position.y = y;
  body.angle = angle;
}

export const boxOf = ({ bounds: { min, max } }: Body): Box => ({
  left: min.x,
  top: min.y,
  right: max.x,
  bottom: max.y,
});

const ROUND = Array.from({ length: 24 }, (_, index) =>
  rotate({ x: 0, y: -1 }, (index * Math.PI) / 12),
);

export function outlineOf({ circleRadius, position, vertices }: Body): Polygon {
  if (!circleRadius) return vertices.map(({ x, y }) => ({ x, y }));
  return ROUND.map((way) => add(position, times(way, circleRadius)));
}

export const isWithin = (corners: Polygon, point: Point): boolean =>
  matter.Vertices.contains(corners, point);
