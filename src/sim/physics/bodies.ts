/** Making, moving and removing bodies. Speeds are in px/s and rad/s. */
import { grow, overlap, type Box } from '../../maths/box.ts';
import { add, cross, distance, rotate, subtract, type Point } from '../../maths/point.ts';
import { PHYSICS, TICK } from '../tuning.ts';
import { newGroup, newBodyState, newTag } from './body.ts';
import type { Body, BodyState, Tag, Traits } from './body.ts';
import { matter } from './matter.ts';
import { boxOf, matterBodyOf, spreadOf, syncShape, type Shape } from './shapes.ts';
import { SUBSTEP, type Physics } from './state.ts';

/** What a body is made of. */
export interface Stuff extends Partial<Traits> {
  /** A whole figure is 16.5. A body with no mass is fixed. */
  readonly mass?: number;
  /** How much harder it is to spin than its shape would make it. At `Infinity` it never turns. */
  readonly inertia?: number;
  /** Sliding force as a share of the pressing force. The lesser of two counts. */
  readonly friction?: number;
  /** The share of its speed that it keeps in a bounce. The greater of two counts. */
  readonly bounce?: number;
  /** The share of its speed and spin that the air takes in a tick. */
  readonly drag?: number;
}

export interface BodyPlan extends Stuff, Pick<Tag, 'kind' | 'id'> {
  /** In the world. */
  readonly shapes: readonly Shape[];
}

/** px by which a body's range reaches past it, and the seconds of its travel that are added to that. */
const RANGE = { margin: 6, seconds: 2 * TICK };

/** px/s: no less than that of any point of its outline. */
export const outlineSpeedOf = ({ vx, vy, spin, reach }: BodyState): number =>
  Math.sqrt(vx * vx + vy * vy) + Math.abs(spin) * reach;

export function renewRange(physics: Physics, body: Body): void {
  syncShape(body);
  const { bounds, state, tag } = body;
  const margin = RANGE.margin + outlineSpeedOf(state) * RANGE.seconds;
  const { range, group } = tag;
  range.left = bounds.min.x - margin;
  range.top = bounds.min.y - margin;
  range.right = bounds.max.x + margin;
  range.bottom = bounds.max.y + margin;
  range.isNew = group.range.isNew = physics.arePairsStale = true;
  state.rangeEnds = state.travel + margin - 1;
}

/** A body that is in no list. It begins at angle 0, with its `position` at its centre of mass. */
export function createBody(physics: Physics, plan: BodyPlan, group = newGroup(plan.id)): Body {
  const { shapes, mass, inertia = 1, friction = 0.6, bounce = 0, drag = 0, ...traits } = plan;
  const body = matterBodyOf(shapes, () => ++physics.lastBodyId) as Body;
  const state = newBodyState(body);
  const tag = Object.assign(newTag(plan.kind, group), traits);
  for (const part of body.parts) Object.assign(part, { tag, state });
  if (mass === undefined) matter.Body.setStatic(body, true);
  else {
    matter.Body.setMass(body, mass);
    matter.Body.setInertia(body, inertia * mass * spreadOf(body));
  }
  matter.Body.set(body, { friction, restitution: bounce, frictionAir: drag });
  state.inverseMass = body.inverseMass;
  state.inverseInertia = body.inverseInertia;
  tag.radius =
    body.circleRadius || Math.max(...body.vertices.map((each) => distance(each, body.position)));
  state.reach = body.circleRadius ? 0 : tag.radius;
  tag.still = PHYSICS.restTicks;
  renewRange(physics, body);
  return body;
}

export function addBody(physics: Physics, plan: BodyPlan): Body {
  let group = physics.groupsById.get(plan.id);
  if (!group) {
    physics.groupsById.set(plan.id, (group = newGroup(plan.id)));
    physics.groups.push(group);
  }
  const body = createBody(physics, plan, group);
  group.bodies.push(body);
  physics.bodies.push(body);
  if (body.isStatic) wakeWithin(physics, boxOf(body));
  else wake(physics, body);
  return body;
}

