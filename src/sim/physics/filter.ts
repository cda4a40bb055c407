/** Which bodies press on each other, which only touch, and which never meet. */
import type { Body, Group } from './body.ts';
import type { Contact } from './state.ts';

/** px. A thing this deep in a standing figure was put there, and is not squeezed out. */
const BURIED = 16;
/** px/s at which a flying figure knocks into a standing one, where a lying one is passed. */
const HURTLING = 500;

const isHurtling = ({ tag, state: { vx, vy } }: Body): boolean =>
  tag.kind === 'ragdoll' && vx * vx + vy * vy > HURTLING * HURTLING;

/** Two figures, one of whom goes by in front of the other. Their bodies are not even paired. */
export function passInFront(one: Group, other: Group): boolean {
  const [a, b] = [one.bodies[0]?.tag.kind, other.bodies[0]?.tag.kind];
  if (a === 'prop' || b === 'prop') return false;
  if (one.tangled.has(other.id) || other.tangled.has(one.id)) return true;
  if (a === b) return a === 'figure';
  return !one.bodies.some(isHurtling) && !other.bodies.some(isHurtling);
}

export function mayMeet(a: Body, b: Body): boolean {
  if (a.tag.joined.includes(b.id)) return false;
  return !a.isStatic || !b.isStatic || a.tag.kind === 'figure' || b.tag.kind === 'figure';
}

export function pressOnEachOther({ bodyA: a, bodyB: b, gap1, gap2, normalY }: Contact): boolean {
  if (a.isSensor || b.isSensor || (a.isStatic && b.isStatic)) return false;
  if (a.tag.heldBy !== undefined || b.tag.heldBy !== undefined) return false;
  if (a.tag.passes.includes(b.tag.id) || b.tag.passes.includes(a.tag.id)) return false;
  if (a.tag.kind !== 'figure' && b.tag.kind !== 'figure') return true;
  const other = a.tag.kind === 'figure' ? b : a;
  if (other.tag.kind === 'ragdoll' && !isHurtling(other)) return false;
  // A walker cannot be stopped by physics, so it must never press a thing into the ground.
  return Math.min(gap1, gap2) > -BURIED && normalY * (other === a ? 1 : -1) <= 0.5;
}
