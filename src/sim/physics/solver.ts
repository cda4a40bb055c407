/**
 * One substep, for contacts and joints together. They are stiff springs that begin with the impulses
 * of the last substep. After the bodies have moved, a second solve takes away the speed that only
 * served to mend errors. Each island gets as many passes as it needs, within a budget.
 */
import { clamp } from '../../maths/number.ts';
import { PHYSICS, TICK } from '../tuning.ts';
import type { Body } from './body.ts';
import { findIslands, islandOf } from './islands.ts';
import { beginContact, bounceApart, relaxContact, solveContact } from './solve-contact.ts';
import { aimJoint, beginJoint, solveJoint } from './solve-joint.ts';
import { SUBSTEP, type Contact, type Joint, type JointRows, type Physics } from './state.ts';

/** An island's passes: the fewest and most that it may be held to, and its links times its passes. */
const PASSES = { least: 3, most: 48, budget: 800 };
/** px/s of error at which an island is solved: at rest, and as a share of its greatest speed. */
const TOLERANCE = { still: 0.5, moving: 0.1 };
/** How often a knock may be handed on within a substep. */
const BOUNCES = 12;

const newIsland = () => ({ error: 0.5, tolerance: 0.5, lightest: 0.5, heaviest: 0.5, links: 0 });
type Island = ReturnType<typeof newIsland>;
/** Written afresh in each substep. */
const islands: Island[] = [];
const islandAt = (index: number): Island => (islands[index] ??= newIsland());

/** A light body between heavy ones hands on little in each pass, so its errors must count for more. */
function sizeUp(
  awake: readonly Body[],
  joints: readonly JointRows[],
  contacts: readonly Contact[],
) {
  for (let slot = 0; slot < awake.length; slot++) {
    const island = islandAt(slot);
    island.tolerance = island.lightest = island.links = 0;
    island.heaviest = Infinity;
  }
  for (const { state } of awake) {
    const island = islandAt(islandOf(state.slot));
    island.tolerance = Math.max(island.tolerance, Math.abs(state.vx) + Math.abs(state.vy));
    island.lightest = Math.max(island.lightest, state.inverseMass);
    island.heaviest = Math.min(island.heaviest, state.inverseMass);
  }
  for (const { island } of joints) islandAt(island).links++;
  for (const { island } of contacts) islandAt(island).links++;
  for (let slot = 0; slot < awake.length; slot++) {
    const island = islandAt(slot);
    const evenness = island.heaviest / island.lightest;
    island.tolerance = TOLERANCE.still + TOLERANCE.moving * evenness * island.tolerance;
  }
}

function solve(allJoints: readonly JointRows[], allContacts: readonly Contact[], mends: boolean) {
  let [joints, contacts] = [allJoints, allContacts];
  for (let passes = 1; joints.length + contacts.length > 0; passes++) {
    for (const { island } of joints) islandAt(island).error = 0;
    for (const { island } of contacts) islandAt(island).error = 0;
    for (const joint of joints) {
      const island = islandAt(joint.island);
      island.error = Math.max(island.error, solveJoint(joint, mends));
    }
    for (const contact of contacts) {
      const island = islandAt(contact.island);
      island.error = Math.max(island.error, solveContact(contact));
    }
    const goesOn = (link: JointRows | Contact) => {
      const { error, tolerance, links } = islandAt(link.island);
      return error > tolerance && passes < clamp(PASSES.budget / links, PASSES.least, PASSES.most);
    };
    joints = joints.filter(goesOn);
    contacts = contacts.filter(goesOn);
  }
}

function accelerate({ state, tag, frictionAir }: Body, gravity: number): void {
  if (state.inverseMass === 0) return;
  const kept = 1 - (frictionAir * SUBSTEP) / TICK;
  const fall = tag.heldBy === undefined ? gravity * tag.gravity : 0;
  state.vx = (state.vx + state.forceX * state.inverseMass * SUBSTEP) * kept;
  state.vy = (state.vy + (state.forceY * state.inverseMass + fall) * SUBSTEP) * kept;
  state.spin =
    (state.spin + state.torque * state.inverseInertia * SUBSTEP) * (kept - tag.spinDrag * SUBSTEP);
}

function move({ state, tag }: Body): void {
  let speed = Math.sqrt(state.vx * state.vx + state.vy * state.vy);
  if (speed > PHYSICS.topSpeed) {
    state.vx *= PHYSICS.topSpeed / speed;
    state.vy *= PHYSICS.topSpeed / speed;
    speed = PHYSICS.topSpeed;
  }
  // A ball has no corners to catch, and must be free to roll as fast as it goes.
  const most = Math.min(PHYSICS.topSpeed / tag.radius, state.reach ? PHYSICS.topSpin : Infinity);
  state.spin = clamp(state.spin, -most, most);
  state.x += state.vx * SUBSTEP;
  state.y += state.vy * SUBSTEP;
  state.angle += state.spin * SUBSTEP;
  state.travel += (speed + Math.abs(state.spin) * state.reach) * SUBSTEP;
}

/** Every loose body of these joints and contacts is awake. */
export function solveSubstep(
  physics: Physics,
  joints: readonly Joint[],
  solid: readonly Contact[],
) {
  const { awake, gravity } = physics;
  const rows = joints.map((joint) => joint.rows);
  // What is fixed has the last word.
  const contacts: Contact[] = [];
  for (const contact of solid)
    if (contact.a.inverseMass && contact.b.inverseMass) contacts.push(contact);
  const bouncy = contacts.filter(({ bounce }) => bounce > 0);
  for (const contact of solid)
    if (!contact.a.inverseMass || !contact.b.inverseMass) contacts.push(contact);
  for (let turn = 0, isOver = false; turn < BOUNCES && !isOver; turn++) {
    isOver = true;
    for (const contact of bouncy) if (bounceApart(contact)) isOver = false;
  }

  findIslands(awake.length, rows, contacts);
  sizeUp(awake, rows, contacts);
  for (const body of awake) accelerate(body, gravity);
  for (const joint of joints) beginJoint(joint);
  for (const contact of contacts) beginContact(contact);
  solve(rows, contacts, true);
  for (const body of awake) move(body);
  for (const joint of joints) aimJoint(joint);
  for (const contact of contacts) relaxContact(contact);
  solve(rows, contacts, false);
  for (const joint of rows) {
    joint.givenX += joint.pushX;
    joint.givenY += joint.pushY;
    joint.givenTwist += joint.limitTwist + joint.motorTwist;
  }
}
