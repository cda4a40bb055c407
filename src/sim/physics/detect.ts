/** Finds what overlaps, and decides whether the two press on each other or only touch. */
import { PHYSICS } from '../tuning.ts';
import { isIdle, piecesOf, spinOf, wake } from './bodies.ts';
import { matter, type Body, type Collision, type Pair, type Pairs } from './matter.ts';
import { collideRound } from './round.ts';
import { withoutSeams } from './seams.ts';
import { SUBSTEP, type Physics } from './state.ts';
import { sweep } from './sweep.ts';

/** px. A thing this deep in a standing figure was put there, and is not squeezed out. */
const BURIED = 16;
/** px/s at which a flying figure knocks into a standing one, where a lying one is passed. */
const HURTLING = 500;

export const speedOf = (body: Body): number => body.speed * 60;

export const rimSpeedOf = (body: Body): number =>
  speedOf(body) + Math.abs(spinOf(body)) * body.tag.radius;

const isPerson = ({ tag }: Body): boolean => tag.kind === 'figure' || tag.kind === 'ragdoll';

/** Those that can only ever touch are looked for once in a tick, not in every substep. */
function mayMeet(a: Body, b: Body, lastSubstep: boolean): boolean {
  const walker = a.tag.kind === 'figure' || b.tag.kind === 'figure';
  if (isPerson(a) && isPerson(b)) return lastSubstep || (walker && isHurtling(a, b));
  if (walker) return a.tag.kind !== 'terrain' && b.tag.kind !== 'terrain';
  return !(isIdle(a) && isIdle(b));
}

const isHurtling = (a: Body, b: Body): boolean =>
  a.tag.kind !== b.tag.kind && speedOf(a.tag.kind === 'ragdoll' ? a : b) > HURTLING;

export function onlyTouches({ collision }: Pair): boolean {
  const { parentA: a, parentB: b, depth, normal } = collision;
  if (a.isSensor || b.isSensor || (a.isStatic && b.isStatic)) return true;
  if (a.tag.heldBy !== undefined || b.tag.heldBy !== undefined) return true;
  if (a.tag.passes.includes(b.tag.id) || b.tag.passes.includes(a.tag.id)) return true;
  const walker = a.tag.kind === 'figure' ? a : b.tag.kind === 'figure' ? b : undefined;
  if (isPerson(a) && isPerson(b) && !(walker && isHurtling(a, b))) return true;
  // A walker cannot be stopped by physics, so it must never press a thing into the ground.
  return walker !== undefined && (depth > BURIED || normal.y * (walker === a ? -1 : 1) > 0.5);
}

function noteShove({ tag: { shoves } }: Body, across: number): void {
  shoves.least = Math.min(shoves.least, across);
  shoves.most = Math.max(shoves.most, across);
}

const hasWalker = ({ collision: { parentA, parentB } }: Pair): boolean =>
  parentA.tag.kind === 'figure' || parentB.tag.kind === 'figure';

/** Where a walker is pressing a thing against something else, which must then have the last word. */
export function pinchesAmong(pairs: readonly Pair[]): Pair[] {
  const pushes = pairs.filter(hasWalker);
  if (pushes.length === 0) return pushes;
  for (const { collision } of pushes) {
    const [a, b] = [collision.parentA.tag.shoves, collision.parentB.tag.shoves];
    a.least = a.most = b.least = b.most = 0;
  }
  for (const { collision } of pairs) {
    noteShove(collision.parentA, collision.normal.x);
    noteShove(collision.parentB, -collision.normal.x);
  }
  return pushes.filter(({ collision: { parentA, parentB, normal } }) => {
    const isFirst = parentA.tag.kind === 'figure';
    const { least, most } = (isFirst ? parentB : parentA).tag.shoves;
    const shove = isFirst ? -normal.x : normal.x;
    return shove * (shove > 0 ? least : most) < -0.75;
  });
}

const boundsMeet = ({ bounds: a }: Body, { bounds: b }: Body): boolean =>
  a.min.y <= b.max.y && b.min.y <= a.max.y && a.min.x <= b.max.x && b.min.x <= a.max.x;

function collide(a: Body, b: Body, pairs: Pairs, found: Collision[]): void {
  const collision = a.circleRadius
    ? collideRound(a, b, pairs)
    : b.circleRadius
      ? collideRound(b, a, pairs)
      : matter.Collision.collides(a, b, pairs);
  if (collision) found.push(collision);
}

export function findCollisions({ bodies, pairs }: Physics, lastSubstep: boolean): Collision[] {
  const found: Collision[] = [];
  sweep(bodies, (a, b) => {
    if (!mayMeet(a, b, lastSubstep)) return;
    if (a.parts.length + b.parts.length === 2) return collide(a, b, pairs, found);
    for (const partA of piecesOf(a))
      for (const partB of piecesOf(b))
        if (boundsMeet(partA, partB)) collide(partA, partB, pairs, found);
  });
  return withoutSeams(found);
}

/** px/s at which the two points of contact approach each other. */
export function closingSpeed({ parentA: a, parentB: b, normal, supports }: Collision): number {
  const at = supports[0] ?? a.position;
  const along = ({ position, positionPrev, angle, anglePrev }: Body) =>
    (position.x - positionPrev.x - (at.y - position.y) * (angle - anglePrev)) * normal.x +
    (position.y - positionPrev.y + (at.x - position.x) * (angle - anglePrev)) * normal.y;
  return (along(b) - along(a)) / SUBSTEP;
}

export function wakeIfDisturbed({ parentA: a, parentB: b }: Collision): void {
  if (a.isSleeping && rimSpeedOf(b) > PHYSICS.stillSpeed) wake(a);
  if (b.isSleeping && rimSpeedOf(a) > PHYSICS.stillSpeed) wake(b);
}
