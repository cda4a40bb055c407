/** One tick of physics: matter's own steps, called in its order, with ours in between. */
import { clamp } from '../../maths/number.ts';
import { ORIGIN } from '../../maths/point.ts';
import type { Landscape } from '../terrain/landscape.ts';
import { PHYSICS } from '../tuning.ts';
import { isIdle, sleep } from './bodies.ts';
import {
  closingSpeed,
  findCollisions,
  onlyTouches,
  pinchesAmong,
  rimSpeedOf,
  wakeIfDisturbed,
} from './detect.ts';
import { finishGrips, solveGrips, takeGrips } from './grip.ts';
import { busyJoints, closeJoints, dampJoints, endsOf, isPivot, steerJoints } from './joints.ts';
import { vector } from './lean.ts';
import { matter, type Body, type Pair } from './matter.ts';
import { SUBSTEP, type Joint, type Physics } from './state.ts';
import { refreshTerrainBodies } from './terrain-bodies.ts';

const MILLISECONDS = SUBSTEP * 1000;
const LONGEST_MOVE = PHYSICS.topSpeed * SUBSTEP;
const WIDEST_TURN = PHYSICS.topSpin * SUBSTEP;

const moves = (body: Body): boolean => !isIdle(body) && body.tag.heldBy === undefined;

/** Once it has stopped, and its speed says so, there is nothing to do. */
const glides = ({ tag: { glide }, speed }: Body): boolean =>
  glide !== undefined && (glide.x !== 0 || glide.y !== 0 || speed !== 0);

function glide(body: Body): void {
  const { x, y } = body.tag.glide ?? ORIGIN;
  matter.Body.setPosition(body, vector(body.position.x + x, body.position.y + y), true);
  matter.Body.updateVelocities(body);
}

function fall(body: Body, gravity: number): void {
  const { position, positionPrev, tag } = body;
  const x = position.x - positionPrev.x;
  const y = position.y - positionPrev.y + gravity * tag.gravity * SUBSTEP * SUBSTEP;
  const share = Math.min(1, LONGEST_MOVE / Math.sqrt(x * x + y * y));
  positionPrev.x = position.x - x * share;
  positionPrev.y = position.y - y * share;
  // A ball has no corners to catch, and must be free to roll as fast as it goes.
  const widest = body.circleRadius
    ? Math.max(WIDEST_TURN, LONGEST_MOVE / body.circleRadius)
    : WIDEST_TURN;
  body.anglePrev = body.angle - clamp(body.angle - body.anglePrev, -widest, widest);
}

function noteTouch(physics: Physics, { collision, isSensor }: Pair, speed: number): void {
  const { parentA: a, parentB: b, normal, supports } = collision;
  const { x, y } = supports[0] ?? a.position;
  const touch = {
    a,
    b,
    at: { x, y },
    normal: { x: normal.x, y: normal.y },
    speed,
    solid: !isSensor,
  };
  physics.touches.push(touch);
  if (isSensor) return;
  if (speed > 0) physics.blows.push(touch);
  if (a.tag.kind === 'ragdoll') physics.pressed.add(a.tag.id);
  if (b.tag.kind === 'ragdoll') physics.pressed.add(b.tag.id);
}

function resolve(awake: Body[], pressing: Pair[], pivots: readonly Joint[]): void {
  const { Resolver } = matter;
  const pivoted = pivots.map(({ b }) => b);
  const pinches = pinchesAmong(pressing);
  const firm = pinches.length ? pressing.filter((pair) => !pinches.includes(pair)) : pressing;
  const pairs = pinches.length ? [...pinches, ...firm] : pressing;
  // matter parts two bodies by moving both alike, whatever holds them.
  for (const body of pivoted) body.isStatic = true;
  Resolver.preSolvePosition(firm);
  for (let pass = 0; pass < PHYSICS.positionIterations; pass++) {
    Resolver.solvePosition(firm, MILLISECONDS);
  }
  for (const body of pivoted) body.isStatic = false;
  Resolver.postSolvePosition(awake);
  const grips = takeGrips(pairs);
  Resolver.preSolveVelocity(pairs);
  for (let pass = 0; pass < PHYSICS.velocityIterations; pass++) {
    steerJoints(pivots, pivoted);
    Resolver.solveVelocity(pairs, MILLISECONDS);
    solveGrips(grips);
  }
  steerJoints(pivots, pivoted);
  finishGrips(grips);
  for (const body of awake) matter.Body.updateVelocities(body);
}

function noteStillness(body: Body): void {
  if (isIdle(body)) return;
  const { tag } = body;
  tag.still = rimSpeedOf(body) < PHYSICS.stillSpeed ? tag.still + 1 : 0;
  if (tag.sleeps && tag.still >= PHYSICS.sleepTicks) sleep(body);
}

/** `eachSubstep` may change speeds before the bodies move: wind, springs, rolling resistance. */
export function stepPhysics(
  physics: Physics,
  landscape: Landscape,
  eachSubstep?: () => void,
): void {
  refreshTerrainBodies(physics, landscape);
  physics.touches = [];
  physics.blows = [];
  physics.pressed.clear();
  physics.propIndex = undefined;
  const gliders = physics.bodies.filter(glides);
  const { pairs } = physics;
  let ends: Body[] = [];
  let jointCount = 0;
  for (let left = PHYSICS.substeps - 1; left >= 0; left--) {
    eachSubstep?.();
    const joints = busyJoints(physics.joints);
    if (joints.length !== jointCount) [ends, jointCount] = [endsOf(joints), joints.length];
    const movers = physics.bodies.filter(moves);
    if (left > 0 && movers.length === 0 && !gliders.some(glides)) {
      // Nothing can meet anything new, so the last substep is enough.
      physics.substep++;
      continue;
    }
    for (const body of movers) fall(body, physics.gravity);
    dampJoints(joints);
    steerJoints(joints, ends);
    for (const body of movers) matter.Body.update(body, MILLISECONDS);
    for (const body of gliders) if (glides(body)) glide(body);

    matter.Pairs.update(pairs, findCollisions(physics, left === 0), ++physics.substep);
    const pressing: Pair[] = [];
    for (const pair of pairs.list) {
      pair.isSensor = onlyTouches(pair);
      if (!pair.isSensor) pressing.push(pair);
    }
    for (const pair of pairs.collisionStart) {
      noteTouch(physics, pair, Math.max(0, closingSpeed(pair.collision)));
    }
    for (const pair of pressing) wakeIfDisturbed(pair.collision);
    resolve(
      physics.bodies.filter((body) => !isIdle(body)),
      pressing,
      joints.filter(isPivot),
    );
    if (left === 0) closeJoints(joints, ends);
  }
  for (const pair of pairs.list) noteTouch(physics, pair, 0);
  physics.bodies.forEach(noteStillness);
}
