/** One tick of physics. */
import type { Landscape } from '../terrain/landscape.ts';
import { PHYSICS } from '../tuning.ts';
import { outlineSpeedOf, renewRange } from './bodies.ts';
import type { BodyState } from './body.ts';
import { applyWater } from './buoyancy.ts';
import { findContacts } from './contacts.ts';
import { catchUp } from './glue.ts';
import { linkGlued, linkJoint, unlinkGlued } from './islands.ts';
import { countCrowding, findPairs, forgetFarTerrain } from './pairs.ts';
import { applyRegions } from './regions.ts';
import { syncShape } from './shapes.ts';
import { sleepIslands, watchBody } from './sleep.ts';
import { aimJoint } from './solve-joint.ts';
import { accelerate, move, prepare, solveIsland } from './solver.ts';
import { SUBSTEP, type Physics } from './state.ts';
import { forgetTouches, reportTouches } from './touches.ts';

/** Ticks between looks for terrain that no longer needs a body. */
const TIDYING = 120;

/** A joint's bodies sleep as one island, so both are awake or neither is. */
function findJoints(physics: Physics): void {
  for (const glued of physics.glued) {
    if (glued.linkedAt === physics.tick || !glued.parts[0]?.state.isAwake) continue;
    glued.linkedAt = physics.tick;
    catchUp(glued);
    linkGlued(physics, glued);
  }
  for (const joint of physics.joints) {
    const { a, b, rows } = joint;
    if (rows.linkedAt === physics.tick || !(a.state.isAwake || b.state.isAwake)) continue;
    // Between two parts of one whole it has nothing to do.
    if (rows.a === rows.b) continue;
    rows.linkedAt = physics.tick;
    aimJoint(joint);
    linkJoint(physics, joint);
  }
}

/** `moving` holds the states of the bodies that have been prepared, and gains any that wake. */
function substep(physics: Physics, landscape: Landscape, moving: BodyState[]): void {
  const { awake, gravity } = physics;
  const isFirst = physics.substep++ % PHYSICS.substeps === 0;
  for (const state of moving) {
    state.travelSoon = state.travel + outlineSpeedOf(state) * SUBSTEP;
    if (state.travelSoon > state.rangeEnds) renewRange(physics, state.body);
  }
  if (physics.arePairsStale) findPairs(physics, landscape);
  // What a contact wakes has joints and contacts of its own.
  for (let isWhole = isFirst, known = -1; known < awake.length; isWhole = true) {
    known = awake.length;
    if (isWhole) findJoints(physics);
    findContacts(physics, isWhole);
  }
  for (const body of awake.slice(moving.length)) moving.push(prepare(body, gravity));
  for (const island of physics.islands) if (island.bodies.length > 0) solveIsland(island);
  for (const state of moving) {
    if (state.island >= 0) continue;
    accelerate(state);
    move(state);
  }
}

export function stepPhysics(physics: Physics, landscape: Landscape): void {
  forgetTouches(physics);
  if (++physics.tick % TIDYING === 0) forgetFarTerrain(physics);
  if (physics.awake.length === 0 && !physics.arePairsStale) return;
  countCrowding(physics);
  applyRegions(physics, landscape);
  applyWater(physics, landscape);
  const moving = physics.awake.map((body) => prepare(body, physics.gravity));
  for (let count = 0; count < PHYSICS.substeps; count++) substep(physics, landscape, moving);
  for (const body of physics.awake) {
    syncShape(body);
    watchBody(body);
    body.state.gainX = body.state.gainY = body.state.gainSpin = 0;
  }
  reportTouches(physics);
  unlinkGlued(physics);
  sleepIslands(physics, moving);
}
