import { distance, type Point } from '../../maths/point.ts';
import { PHYSICS } from '../tuning.ts';
import type { Body } from './matter.ts';
import { SUBSTEP } from './state.ts';

/** Seconds. */
const LONGEST_FLIGHT = 6;

/** The velocity that takes a body through a place in a low arc, allowing for its weight and the air. */
export function velocityToReach(body: Body, target: Point, worldGravity: number): Point {
  const gravity = worldGravity * body.tag.gravity;
  const apart = distance(body.position, target);
  const arc = 0.8 * Math.sqrt((2 * apart) / Math.max(gravity, 300));
  const seconds = Math.min(LONGEST_FLIGHT, Math.max(0.2, arc));
  const kept = 1 - body.frictionAir / PHYSICS.substeps;
  // How far it goes for each px/s that it starts with, and how far it sinks meanwhile.
  let [share, carried, fall, sunk] = [1, 0, 0, 0];
  for (let time = 0; time < seconds; time += SUBSTEP) {
    share *= kept;
    fall = (fall + gravity * SUBSTEP) * kept;
    carried += share * SUBSTEP;
    sunk += fall * SUBSTEP;
  }
  return {
    x: (target.x - body.position.x) / carried,
    y: (target.y - body.position.y - sunk) / carried,
  };
}
