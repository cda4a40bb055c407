import { clamp } from '../../maths/number.ts';
import { length, subtract, type Point } from '../../maths/point.ts';
import type { Body } from '../physics/matter.ts';
import { SUBSTEP } from '../physics/state.ts';
import { PHYSICS } from '../tuning.ts';

/** Seconds in the air. */
const FLIGHT = { least: 0.25, most: 6 } as const;

/** The velocity that takes a body through a place by the gentlest arc, allowing for the air. */
export function aimAt(body: Body, target: Point, worldGravity: number): Point {
  const gravity = worldGravity * body.tag.gravity;
  const way = subtract(target, body.position);
  const seconds = Math.sqrt((2 * length(way)) / Math.max(gravity, worldGravity / 2));
  const kept = 1 - body.frictionAir / PHYSICS.substeps;
  // How far it goes for each px/s that it starts with, and how far it sinks meanwhile.
  let [glide, sink, share, fall] = [0, 0, 1, 0];
  for (let left = clamp(seconds, FLIGHT.least, FLIGHT.most); left > 0; left -= SUBSTEP) {
    share *= kept;
    fall = (fall + gravity * SUBSTEP) * kept;
    glide += share * SUBSTEP;
    sink += fall * SUBSTEP;
  }
  return { x: way.x / glide, y: (way.y - sink) / glide };
}
