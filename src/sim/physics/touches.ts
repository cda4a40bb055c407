/** What the rest of the simulation is told about contacts. */
import { ORIGIN } from '../../maths/point.ts';
import { positionOf, renewRange } from './bodies.ts';
import type { Group } from './body.ts';
import { SLOP } from './contacts.ts';
import { matter } from './matter.ts';
import type { Contact, Physics } from './state.ts';

/** After a substep. Adds the contact to `touched` the first time in a tick that the two touch. */
export function noteTouch(contact: Contact, tick: number, touched: Contact[]): void {
  if (!contact.isSolid) contact.push1 = contact.push2 = contact.rub = contact.roll = 0;
  const push = contact.push1 + contact.push2;
  const wasTouching = contact.isTouching;
  contact.isTouching =
    push > 0 || contact.hasBounced || Math.min(contact.gap1, contact.gap2) < SLOP / 2;
  if (!contact.isTouching) return;
  if (contact.touchedAt !== tick) touched.push(contact);
  contact.touchedAt = tick;
  contact.givenPush += push;
  contact.givenRub += contact.rub;
  if (!wasTouching || contact.hasBounced) contact.speed = Math.max(contact.speed, contact.closing);
}

function notePassing(physics: Physics, one: Group, other: Group): void {
  for (const a of one.bodies) {
    if (a.tag.kind === 'limb') continue;
    const b = other.bodies.find(
      ({ tag, bounds }) => tag.kind !== 'limb' && matter.Bounds.overlaps(a.bounds, bounds),
    );
    if (!b) continue;
    const nothing = { normal: ORIGIN, speed: 0, solid: false, impulse: 0, frictionImpulse: 0 };
    return void physics.touches.push({ a, b, at: positionOf(a), ...nothing });
  }
  if (one.tangled.delete(other.id) || other.tangled.delete(one.id))
    for (const body of one.bodies) renewRange(physics, body);
}

export function reportTouches(physics: Physics, touched: readonly Contact[]): void {
  for (const contact of touched) {
    const touch = {
      a: contact.bodyA,
      b: contact.bodyB,
      at: { x: contact.atX, y: contact.atY },
      normal: { x: contact.normalX, y: contact.normalY },
      speed: contact.speed,
      solid: contact.isSolid || contact.givenPush > 0,
      impulse: contact.givenPush,
      frictionImpulse: contact.givenRub,
    };
    physics.touches.push(touch);
    if (touch.solid) touch.a.tag.group.pressedAt = touch.b.tag.group.pressedAt = physics.tick;
    if (touch.solid && touch.speed > 0) physics.blows.push(touch);
    contact.speed = contact.givenPush = contact.givenRub = 0;
  }
  for (const [one, other] of physics.passing) notePassing(physics, one, other);
}
