/**
 * Friction that grows with the pressing force. matter's own does not, so a box would creep down
 * any ramp. It is switched off pair by pair, and this runs beside matter's velocity solver.
 */
import { clamp } from '../../maths/number.ts';
import { PHYSICS } from '../tuning.ts';
import { closingSpeed } from './detect.ts';
import type { Body, Pair, Vector } from './matter.ts';
import { SUBSTEP } from './state.ts';

/** px/s. matter keeps no tally of the force in a meeting faster than this. */
const BLOW = 120;

const isFree = (body: Body): boolean => !body.isStatic && !body.isSleeping;

const leverOf = ({ position }: Body, at: Vector, way: Vector): number =>
  (at.x - position.x) * way.y - (at.y - position.y) * way.x;

function shove(body: Body, at: Vector, way: Vector, impulse: number): void {
  if (!isFree(body)) return;
  body.positionPrev.x -= way.x * impulse * body.inverseMass;
  body.positionPrev.y -= way.y * impulse * body.inverseMass;
  body.anglePrev -= leverOf(body, at, way) * impulse * body.inverseInertia;
}

const slideOf = (body: Body, lever: number, way: Vector): number =>
  (body.position.x - body.positionPrev.x) * way.x +
  (body.position.y - body.positionPrev.y) * way.y +
  (body.angle - body.anglePrev) * lever;

const giveOf = (body: Body, lever: number): number =>
  isFree(body) ? body.inverseMass + body.inverseInertia * lever * lever : 0;

/** Takes friction over from matter, and begins with the grip that held in the last substep. */
export function prepareGrip(pair: Pair): void {
  const { collision, contacts, contactCount } = pair;
  const closing = closingSpeed(collision);
  if (closing < PHYSICS.leastBounce) pair.restitution = 0;
  pair.roughness = pair.friction;
  pair.friction = 0;
  pair.blow = closing > BLOW ? (closing * SUBSTEP) / pair.inverseMass / 2 / contactCount : 0;
  contacts.forEach((contact, index) => {
    if (index >= contactCount || contact.normalImpulse === 0) contact.grip = 0;
    if (!contact.grip) return;
    shove(collision.parentA, contact.vertex, collision.tangent, contact.grip);
    shove(collision.parentB, contact.vertex, collision.tangent, -contact.grip);
  });
}

export function solveGrip({
  collision,
  contacts,
  contactCount,
  roughness = 0,
  blow = 0,
}: Pair): void {
  const { parentA: a, parentB: b, tangent } = collision;
  for (let index = 0, contact; index < contactCount && (contact = contacts[index]); index++) {
    const { vertex, grip = 0 } = contact;
    const leverA = leverOf(a, vertex, tangent);
    const leverB = leverOf(b, vertex, tangent);
    const give = giveOf(a, leverA) + giveOf(b, leverB);
    if (give === 0) return;
    const slip = slideOf(a, leverA, tangent) - slideOf(b, leverB, tangent);
    const most = roughness * (blow - contact.normalImpulse);
    contact.grip = clamp(grip - slip / give, -most, most);
    shove(a, vertex, tangent, contact.grip - grip);
    shove(b, vertex, tangent, grip - contact.grip);
  }
}
