/**
 * Friction that grows with the pressing force. matter's own does not, so a box would creep down
 * any ramp. It is switched off pair by pair, and this runs beside matter's velocity solver.
 */
import { clamp } from '../../maths/number.ts';
import { PHYSICS } from '../tuning.ts';
import { isIdle, moveTo } from './bodies.ts';
import { closingSpeed } from './detect.ts';
import { newGrip } from './lean.ts';
import type { Body, Grip, Pair, Vector } from './matter.ts';
import { SUBSTEP } from './state.ts';

/** px/s. matter keeps no tally of the force in a meeting faster than this. */
const BLOW = 120;
/** Friction that is too faint to be worth moving a body for. */
const FAINT = 1e-4;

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
      if (!(give > 0)) continue;
      const grip = (contact.grip ??= newGrip(contact, collision));
      grip.leverA = leverA;
      grip.leverB = leverB;
      grip.give = give;
      grip.roughness = roughness;
      grip.blow = blow;
      grips.push(grip);
    }
  }
  for (const grip of grips) {
    const before = grip.held;
    grip.held = 0;
    if (grip.contact.normalImpulse) hold(grip, before);
  }
  return grips;
}

export function solveGrips(grips: readonly Grip[]): void {
  for (const grip of grips) {
    const slip = slideOf(grip.a, grip.leverA, grip.way) - slideOf(grip.b, grip.leverB, grip.way);
    const most = grip.roughness * (grip.blow - grip.contact.normalImpulse);
    hold(grip, clamp(grip.held - slip / grip.give, -most, most));
  }
}

const slips = (body: Body): boolean =>
  !isIdle(body) && !body.circleRadius && body.tag.kind === 'prop';

function noteSlip(body: Body, way: Vector, held: number): void {
  if (!slips(body)) return;
  body.tag.nudge.x += way.x * held * body.inverseMass;
  body.tag.nudge.y += way.y * held * body.inverseMass;
}

function takeBack(body: Body): void {
  const { nudge } = body.tag;
  if (nudge.x === 0 && nudge.y === 0) return;
  moveTo(body, body.position.x + nudge.x, body.position.y + nudge.y);
  nudge.x = nudge.y = 0;
}

/** matter moves a body before it solves its speed, so a box that is held has slipped already. */
export function finishGrips(grips: readonly Grip[]): void {
  for (const { a, b, way, held, blow } of grips) {
    if (blow || Math.abs(held) < FAINT) continue;
    noteSlip(a, way, held);
    noteSlip(b, way, -held);
  }
  for (const { a, b } of grips) {
    takeBack(a);
    takeBack(b);
  }
}
