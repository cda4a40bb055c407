/** Pins, hinge limits and ropes, solved by position. matter's constraints have no limits. */
import { cos, sin } from '../../maths/exact.ts';
import { clamp } from '../../maths/number.ts';

import { PHYSICS } from '../tuning.ts';
import { isIdle, moveTo, wake } from './bodies.ts';
import { matter, type Body } from './matter.ts';
import type { Joint } from './state.ts';

/** Radians within which a few terms of the series turn a direction as well as the whole would. */
const SLIGHT = 0.1;

function aim({ angle, tag: { nudge } }: Body): void {
  nudge.cos = cos(angle + nudge.angle);
  nudge.sin = sin(angle + nudge.angle);
}

function twist(body: Body, angle: number): void {
  const { nudge } = body.tag;
  nudge.angle += angle;
  if (Math.abs(angle) > SLIGHT) return aim(body);
  const square = angle * angle;
  const along = 1 - square * (1 / 2 - square * (1 / 24));
  const across = angle * (1 - square * (1 / 6 - square * (1 / 120)));
  const before = nudge.cos;
  nudge.cos = before * along - nudge.sin * across;
  nudge.sin = nudge.sin * along + before * across;
}

function solveLimits({ a, b, limits }: Joint): void {
  const give = a.inverseInertia + b.inverseInertia;
  if (!limits || give === 0) return;
  const bend = b.angle + b.tag.nudge.angle - a.angle - a.tag.nudge.angle;
  const over = (bend - clamp(bend, limits[0], limits[1])) / give;
  if (over === 0) return;
  twist(a, over * a.inverseInertia);
  twist(b, -over * b.inverseInertia);
}

function push(body: Body, armX: number, armY: number, x: number, y: number): void {
  const { nudge } = body.tag;
  nudge.x += x * body.inverseMass;
  nudge.y += y * body.inverseMass;
  twist(body, (armX * y - armY * x) * body.inverseInertia);
}

function solvePin({ a, b, onA, onB, slack }: Joint): void {
  const { cos: cosA, sin: sinA } = a.tag.nudge;
  const { cos: cosB, sin: sinB } = b.tag.nudge;
  const ax = onA.x * cosA - onA.y * sinA;
  const ay = onA.x * sinA + onA.y * cosA;
  const bx = onB.x * cosB - onB.y * sinB;
  const by = onB.x * sinB + onB.y * cosB;
  const gapX = b.position.x + b.tag.nudge.x + bx - a.position.x - a.tag.nudge.x - ax;
  const gapY = b.position.y + b.tag.nudge.y + by - a.position.y - a.tag.nudge.y - ay;
  const give = a.inverseMass + b.inverseMass;
  if (give === 0) return;
  // How far the gap closes for each unit of push: a symmetric 2 by 2 matrix.
  const xx = give + a.inverseInertia * ay * ay + b.inverseInertia * by * by;
  const yy = give + a.inverseInertia * ax * ax + b.inverseInertia * bx * bx;
  const xy = -a.inverseInertia * ax * ay - b.inverseInertia * bx * by;
  let x, y;
  if (slack === undefined) {
    const determinant = xx * yy - xy * xy;
    x = (yy * gapX - xy * gapY) / determinant;
    y = (xx * gapY - xy * gapX) / determinant;
  } else {
    const apart = Math.sqrt(gapX * gapX + gapY * gapY);
    if (apart <= slack) return;
    const along = xx * gapX * gapX + 2 * xy * gapX * gapY + yy * gapY * gapY;
    const share = ((apart - slack) * apart) / along;
    x = gapX * share;
    y = gapY * share;
  }
  push(a, ax, ay, x, y);
  push(b, bx, by, -x, -y);
}

function dampJoint({ a, b, damping }: Joint): void {
  if (!damping) return;
  const spin = b.angle - b.anglePrev - (a.angle - a.anglePrev);
  const lost = (spin * damping) / (a.inverseInertia + b.inverseInertia);
  a.anglePrev -= lost * a.inverseInertia;
  b.anglePrev += lost * b.inverseInertia;
}

/** The joints that have work to do. One end that is awake wakes the other, all along a chain. */
export function busyJoints(joints: readonly Joint[]): Joint[] {
  const busy = joints.filter(({ a, b }) => !isIdle(a) || !isIdle(b));
  const sleepers = busy.filter(({ a, b }) => a.isSleeping || b.isSleeping);
  for (const { a, b } of sleepers) [a, b].forEach(wake);
  return sleepers.length ? busyJoints(joints) : busy;
}

/** A fixed end is always at angle 0, so only those that move need aiming. */
function solve(joints: readonly Joint[], ends: readonly Body[]): void {
  ends.forEach(aim);
  for (let pass = 0; pass < PHYSICS.jointIterations; pass++) {
    for (const joint of joints) {
      solveLimits(joint);
      solvePin(joint);
    }
  }
}

/** The bodies that the joints can move, each once. */
export function endsOf(joints: readonly Joint[]): Body[] {
  const ends = new Set<Body>();
  for (const { a, b } of joints) ends.add(a).add(b);
  return [...ends].filter((body) => !body.isStatic);
}

/** A pin with limits on a fixed point. Contacts must know of it, or a heavy load would sink through. */
export const isPivot = ({ a, limits }: Joint): boolean => a.isStatic && limits !== undefined;

export const dampJoints = (joints: readonly Joint[]): void => joints.forEach(dampJoint);

/** Changes the bodies' speeds so that the joints will hold after their next move. */
export function steerJoints(joints: readonly Joint[], ends: readonly Body[]): void {
  for (const { position, positionPrev, angle, anglePrev, tag } of ends) {
    tag.nudge.x = position.x - positionPrev.x;
    tag.nudge.y = position.y - positionPrev.y;
    tag.nudge.angle = angle - anglePrev;
  }
  solve(joints, ends);
  for (const body of ends) {
    const { nudge } = body.tag;
    body.positionPrev.x = body.position.x - nudge.x;
    body.positionPrev.y = body.position.y - nudge.y;
    body.anglePrev = body.angle - nudge.angle;
    nudge.x = nudge.y = nudge.angle = 0;
  }
}

/** Closes what contacts have pulled apart, and leaves speeds alone. */
export function closeJoints(joints: readonly Joint[], ends: readonly Body[]): void {
  solve(joints, ends);
  for (const body of ends) {
    const { nudge } = body.tag;
    moveTo(body, body.position.x + nudge.x, body.position.y + nudge.y);
    matter.Body.setAngle(body, body.angle + nudge.angle);
    nudge.x = nudge.y = nudge.angle = 0;
  }
}
