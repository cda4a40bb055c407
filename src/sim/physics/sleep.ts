/** An island sleeps once all its bodies have stayed in one place for a while. */
import { PHYSICS } from '../tuning.ts';
import type { Body } from './body.ts';
import type { Joint, Physics } from './state.ts';

const sleepOf = ({ calm }: Body['tag']) =>
  calm.awake > PHYSICS.lateSleep.after ? PHYSICS.lateSleep : PHYSICS.sleep;

/** Counts the ticks for which it has been slow, and for which it has stayed in one place. */
export function watchBody({ state, tag }: Body): void {
  const { x, y, angle, vx, vy, spin } = state;
  const { calm, radius } = tag;
  const isStill = Math.sqrt(vx * vx + vy * vy) + Math.abs(spin) * radius < PHYSICS.stillSpeed;
  tag.still = isStill ? tag.still + 1 : 0;
  const way = Math.abs(x - calm.x) + Math.abs(y - calm.y) + Math.abs(angle - calm.angle) * radius;
  calm.ticks++;
  calm.awake++;
  if (way <= sleepOf(tag).distance && tag.heldBy === undefined) return;
  calm.x = x;
  calm.y = y;
  calm.angle = angle;
  // What a jam squeezes along has no speed, and must not keep its island awake.
  if (!isStill || sleepOf(tag) === PHYSICS.sleep || tag.heldBy !== undefined) calm.ticks = 0;
}

const isCalm = ({ tag }: Body): boolean => tag.calm.ticks > sleepOf(tag).ticks;
const isDriven = (joint: Joint): boolean => joint.kind === 'pin' && !!joint.motor?.speed;

function putToSleep(bodies: readonly Body[]): void {
  for (const body of bodies) {
    const { state, tag } = body;
    body.isSleeping = true;
    tag.sleepsWith = bodies;
    tag.still = PHYSICS.sleep.ticks;
    state.isAwake = false;
    state.vx = state.vy = state.spin = 0;
  }
}

export function sleepIslands(physics: Physics): void {
  for (const { bodies, joints } of physics.islands.splice(0))
    if (bodies.every(isCalm) && !joints.some(isDriven)) putToSleep(bodies);
  for (const body of physics.awake) {
    if (body.state.island < 0 && isCalm(body)) putToSleep([body]);
    body.state.island = -1;
  }
  physics.awake = physics.awake.filter(({ state }) => state.isAwake);
}
