/**
 * One substep, for contacts and joints together. They are stiff springs that begin with the impulses
 * of the last substep. After the bodies have moved, a second solve takes away the speed that only
 * served to mend errors. Each island gets as many passes as it needs, within a budget.
 */
import { clamp } from '../../maths/number.ts';
import { PHYSICS, TICK } from '../tuning.ts';
import type { Body, BodyState, Glued } from './body.ts';
import { follow, gather, scatter } from './glue.ts';
import { isCarried } from './linkage.ts';
import {
  beginContact,
  bounceApart,
  noteArrival,
  relaxContact,
  solveContact,
} from './solve-contact.ts';
import { aimJoint, beginJoint, dragJoint, solveJoint } from './solve-joint.ts';
import { SUBSTEP, type Island, type Pass } from './state.ts';
import { noteTouch } from './touches.ts';
import { solveTruss } from './truss.ts';

/** An island's passes: the fewest and most that it may be held to, and its links times its passes. */
const PASSES = { least: 3, most: 48, budget: 800, steadying: 12 };
/** px/s of error at which an island is solved: at rest, and as a share of its greatest speed. */
const TOLERANCE = { still: 0.5, moving: 0.1 };
/** How often a knock may be handed on within a substep. */
const BOUNCES = 12;

/** A light body between heavy ones hands on little in each pass, so its errors must count for more. */
function toleranceOf({ bodies }: Island): number {
  let fastest = 0;
  let lightest = 0;
  let heaviest = Infinity;
  for (const { vx, vy, inverseMass } of bodies) {
    fastest = Math.max(fastest, Math.abs(vx) + Math.abs(vy));
    if (inverseMass > lightest) lightest = inverseMass;
    if (inverseMass < heaviest) heaviest = inverseMass;
  }
  return TOLERANCE.still + (TOLERANCE.moving * fastest * heaviest) / lightest;
}

const pass: Pass = { error: Infinity };

function solve({ joints, contacts }: Island, tolerance: number, least: number, mends: boolean) {
  const most = clamp(PASSES.budget / (joints.length + contacts.length), PASSES.least, PASSES.most);
  pass.error = Infinity;
  for (let done = 0; done < most && (done < least || pass.error > tolerance); done++) {
    pass.error = 0;
    for (const { rows } of joints) {
      solveJoint(rows, mends, pass);
      if (rows.truss) pass.error = Math.max(pass.error, solveTruss(rows.truss, mends));
    }
    for (const contact of contacts) solveContact(contact, pass);
  }
}

/** Once in a tick, so that the substeps have no more to read than the body's state. */
export function prepare(body: Body, gravity: number): BodyState {
  const { state, tag, frictionAir } = body;
  if (!isCarried(body)) state.gainY += gravity * tag.gravity * SUBSTEP;
  state.kept = 1 - (frictionAir * SUBSTEP) / TICK;
  state.spinKept = state.kept - tag.spinDrag * SUBSTEP;
  // A ball has no corners to catch, and must be free to roll as fast as it goes.
  state.topSpin = Math.min(PHYSICS.topSpeed / tag.radius, state.reach ? PHYSICS.topSpin : Infinity);
  return state;
}

export function accelerate(state: BodyState): void {
  state.vx = (state.vx + state.gainX) * state.kept;
  state.vy = (state.vy + state.gainY) * state.kept;
  state.spin = (state.spin + state.gainSpin) * state.spinKept;
}

/** Each part has its own weight and drag. */
function accelerateGlued(glued: Glued): void {
  scatter(glued);
  for (const { state } of glued.parts) accelerate(state);
  gather(glued);
}

export function move(state: BodyState): void {
  const speed = Math.sqrt(state.vx * state.vx + state.vy * state.vy);
  if (speed > PHYSICS.topSpeed) {
    state.vx *= PHYSICS.topSpeed / speed;
    state.vy *= PHYSICS.topSpeed / speed;
  }
  if (Math.abs(state.spin) > state.topSpin) state.spin = Math.sign(state.spin) * state.topSpin;
  state.x += state.vx * SUBSTEP;
  state.y += state.vy * SUBSTEP;
  state.angle += state.spin * SUBSTEP;
  state.travel += (speed + Math.abs(state.spin) * state.reach) * SUBSTEP;
}

export function solveIsland(island: Island): void {
  const { bodies, joints, contacts, loose } = island;
  for (const contact of contacts) noteArrival(contact);
  for (let turn = 0, isOver = false; turn < BOUNCES && !isOver; turn++) {
    isOver = true;
    for (let at = 0, each; at < loose && (each = contacts[at]); at++)
      if (each.bounce && bounceApart(each)) isOver = false;
  }
  const tolerance = toleranceOf(island);
  for (const body of bodies) {
    if (body.glued) accelerateGlued(body.glued);
    else accelerate(body);
  }
  for (const joint of joints) dragJoint(joint);
  for (const { rows } of joints) beginJoint(rows);
  for (const contact of contacts) beginContact(contact);
  // A tall stack's slow sway leaves no error to see in any one pass, and grows unless it gets enough.
  const storeys = Math.min(bodies.length, loose, PASSES.steadying);
  solve(island, tolerance, storeys, true);
  for (const body of bodies) {
    move(body);
    if (body.glued) follow(body.glued);
  }
  for (const joint of joints) aimJoint(joint);
  for (const contact of contacts) relaxContact(contact);
  solve(island, tolerance, 1, false);
  for (const { glued } of bodies) if (glued) scatter(glued);
  for (const contact of contacts) noteTouch(contact);
}
