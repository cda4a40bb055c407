import type { Missile } from '../aim/ballistics.ts';
import { positionOf } from './bodies.ts';
import type { Body } from './body.ts';
import type { Physics } from './state.ts';

/** All that decides a body's flight. */
export const missileOf = (body: Body, { gravity }: Physics): Missile => ({
  from: positionOf(body),
  mass: body.mass,
  radius: body.tag.radius,
  gravity: gravity * body.tag.gravity,
  drag: body.frictionAir,
});
