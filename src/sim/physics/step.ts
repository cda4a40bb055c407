/** One tick of physics. */
import type { Landscape } from '../terrain/landscape.ts';
import { PHYSICS } from '../tuning.ts';
import { outlineSpeedOf, renewRange, wake } from './bodies.ts';
import { findContacts } from './contacts.ts';
import { findIslands, sleepIslands, watchBody } from './islands.ts';
import { areDeep, findPairs, forgetFarTerrain, MOST_CROWDING } from './pairs.ts';
import { applyRegions } from './regions.ts';
import { syncShape } from './shapes.ts';
import { noteArrival } from './solve-contact.ts';
import { aimJoint } from './solve-joint.ts';
import { accelerate, move, solveIsland } from './solver.ts';
import { SUBSTEP, type Contact, type Physics } from './state.ts';
import { noteTouch, reportTouches } from './touches.ts';

/** Ticks between looks for terrain that no longer needs a body. */
const TIDYING = 120;

const isAwake = ({ inverseMass, slot }: Contact['a']): boolean => inverseMass > 0 && slot >= 0;
const isBusy = ({ a, b }: Pick<Contact, 'a' | 'b'>): boolean => isAwake(a) || isAwake(b);

/** A joint's bodies sleep as one island, so only a fixed end that is being moved can wake the other. */
function wakeTowed(physics: Physics): void {
  for (const joint of physics.joints) {
    const { a, b, rows } = joint;
    if (a.isSleeping && outlineSpeedOf(b) > PHYSICS.stillSpeed) wake(physics, a);
    if (b.isSleeping && outlineSpeedOf(a) > PHYSICS.stillSpeed) wake(physics, b);
    if (!isBusy(rows)) continue;
    rows.givenX = rows.givenY = 0;
    aimJoint(joint);
  }
}

/** Counts again, and lets a body that has got clear look for the neighbours that it turned away. */
function countCrowding(physics: Physics): void {
  const crowded = physics.awake.filter(({ tag }) => tag.crowding > 0);
  if (crowded.length === 0) return;
  const were = crowded.filter(({ tag }) => tag.crowding >= MOST_CROWDING);
  for (const { tag } of physics.bodies) tag.crowding = 0;
  for (const { collision } of physics.pairs.list) {
    const { bodyA, bodyB } = collision;
    if (areDeep(bodyA, bodyB)) for (const { tag } of [bodyA, bodyB]) tag.crowding++;
  }
  for (const body of were) if (body.tag.crowding < MOST_CROWDING) renewRange(physics, body);
}

function substep(physics: Physics, landscape: Landscape, isFirst: boolean, touched: Contact[]) {
  physics.substep++;
  for (const body of physics.awake) {
    const { state } = body;
    state.travelSoon = state.travel + outlineSpeedOf(body) * SUBSTEP;
    if (state.travelSoon > state.rangeEnds) renewRange(physics, body);
  }
  if (physics.arePairsStale) findPairs(physics, landscape);
  const contacts = findContacts(physics, isFirst);
  for (const contact of contacts) noteArrival(contact);
  const joints = physics.joints.filter(({ rows }) => isBusy(rows));
  const solid = contacts.filter((contact) => contact.isSolid && isBusy(contact));
  const found = findIslands(physics.awake, joints, solid);
  for (const body of found.alone) {
    accelerate(body, physics.gravity);
    move(body);
  }
  for (const island of found.islands) solveIsland(island, physics.gravity);
  for (const contact of contacts) noteTouch(contact, physics.tick, touched);
  return found;
}

export function stepPhysics(physics: Physics, landscape: Landscape): void {
  physics.touches = [];
  physics.blows = [];
  if (++physics.tick % TIDYING === 0) forgetFarTerrain(physics);
  if (physics.awake.length === 0 && !physics.arePairsStale) return;
  wakeTowed(physics);
  countCrowding(physics);
  applyRegions(physics, landscape);
  const touched: Contact[] = [];
  let islands = substep(physics, landscape, true, touched);
  for (let count = 1; count < PHYSICS.substeps; count++)
    islands = substep(physics, landscape, false, touched);
  for (const body of physics.awake) {
    syncShape(body);
    watchBody(body);
    body.state.forceX = body.state.forceY = body.state.torque = 0;
  }
  reportTouches(physics, touched);
  sleepIslands(physics, islands);
}
