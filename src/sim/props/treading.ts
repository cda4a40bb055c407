/** What a figure on its feet does to the prop that it stands on, and the prop to it. */
import { cos } from '../../maths/exact.ts';
import { add, dot, length, rotate, times, type Point } from '../../maths/point.ts';
import { inDrawing } from '../../scene/geometry/joint-ends.ts';
import { propBox } from '../../scene/geometry/outlines.ts';
import type { Id } from '../../scene/types.ts';
import type { RigState } from '../frame.ts';
import { applyForce, setVelocity, spinOf, wake } from '../physics/bodies.ts';
import type { Physics } from '../physics/state.ts';
import { TICK } from '../tuning.ts';
import type { PropState } from './state.ts';

/** As much of a figure as props know. */
export interface Figure {
  readonly id: Id;
  readonly state: RigState;
  readonly out: boolean;
  readonly position: Point;
  readonly velocity: Point;
  readonly mass: number;
  readonly standingOn?: Id;
  readonly landingSpeed: number;
  readonly isAirborne: boolean;
  slip(): boolean;
  fling(velocity: Point): void;
}

/** px/s: the slowest step that slips, and how the skin shoots out from under the foot. */
const TREAD = 40;
const SQUIRT = { x: 420, y: -380, spin: 12 } as const;
/** A figure's bounce off anything springy, times this, is its bounce off a surface that launches. */
const SPRINGIER = 1.2;
/** px from such a surface within which feet are on it. */
const UNDERFOOT = 2;
/** Periods after which a rider gives up on a swing that something holds back. */
const PATIENCE = 3;

export function slipOn({ bodies: [skin] }: PropState, figure: Figure, physics: Physics): void {
  const { x } = figure.velocity;
  if (Math.abs(x) < TREAD && figure.landingSpeed === 0) return;
  if (!figure.slip() || !skin || skin.isStatic) return;
  const way = Math.sign(x) || 1;
  setVelocity(physics, skin, { x: way * SQUIRT.x, y: SQUIRT.y }, way * SQUIRT.spin);
}

export function pump(prop: PropState, figures: Iterable<Figure>, physics: Physics): void {
  const { kind, bodies, placed } = prop;
  const [seat] = bodies;
  let load = 0;
  for (const { standingOn, out, mass } of figures)
    if (standingOn === placed.id && !out) load += mass;
  if (!kind.pumped || !seat || !load) return void (prop.strained = 0);
  const { gravity } = physics;
  const [angle, spin] = [seat.angle + (placed.rotation ?? 0), spinOf(seat)];
  const rope = length(physics.joints.find(({ b }) => b === seat)?.onB ?? seat.position);
  // The cosine of the angle that it would reach with the speed that it has.
  const isHigh = cos(angle) - (spin * spin * rope) / (2 * gravity) < cos(kind.pumped.height);
  prop.strained = isHigh ? 0 : prop.strained + 1;
  if (isHigh || prop.strained * TICK > PATIENCE * 2 * Math.PI * Math.sqrt(rope / gravity)) return;
  wake(physics, seat);
  const forward = rotate({ x: spin > 0 ? -1 : 1, y: 0 }, angle);
  applyForce(seat, times(forward, gravity * kind.pumped.strength * (seat.mass + load)));
}

/** Throws a figure that is on a launching surface, by the solver's rule for bodies. Says if it did. */
export function launchFrom(prop: PropState, figure: Figure, physics: Physics): boolean {
  const launch = prop.bodies[0]?.tag.launch;
  const group = physics.groupsById.get(figure.id);
  if (!launch || !group) return false;
  const { x, y } = inDrawing(prop.placed, figure.position);
  const { right, top } = propBox(prop.placed);
  if (Math.abs(x) > right || Math.abs(y - top) > UNDERFOOT) return false;
  const { velocity } = figure;
  const leaving = Math.max(-velocity.y * SPRINGIER, group.isLaunched ? 0 : length(launch));
  group.isLaunched = true;
  if (leaving <= 0) return false;
  const up = times(launch, 1 / length(launch));
  figure.fling(add(velocity, times(up, leaving - dot(velocity, up))));
  return true;
}