/** Wakes it with all that it fell asleep with. */
export function wake(physics: Physics, body: Body): void {
  if (body.state.isAwake || body.isStatic) return;
  for (const each of body.tag.sleepsWith ?? [body]) {
    each.isSleeping = false;
    each.tag.sleepsWith = undefined;
    each.tag.calm.ticks = each.tag.calm.awake = 0;
    each.tag.still = Math.min(each.tag.still, PHYSICS.restTicks);
    each.state.isAwake = true;
    physics.awake.push(each);
  }
}

/** Whatever lies there must notice a change. */
export function wakeWithin(physics: Physics, box: Box, among = physics.bodies): void {
  const around = grow(box, 2);
  for (const body of among)
    if (body.isSleeping && overlap(around, body.tag.range)) wake(physics, body);
}

/** Their joints go with them. */
export function removeBodies(physics: Physics, bodies: readonly Body[]): void {
  const stays = (body: Body) => !bodies.includes(body);
  const sleepers = physics.bodies.filter(({ isSleeping }) => isSleeping);
  for (const body of bodies) {
    const { group, range } = body.tag;
    wake(physics, body);
    wakeWithin(physics, boxOf(body), sleepers);
    // Which parts it from all its pairs.
    range.left = Infinity;
    body.state.isAwake = false;
    group.bodies = group.bodies.filter(stays);
    if (group.bodies.length === 0) physics.groupsById.delete(group.id);
  }
  physics.awake = physics.awake.filter(stays);
  physics.bodies = physics.bodies.filter(stays);
  physics.groups = physics.groups.filter((group) => group.bodies.length > 0);
  physics.joints = physics.joints.filter(({ a, b }) => stays(a) && stays(b));
  physics.arePairsStale = true;
}

/** Puts a loose body somewhere else, with the speed that it had. */
export function placeBody(physics: Physics, body: Body, { x, y }: Point, angle: number): void {
  const { state } = body;
  state.travel += distance(state, { x, y }) + Math.abs(angle - state.angle) * state.reach;
  Object.assign(state, { x, y, angle });
  syncShape(body);
  wake(physics, body);
}

export const positionOf = ({ position: { x, y } }: Body): Point => ({ x, y });

export const velocityOf = ({ state }: Body): Point => ({ x: state.vx, y: state.vy });

export const spinOf = ({ state }: Body): number => state.spin;

/** Of the point of the body that is at a place in the world. */
export const velocityAt = ({ state: { x, y, vx, vy, spin } }: Body, at: Point): Point => ({
  x: vx - spin * (at.y - y),
  y: vy + spin * (at.x - x),
});

export function setVelocity(physics: Physics, body: Body, velocity: Point, spin = spinOf(body)) {
  const { state } = body;
  state.vx = velocity.x;
  state.vy = velocity.y;
  state.spin = spin;
  wake(physics, body);
}

export function applyImpulse(physics: Physics, body: Body, impulse: Point, at = positionOf(body)) {
  const { state } = body;
  state.vx += impulse.x * state.inverseMass;
  state.vy += impulse.y * state.inverseMass;
  state.spin += cross(subtract(at, state), impulse) * state.inverseInertia;
  wake(physics, body);
}

/** All through the coming tick. A sleeper feels nothing. */
export function applyForce({ state }: Body, force: Point, torque = 0): void {
  if (!state.isAwake) return;
  state.gainX += force.x * state.inverseMass * SUBSTEP;
  state.gainY += force.y * state.inverseMass * SUBSTEP;
  state.gainSpin += torque * state.inverseInertia * SUBSTEP;
}

export const toLocal = (body: Body, point: Point): Point =>
  rotate(subtract(point, positionOf(body)), -body.angle);

export const toWorld = (body: Body, point: Point): Point =>
  add(positionOf(body), rotate(point, body.angle));

export const isIdle = (body: Body): boolean => !body.state.isAwake;

export const isAtRest = ({ tag }: Body): boolean =>
  tag.deck || tag.isAfloat || tag.still >= PHYSICS.restTicks;
