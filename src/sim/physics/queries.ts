/** Asking what is where. Nothing here changes the world. */
import type { Box } from '../../maths/box.ts';
import type { Missile } from '../aim/ballistics.ts';
import { positionOf } from './bodies.ts';
import type { Body } from './body.ts';
import { joinedMassOf } from './linkage.ts';
import { manifold, measure } from './manifold.ts';
import { piecesOf } from './shapes.ts';
import type { Physics } from './state.ts';

/** The bodies of props and figures whose bounds overlap a box, in the order that they were made. */
export function bodiesIn({ bodies }: Physics, { left, top, right, bottom }: Box): Body[] {
  const found: Body[] = [];
  for (const body of bodies) {
    const { min, max } = body.bounds;
    if (left < max.x && min.x < right && top < max.y && min.y < bottom) found.push(body);
  }
  return found;
}

/** px by which two bodies overlap, or 0. */
export function depthBetween(a: Body, b: Body): number {
  let depth = 0;
  for (const one of piecesOf(a)) {
    for (const other of piecesOf(b)) {
      measure(one, other, 0, 0);
      depth = Math.max(depth, -manifold.distance);
    }
  }
  return depth;
}

/** All that decides a body's flight. */
export const missileOf = (body: Body, { gravity }: Physics): Missile => ({
  from: positionOf(body),
  mass: joinedMassOf(body),
  radius: body.tag.radius,
  gravity: gravity * body.tag.gravity,
  drag: body.frictionAir,
});
