/** The narrow phase: measures each near pair as often as its bodies' travel calls for. */
import { wake } from './bodies.ts';
import type { Body } from './body.ts';
import { pressOnEachOther } from './filter.ts';
import { linkContact } from './islands.ts';
import { manifold, measure, NO_POINT } from './manifold.ts';
import { syncShape } from './shapes.ts';
import { newContact, SUBSTEP, type Contact, type Pair, type Physics } from './state.ts';

/** px of overlap that are left alone, so that matter goes on seeing things that rest on each other. */
export const SLOP = 0.05;
/** px within which two pieces have a contact, and that they may travel before it is measured again. */
const NEAR = 1;
const STALE = 3;
/** The cosine of the turn of a normal beyond which the impulses that it remembers are no guide. */
const SAME_NORMAL = 0.9;

function contactOf({ bodyA, bodyB }: Pair, pieces: number): Contact {
  const [a, b] = [bodyA.tag, bodyB.tag];
  const contact = newContact(bodyA, bodyB, pieces);
  const bounce = Math.max(
    bodyA.restitution,
    bodyB.restitution,
    Math.min(a.mutualBounce, b.mutualBounce),
  );
  contact.friction = Math.min(bodyA.friction, bodyB.friction);
  contact.bounce = bounce * (1 - a.padding) * (1 - b.padding);
  contact.rolling = Math.max(
    a.rollingDrag * a.radius * b.rollingResistance,
    b.rollingDrag * b.radius * a.rollingResistance,
  );
  if (a.kind === 'figure' || b.kind === 'figure')
    contact.most = Math.min(a.givesWayAt, b.givesWayAt) * SUBSTEP;
  return contact;
}

function takeManifold(contact: Contact): void {
  const { a, b } = contact;
  const { normalX: x, normalY: y, across1, across2, gap1, gap2 } = manifold;
  if (contact.normalX * x + contact.normalY * y < SAME_NORMAL)
    contact.push1 = contact.push2 = contact.rub = contact.roll = 0;
  contact.normalX = x;
  contact.normalY = y;
  contact.gap1 = gap1 + SLOP;
  contact.gap2 = gap2 + SLOP;
  const a1 = (contact.leverA1 = a.y * x - a.x * y - across1);
  const a2 = (contact.leverA2 = a1 + across1 - across2);
  const b1 = (contact.leverB1 = b.y * x - b.x * y - across1);
  const b2 = (contact.leverB2 = b1 + across1 - across2);
  const give = a.inverseMass + b.inverseMass;
  contact.give1 = give + a.inverseInertia * a1 * a1 + b.inverseInertia * b1 * b1;
  contact.give2 = give + a.inverseInertia * a2 * a2 + b.inverseInertia * b2 * b2;
  contact.give12 = give + a.inverseInertia * a1 * a2 + b.inverseInertia * b1 * b2;
  // Both points lie on one line, so one rub serves for both.
  const along = gap1 <= gap2 ? manifold.along1 : manifold.along2;
  const rubA = (contact.rubA = along - a.x * x - a.y * y);
  const rubB = (contact.rubB = along - b.x * x - b.y * y);
  contact.rubMass = 1 / (give + a.inverseInertia * rubA * rubA + b.inverseInertia * rubB * rubB);
  const across =
    gap1 < gap2 - NEAR ? across1 : gap2 < gap1 - NEAR ? across2 : (across1 + across2) / 2;
  contact.atX = along * x - across * y;
  contact.atY = along * y + across * x;
}

function part(contact: Contact): void {
  contact.gap1 = contact.gap2 = NO_POINT;
  contact.push1 = contact.push2 = contact.rub = contact.roll = 0;
  contact.isTouching = false;
}

const boundsGap = ({ bounds: a }: Body, { bounds: b }: Body): number =>
  Math.max(a.min.x - b.max.x, b.min.x - a.max.x, a.min.y - b.max.y, b.min.y - a.max.y);

function contactBetween({ found }: Pair, pieces: number): Contact | undefined {
  for (const contact of found) if (contact.pieces === pieces) return contact;
  return undefined;
}

function measurePair(pair: Pair, travel: number, soon: number): void {
  const { bodyA: a, bodyB: b } = pair;
  syncShape(a);
  syncShape(b);
  const vx = a.state.vx - b.state.vx;
  const vy = a.state.vy - b.state.vy;
  const turning = Math.abs(a.state.spin) * a.state.reach + Math.abs(b.state.spin) * b.state.reach;
  let leeway = Infinity;
  // A compound body's first part is only the hull of the others.
  for (let i = Math.sign(a.parts.length - 1), pieceA; (pieceA = a.parts[i]); i++) {
    for (let j = Math.sign(b.parts.length - 1), pieceB; (pieceB = b.parts[j]); j++) {
      const pieces = i * b.parts.length + j;
      let contact = contactBetween(pair, pieces);
      let apart = boundsGap(pieceA, pieceB);
      if (apart <= NEAR + soon - travel) {
        measure(pieceA, pieceB, vx, vy, contact);
        const closing = Math.max(0, turning - vx * manifold.normalX - vy * manifold.normalY);
        apart = Math.max(manifold.distance, NEAR);
        if (Math.min(manifold.gap1, manifold.gap2) <= NEAR + 1.5 * closing * SUBSTEP) {
          if (!contact) pair.found.push((contact = contactOf(pair, pieces)));
          takeManifold(contact);
          leeway = Math.min(leeway, STALE);
          continue;
        }
      }
      if (contact) part(contact);
      leeway = Math.min(leeway, apart);
    }
  }
  pair.measuredAt = travel;
  pair.dueAt = travel + leeway - NEAR / 2;
}

/** Whether two pieces press on each other is settled once in a tick. One that does wakes the other. */
function list(physics: Physics, contact: Contact): void {
  const gap = Math.min(contact.gap1, contact.gap2);
  if (gap > NO_POINT / 2) return;
  if (contact.listedAt !== physics.tick) {
    if (contact.listedAt < physics.tick - 1) contact.sunk = 0;
    contact.listedAt = physics.tick;
    physics.contacts.push(contact);
    contact.belt = contact.bodyA.tag.belt + contact.bodyB.tag.belt;
    contact.isSolid = pressOnEachOther(contact);
    if (contact.isSolid) {
      wake(physics, contact.bodyA);
      wake(physics, contact.bodyB);
      linkContact(physics, contact);
    }
  }
  if (contact.isSolid) return;
  contact.push1 = contact.push2 = contact.rub = contact.roll = 0;
  contact.isTouching = gap < SLOP / 2;
  contact.hasTouched ||= contact.isTouching;
}

/** Lists the contacts that are new or, with `isWhole`, all those of bodies that are awake. */
export function findContacts(physics: Physics, isWhole: boolean): void {
  for (const pair of physics.pairs) {
    const { a, b } = pair;
    if (!a.isAwake && !b.isAwake) continue;
    const travel = a.travel + b.travel;
    const soon = Math.max(a.travel, a.travelSoon) + Math.max(b.travel, b.travelSoon);
    const isOld =
      isWhole && pair.dueAt < pair.measuredAt + STALE && travel > pair.measuredAt + SLOP;
    if (soon > pair.dueAt || isOld) measurePair(pair, travel, soon);
    else if (!isWhole) continue;
    for (const contact of pair.found) list(physics, contact);
  }
}
