/** Pins, hinge limits and ropes, solved by position. matter's constraints have no limits. */
import { clamp } from '../../maths/number.ts';
import { rotate } from '../../maths/point.ts';
import { PHYSICS } from '../tuning.ts';
import { wake } from './bodies.ts';
import { matter, type Body } from './matter.ts';
import type { Joint } from './state.ts';

function solveLimits({ a, b, limits }: Joint): void {
  const give = a.inverseInertia + b.inverseInertia;
  if (!limits || give === 0) return;
  const bend = b.angle + b.tag.nudge.angle - a.angle - a.tag.nudge.angle;
  const over = (bend - clamp(bend, limits[0], limits[1])) / give;
  a.tag.nudge.angle += over * a.inverseInertia;
  b.tag.nudge.angle -= over * b.inverseInertia;
}

function push(body: Body, armX: number, armY: number, x: number, y: number): void {
  const { nudge } = body.tag;
  nudge.x += x * body.inverseMass;
  nudge.y += y * body.inverseMass;
  nudge.angle += (armX * y - armY * x) * body.inverseInertia;
}

function solvePin({ a, b, onA, onB, slack }: Joint): void {
  const { x: ax, y: ay } = rotate(onA, a.angle + a.tag.nudge.angle);
  const { x: bx, y: by } = rotate(onB, b.angle + b.tag.nudge.angle);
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

function applyNudge(body: Body, changesSpeed: boolean): void {
  const { nudge } = body.tag;
  const { x, y, angle } = nudge;
  if (x === 0 && y === 0 && angle === 0) return;
  matter.Body.setPosition(body, { x: body.position.x + x, y: body.position.y + y });
  matter.Body.setAngle(body, body.angle + angle);
  if (changesSpeed) {
    body.positionPrev.x -= x;
    body.positionPrev.y -= y;
    body.anglePrev -= angle;
  }
  nudge.x = nudge.y = nudge.angle = 0;
}

export function dampJoint({ a, b, damping }: Joint): void {
  if (!damping) return;
  const spin = b.angle - b.anglePrev - (a.angle - a.anglePrev);
  const lost = (spin * damping) / (a.inverseInertia + b.inverseInertia);
  a.anglePrev -= lost * a.inverseInertia;
  b.anglePrev += lost * b.inverseInertia;
}

const isIdle = (body: Body): boolean => body.isStatic || body.isSleeping;

/** A joint whose two ends are asleep rests too; one end that is awake wakes the other. */
export function busyJoints(joints: readonly Joint[]): Joint[] {
  const busy = joints.filter(({ a, b }) => !isIdle(a) || !isIdle(b));
  for (const { a, b } of busy) for (const end of [a, b]) if (end.isSleeping) wake(end);
  return busy;
}

export function solveJoints(joints: readonly Joint[], changesSpeed: boolean): void {
  for (let pass = 0; pass < PHYSICS.jointIterations; pass++) {
    for (const joint of joints) {
      solveLimits(joint);
      solvePin(joint);
    }
  }
  for (const { a, b } of joints) {
    applyNudge(a, changesSpeed);
    applyNudge(b, changesSpeed);
  }
}
