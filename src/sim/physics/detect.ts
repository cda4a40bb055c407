/** Finds what overlaps, and decides whether the two press on each other or only touch. */
import { PHYSICS } from '../tuning.ts';
import { isIdle, piecesOf, spinOf, wake } from './bodies.ts';
import { matter, type Body, type Collision, type Pair } from './matter.ts';
import { collideRound } from './round.ts';
import { withoutSeams } from './seams.ts';
import { SUBSTEP, type Physics } from './state.ts';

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
  if (a.tag.id === b.tag.id) return false;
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

/** The way in which a collision pushes one of its two bodies, along the x axis. */
const shoveOn = (body: Body, { parentA, parentB, normal }: Collision): number =>
  body === parentA ? normal.x : body === parentB ? -normal.x : 0;

/** Whether a walker is pressing a thing against something else, which must then have the last word. */
export function isPinch({ collision }: Pair, pairs: readonly Pair[]): boolean {
  const { parentA: a, parentB: b } = collision;
  const thing = a.tag.kind === 'figure' ? b : b.tag.kind === 'figure' ? a : undefined;
  if (!thing) return false;
  const shove = shoveOn(thing, collision);
  return pairs.some((other) => shoveOn(thing, other.collision) * shove < -0.75);
}

/** Insertion sort: the order barely changes between substeps, and ties never swap. */
function sortByLeftEdge(bodies: Body[]): void {
  bodies.forEach((body, start) => {
    let index = start;
    for (let before; index > 0 && (before = bodies[index - 1]); index--) {
      if (before.bounds.min.x <= body.bounds.min.x) break;
      bodies[index] = before;
    }
    bodies[index] = body;
  });
}

const boundsMeet = ({ bounds: a }: Body, { bounds: b }: Body): boolean =>
  a.min.y <= b.max.y && b.min.y <= a.max.y && a.min.x <= b.max.x && b.min.x <= a.max.x;

export function findCollisions(physics: Physics, lastSubstep: boolean): Collision[] {
  const { bodies, pairs } = physics;
  const found: Collision[] = [];
  const collide = (a: Body, b: Body) => {
    const collision = a.circleRadius
      ? collideRound(a, b, pairs)
      : b.circleRadius
        ? collideRound(b, a, pairs)
        : matter.Collision.collides(a, b, pairs);
    if (collision) found.push(collision);
  };
  sortByLeftEdge(bodies);
  bodies.forEach((a, first) => {
    for (let index = first + 1, b; (b = bodies[index]); index++) {
      if (b.bounds.min.x > a.bounds.max.x) break;
      if (!boundsMeet(a, b) || !mayMeet(a, b, lastSubstep)) continue;
      if (a.parts.length + b.parts.length === 2) collide(a, b);
      else
        for (const partA of piecesOf(a))
          for (const partB of piecesOf(b)) if (boundsMeet(partA, partB)) collide(partA, partB);
    }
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
