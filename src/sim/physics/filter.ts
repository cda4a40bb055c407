/** Which bodies press on each other, which only touch, and which never meet. */
import type { Body, Group } from './body.ts';
import { isCarried, isMoored, passThrough, spare } from './linkage.ts';
import { depthBetween } from './queries.ts';
import { syncShape } from './shapes.ts';
import type { Contact } from './state.ts';

/** px. A thing this deep in a standing figure was put there, and is not squeezed out. */
const BURIED = 16;
/** px/s at which a flying figure knocks into a standing one, where a lying one is passed. */
const HURTLING = 500;

/** px. Parts of a machine that overlap by less than this only touch, as one wheel does that drives another. */
const BUILT_INTO = 2;

const isHurtling = ({ tag, state: { vx, vy } }: Body): boolean =>
  tag.kind === 'ragdoll' && vx * vx + vy * vy > HURTLING * HURTLING;

export const isLooseProp = ({ tag, isStatic }: Body): boolean => tag.kind === 'prop' && !isStatic;

const isUpright = ({ tag }: Body): boolean => tag.kind === 'figure' || tag.kind === 'limb';

/** Two figures, one of whom goes by in front of the other. Their bodies are not even paired. */
export function passInFront(one: Group, other: Group): boolean {
  const [a, b] = [one.bodies[0]?.tag.kind, other.bodies[0]?.tag.kind];
  if (a === 'prop' || b === 'prop') return false;
  if (one.tangled.has(other.id) || other.tangled.has(one.id)) return true;
  if (a === b) return a === 'figure';
  return !one.bodies.some(isHurtling) && !other.bodies.some(isHurtling);
}

function isBuiltInto(a: Body, b: Body): boolean {
  syncShape(a);
  syncShape(b);
  return depthBetween(a, b) > BUILT_INTO;
}

/** Neither could get out of the other without tearing a hinge, so they pass until they are clear. */
const isTrappedIn = (body: Body, other: Body): boolean =>
  other.isStatic && isMoored(body) && isBuiltInto(body, other);

/** Two parts of a machine that were built overlapping, as two wheels may be, go on passing each other. */
function areJoined(a: Body, b: Body): boolean {
  const [one, other] = [a.tag.group, b.tag.group];
  if (!one.joining || one.joining.machine !== other.joining?.machine) return false;
  if (passThrough(one, other)) return true;
  if (!isBuiltInto(a, b)) return false;
  spare(one, other);
  return true;
}

export function mayMeet(a: Body, b: Body): boolean {
  if (areJoined(a, b) || isTrappedIn(a, b) || isTrappedIn(b, a)) return false;
  if ((a.isStatic && !b.tag.meetsFixedProps) || (b.isStatic && !a.tag.meetsFixedProps))
    return false;
  const other = a.tag.meetsFigures ? a : b;
  const isForProps = !a.tag.meetsFigures || !b.tag.meetsFigures;
  if (isForProps && (isUpright(other) || other.tag.kind === 'ragdoll')) return false;
  if (isForProps || a.tag.kind === 'limb' || b.tag.kind === 'limb')
    return isLooseProp(a) || isLooseProp(b);
  return !a.isStatic || !b.isStatic;
}

export function pressOnEachOther({ bodyA: a, bodyB: b, gap1, gap2, normalY }: Contact): boolean {
  if (isCarried(a) || isCarried(b) || passThrough(a.tag.group, b.tag.group)) return false;
  if (a.tag.passes.includes(b.tag.id) || b.tag.passes.includes(a.tag.id)) return false;
  if (!isUpright(a) && !isUpright(b)) return true;
  const other = isUpright(a) ? b : a;
  // Locomotion keeps a figure out of what is fixed.
  if (other.isStatic) return false;
  if (other.tag.kind === 'ragdoll' && !isHurtling(other)) return false;
  // What is under a figure is for its feet to stand on, and is never pressed into the ground.
  return Math.min(gap1, gap2) > -BURIED && normalY * (other === a ? 1 : -1) <= 0.5;
}
