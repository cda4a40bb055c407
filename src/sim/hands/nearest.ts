/** Where a finger takes hold: at the point touched or, beside the thing, at the nearest point of it. */
import { between, distance, nearestOnSegment, type Point } from '../../maths/point.ts';
import { edgesOf } from '../../maths/polygon.ts';
import type { Body } from '../physics/body.ts';
import { isWithin, outlineOf, piecesOf } from '../physics/shapes.ts';

function nearestOnPiece(piece: Body, at: Point): Point[] {
  const { circleRadius: radius, position } = piece;
  if (radius) return [between(position, at, Math.min(1, radius / distance(position, at)))];
  const outline = outlineOf(piece);
  return isWithin(outline, at)
    ? [at]
    : edgesOf(outline).map((edge) => nearestOnSegment(at, ...edge));
}

/** Of two bodies that are as near, the earlier. */
export function nearestOn(
  bodies: readonly Body[],
  at: Point,
): { body: Body; at: Point } | undefined {
  const places = bodies.flatMap((body) =>
    piecesOf(body).flatMap((piece) => nearestOnPiece(piece, at).map((on) => ({ body, at: on }))),
  );
  return places.sort((one, other) => distance(one.at, at) - distance(other.at, at))[0];
}
