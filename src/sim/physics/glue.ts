/**
 * Glued bodies are one rigid body to the solver, so glue never gives, whatever they weigh. Each keeps
 * its own shape and state, and can be pushed or asked about between ticks as any other body can.
 */
import { cos, sin } from '../../maths/exact.ts';
import { distance, rotate, subtract } from '../../maths/point.ts';
import { PHYSICS } from '../tuning.ts';
import { wake } from './bodies.ts';
import { newBodyState, wholeOf, type Body, type BodyState, type Glued } from './body.ts';
import { SUBSTEP, type Physics } from './state.ts';

/** What stands in for the inertia of a body that never turns. */
const UNTURNING = 1e15;

export const inertiaOf = ({ inverseInertia }: BodyState): number =>
  inverseInertia ? 1 / inverseInertia : UNTURNING;

/** Glues loose bodies as they now stand. Call `repoint` before the next tick. */
export function glue(physics: Physics, [first, ...others]: readonly [Body, ...Body[]]): void {
  const bodies = [first, ...others];
  const mass = bodies.reduce((sum, each) => sum + each.mass, 0);
  const whole = newBodyState(first);
  whole.x = bodies.reduce((sum, each) => sum + (each.state.x * each.mass) / mass, 0);
  whole.y = bodies.reduce((sum, each) => sum + (each.state.y * each.mass) / mass, 0);
  const parts = bodies.map(({ state }) => ({
    state,
    offset: subtract(state, whole),
    angle: state.angle,
    mass: state.body.mass,
    inertia: inertiaOf(state),
  }));
  const glued: Glued = { whole, parts, linkedAt: -1 };
  let inertia = 0;
  for (const part of parts) {
    const apart = distance(part.state, whole);
    inertia += part.inertia + part.mass * apart * apart;
    whole.reach = Math.max(whole.reach, apart + part.state.body.tag.radius);
    part.state.glued = glued;
    wake(physics, part.state.body);
  }
  whole.inverseMass = 1 / mass;
  whole.inverseInertia = 1 / inertia;
  whole.topSpin = Math.min(PHYSICS.topSpeed / whole.reach, PHYSICS.topSpin);
  whole.glued = glued;
  physics.glued.add(glued);
}

/** Parts it from all that it is glued to, and those from each other. */
export function unglue(physics: Physics, { state: { glued } }: Body): void {
  if (!glued) return;
  physics.glued.delete(glued);
  for (const { state } of glued.parts) state.glued = undefined;
}

/** Contacts and joints push on a body's whole, which gluing changes. */
export function repoint({ joints, pairs }: Physics): void {
  for (const { a, b, rows } of joints) [rows.a, rows.b] = [wholeOf(a), wholeOf(b)];
  for (const pair of pairs) {
    for (const contact of pair.found) {
      const [a, b] = [wholeOf(contact.bodyA), wholeOf(contact.bodyB)];
      if (a !== contact.a || b !== contact.b) pair.dueAt = -1;
      [contact.a, contact.b] = [a, b];
    }
  }
}

/** The whole takes the momentum that its parts have. */
export function gather({ whole, parts }: Glued): void {
  let [x, y, turning] = [0, 0, 0];
  for (const { state, mass, inertia } of parts) {
    x += mass * state.vx;
    y += mass * state.vy;
    turning +=
      inertia * state.spin +
      mass * ((state.x - whole.x) * state.vy - (state.y - whole.y) * state.vx);
  }
  whole.vx = x * whole.inverseMass;
  whole.vy = y * whole.inverseMass;
  whole.spin = turning * whole.inverseInertia;
}

/** The parts take the speeds that the whole has where they are. */
export function scatter({ whole, parts }: Glued): void {
  for (const { state } of parts) {
    state.vx = whole.vx - whole.spin * (state.y - whole.y);
    state.vy = whole.vy + whole.spin * (state.x - whole.x);
    state.spin = whole.spin;
  }
}

/** The parts go where the whole has gone in a substep. */
export function follow({ whole, parts }: Glued): void {
  const [along, across] = [cos(whole.angle), sin(whole.angle)];
  for (const { state, offset, angle } of parts) {
    const x = whole.x + offset.x * along - offset.y * across;
    const y = whole.y + offset.x * across + offset.y * along;
    const [right, down] = [x - state.x, y - state.y];
    state.travel +=
      Math.sqrt(right * right + down * down) + Math.abs(whole.spin) * state.reach * SUBSTEP;
    state.x = x;
    state.y = y;
    state.angle = whole.angle + angle;
  }
}

/** As a tick begins, for its parts may have been carried or knocked since the last. */
export function catchUp(glued: Glued): void {
  const { whole, parts } = glued;
  const [{ state, offset, angle }] = parts as [Glued['parts'][number]];
  whole.angle = state.angle - angle;
  Object.assign(whole, subtract(state, rotate(offset, whole.angle)));
  gather(glued);
  scatter(glued);
}
