/** An island is bodies that hold or press on each other. It is solved as one, and sleeps as one. */
import { PHYSICS } from '../tuning.ts';
import { keepAwake, outlineSpeedOf } from './bodies.ts';
import type { Body } from './body.ts';
import type { Contact, Joint, Physics } from './state.ts';

export type Island = Readonly<{ bodies: Body[]; joints: Joint[]; contacts: Contact[] }>;

/** `alone` are the awake bodies that are in no island: the fixed ones, and those in free flight. */
export function findIslands(awake: Body[], joints: Joint[], contacts: Contact[]) {
  // For each body's slot, that of another in its island.
  const parents = awake.map((_, slot) => slot);
  const rootOf = (slot: number): number => {
    for (let parent; (parent = parents[slot] ?? slot) !== slot;)
      slot = parents[slot] = parents[parent] ?? parent;
    return slot;
  };
  const join = ({ a, b }: Pick<Contact, 'a' | 'b'>) => {
    if (a.inverseMass && b.inverseMass) parents[rootOf(a.slot)] = rootOf(b.slot);
  };
  for (const { rows } of joints) join(rows);
  for (const contact of contacts) join(contact);

  const found = { islands: [] as Island[], alone: [] as Body[] };
  const byRoot = new Array<Island | undefined>(awake.length);
  const islandOf = ({ a, b }: Pick<Contact, 'a' | 'b'>): Island => {
    const root = rootOf(a.inverseMass ? a.slot : b.slot);
    if (!byRoot[root])
      found.islands.push((byRoot[root] = { bodies: [], joints: [], contacts: [] }));
    return byRoot[root];
  };
  for (const joint of joints) islandOf(joint.rows).joints.push(joint);
  // What is fixed has the last word.
  for (const each of contacts) if (areLoose(each)) islandOf(each).contacts.push(each);
  for (const each of contacts) if (!areLoose(each)) islandOf(each).contacts.push(each);
  awake.forEach((body, slot) => (byRoot[rootOf(slot)]?.bodies ?? found.alone).push(body));
  return found;
}

export const areLoose = ({ a, b }: Contact): boolean => a.inverseMass > 0 && b.inverseMass > 0;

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
  if (way <= sleepOf(tag).distance && tag.sleeps && tag.heldBy === undefined) return;
  calm.x = x;
  calm.y = y;
  calm.angle = angle;
  calm.ticks = 0;
}

const isCalm = ({ tag }: Body): boolean => tag.calm.ticks > sleepOf(tag).ticks;
const isDriven = (joint: Joint): boolean => joint.kind === 'pin' && !!joint.motor?.speed;

function putToSleep(bodies: readonly Body[]): void {
  for (const body of bodies) {
    body.isSleeping = true;
    body.tag.island = bodies;
    body.tag.still = PHYSICS.sleep.ticks;
    body.state.vx = body.state.vy = body.state.spin = 0;
  }
}

export function sleepIslands(physics: Physics, { islands, alone }: ReturnType<typeof findIslands>) {
  for (const { bodies, joints } of islands)
    if (bodies.every(isCalm) && !joints.some(isDriven)) putToSleep(bodies);
  for (const body of alone) if (!body.isStatic && isCalm(body)) putToSleep([body]);
  keepAwake(physics, (body) => (body.isStatic ? outlineSpeedOf(body) > 0 : !body.isSleeping));
}
