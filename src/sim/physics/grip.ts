/**
 * Friction that grows with the pressing force. matter's own does not, so a box would creep down
 * any ramp. It is switched off pair by pair, and this runs beside matter's velocity solver.
 */
import { clamp } from '../../maths/number.ts';
import { PHYSICS } from '../tuning.ts';
import { isIdle } from './bodies.ts';
import { closingSpeed } from './detect.ts';
import { matter, type Body, type Contact, type Pair, type Vector } from './matter.ts';
import { SUBSTEP } from './state.ts';

/** px/s. matter keeps no tally of the force in a meeting faster than this. */
const BLOW = 120;
/** Friction that is too faint to be worth moving a body for. */
const FAINT = 1e-4;

/** One point of contact, with all that stays the same through a substep worked out once. */
export interface Grip {
  readonly contact: Contact;
  readonly a: Body;
  readonly b: Body;
  readonly way: Vector;
  readonly leverA: number;
  readonly leverB: number;
  /** The slip that a unit of friction takes away. */
  readonly give: number;
  readonly roughness: number;
  readonly blow: number;
  held: number;
}

const leverOf = ({ position }: Body, at: Vector, way: Vector): number =>
  (at.x - position.x) * way.y - (at.y - position.y) * way.x;

function shove(body: Body, lever: number, way: Vector, impulse: number): void {
  if (isIdle(body)) return;
  body.positionPrev.x -= way.x * impulse * body.inverseMass;
  body.positionPrev.y -= way.y * impulse * body.inverseMass;
  body.anglePrev -= lever * impulse * body.inverseInertia;
}

const slideOf = (body: Body, lever: number, way: Vector): number =>
  (body.position.x - body.positionPrev.x) * way.x +
  (body.position.y - body.positionPrev.y) * way.y +
  (body.angle - body.anglePrev) * lever;

const giveOf = (body: Body, lever: number): number =>
  isIdle(body) ? 0 : body.inverseMass + body.inverseInertia * lever * lever;

function hold(grip: Grip, held: number): void {
  shove(grip.a, grip.leverA, grip.way, held - grip.held);
  shove(grip.b, grip.leverB, grip.way, grip.held - held);
  grip.held = held;
}

/** Takes friction over from matter, and begins with the grip that held in the last substep. */
export function takeGrips(pairs: readonly Pair[]): Grip[] {
  const grips: Grip[] = [];
  for (const pair of pairs) {
    const { collision, contacts, contactCount, friction: roughness } = pair;
    const { parentA: a, parentB: b, tangent: way } = collision;
    const closing = closingSpeed(collision);
    if (closing < PHYSICS.leastBounce) pair.restitution = 0;
    pair.friction = 0;
    const blow = closing > BLOW ? (closing * SUBSTEP) / pair.inverseMass / 2 / contactCount : 0;
    for (
      let index = 0, contact;
      roughness && index < contactCount && (contact = contacts[index]);
      index++
    ) {
      const leverA = leverOf(a, contact.vertex, way);
      const leverB = leverOf(b, contact.vertex, way);
      const give = giveOf(a, leverA) + giveOf(b, leverB);
      if (give > 0)
        grips.push({ contact, a, b, way, leverA, leverB, give, roughness, blow, held: 0 });
    }
  }
  for (const grip of grips) if (grip.contact.normalImpulse) hold(grip, grip.contact.grip ?? 0);
  return grips;
}

export function solveGrips(grips: readonly Grip[]): void {
  for (const grip of grips) {
    const slip = slideOf(grip.a, grip.leverA, grip.way) - slideOf(grip.b, grip.leverB, grip.way);
    const most = grip.roughness * (grip.blow - grip.contact.normalImpulse);
    hold(grip, clamp(grip.held - slip / grip.give, -most, most));
  }
}

function takeBack(body: Body, way: Vector, held: number): void {
  if (isIdle(body) || body.circleRadius || body.tag.kind !== 'prop') return;
  const slip = held * body.inverseMass;
  matter.Body.setPosition(body, {
    x: body.position.x + way.x * slip,
    y: body.position.y + way.y * slip,
  });
}

/** matter moves a body before it solves its speed, so a box that is held has slipped already. */
export function finishGrips(grips: readonly Grip[]): void {
  for (const { a, b, way, contact, held, blow } of grips) {
    contact.grip = held;
    if (blow || Math.abs(held) < FAINT) continue;
    takeBack(a, way, held);
    takeBack(b, way, -held);
  }
}
