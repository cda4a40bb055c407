/** Making, moving and removing bodies. Speeds are in px/s and rad/s, whatever matter uses inside. */
import { boxAround, cornersOf, grow, overlap, type Box } from '../../maths/box.ts';
import { add, distance, ORIGIN, rotate, subtract, type Point } from '../../maths/point.ts';
import type { Polygon } from '../../maths/polygon.ts';
import { PHYSICS } from '../tuning.ts';
import { blankTag, leanBody, leanCompound, roundOff, vector } from './lean.ts';
import { matter, type Body, type Tag } from './matter.ts';
import { SUBSTEP, type Physics } from './state.ts';

/** In the world. A polygon is convex and clockwise; a circle is truly round. */
export type Shape =
  { readonly corners: Polygon } | { readonly centre: Point; readonly radius: number };

export interface BodyPlan
  extends
    Pick<Tag, 'kind' | 'id' | 'material'>,
    Partial<Pick<Tag, 'gravity' | 'heavy' | 'sleeps'>> {
  readonly shapes: readonly Shape[];
  /** A whole figure is 16.5. A body with no mass is fixed. */
  readonly mass?: number;
  /** Sliding force as a share of the pressing force. */
  readonly friction?: number;
  readonly bounce?: number;
  /** The share of its speed and spin that the air takes in a tick. */
  readonly drag?: number;
  /** How much harder it is to spin than its shape would make it. */
  readonly inertia?: number;
}

function partOf(physics: Physics, tag: Tag, shape: Shape): Body {
  const id = ++physics.lastBodyId;
  if ('corners' in shape) {
    // About the first corner, since a far-off shape's centre would drown in rounding.
    const origin = shape.corners[0] ?? ORIGIN;
    const corners = shape.corners.map((corner) => subtract(corner, origin));
    return leanBody(id, tag, corners, add(origin, matter.Vertices.centre(corners)));
  }
  const { centre, radius } = shape;
  const part = leanBody(id, tag, cornersOf(grow(boxAround([ORIGIN]), radius)), centre);
  part.circleRadius = radius;
  return part;
}

/** The mean square distance of a part's matter from a point. */
function spreadOf(part: Body, about: Point): number {
  const local = part.vertices.map(({ x, y }) => subtract({ x, y }, positionOf(part)));
  const radius = part.circleRadius;
  const apart = distance(positionOf(part), about);
  return (radius ? (radius * radius) / 2 : matter.Vertices.inertia(local, 1)) + apart * apart;
}

const tagFor = (plan: BodyPlan): Tag =>
  Object.assign(blankTag(), {
    kind: plan.kind,
    id: plan.id,
    material: plan.material,
    gravity: plan.gravity ?? 1,
    heavy: plan.heavy ?? false,
    sleeps: plan.sleeps ?? plan.kind === 'prop',
    still: PHYSICS.restTicks,
  });

/** The body begins at angle 0, with its `position` at its centre of mass. */
export function addBody(physics: Physics, plan: BodyPlan): Body {
  const tag = tagFor(plan);
  const parts = plan.shapes.map((shape) => partOf(physics, tag, shape));
  const [only] = parts;
  const body = only && parts.length === 1 ? only : leanCompound(++physics.lastBodyId, tag, parts);
  if (plan.mass !== undefined) {
    const spread = parts.reduce(
      (sum, part) => sum + part.area * spreadOf(part, positionOf(body)),
      0,
    );
    body.isStatic = false;
    matter.Body.setMass(body, plan.mass);
    matter.Body.setInertia(body, ((plan.inertia ?? 1) * plan.mass * spread) / body.area);
  }
  body.friction = plan.friction ?? 0.6;
  body.restitution = plan.bounce ?? 0;
  body.frictionAir = plan.drag ?? 0;
  body.deltaTime = SUBSTEP * 1000;
  const reaches = body.vertices.map(({ x, y }) => distance({ x, y }, positionOf(body)));
  tag.radius = body.circleRadius || Math.max(...reaches);
  parts.forEach(roundOff);
  physics.bodies.push(body);
  return body;
}

export const boxOf = ({ bounds: { min, max } }: Body): Box => ({
  left: min.x,
  top: min.y,
  right: max.x,
  bottom: max.y,
});

export function wake(body: Body): void {
  // matter goes on counting a sleeper's contacts, and would share its first push among them all.
  if (body.isSleeping) body.totalContacts = 0;
  body.isSleeping = false;
  body.tag.still = Math.min(body.tag.still, PHYSICS.restTicks);
}

/** Whatever was lying on a body must notice that it has gone. */
function wakeAround(physics: Physics, body: Body): void {
  const box = grow(boxOf(body), 2);
  for (const other of physics.bodies)
    if (other.isSleeping && overlap(box, boxOf(other))) wake(other);
}

/** Their joints go with them. */
export function removeBodies(physics: Physics, bodies: readonly Body[]): void {
  physics.bodies = physics.bodies.filter((body) => !bodies.includes(body));
  physics.joints = physics.joints.filter(({ a, b }) => !bodies.includes(a) && !bodies.includes(b));
  for (const body of bodies) if (body.tag.kind !== 'terrain') wakeAround(physics, body);
}

/** Moves a body and leaves its speed alone. */
export function moveTo(body: Body, x: number, y: number): void {
  matter.Body.setPosition(body, vector(x, y));
}

/** Puts a body somewhere else, with the speed that it had. */
export function placeBody(physics: Physics, body: Body, position: Point, angle: number): void {
  wakeAround(physics, body);
  moveTo(body, position.x, position.y);
  matter.Body.setAngle(body, angle);
  wake(body);
}

export const velocityOf = ({ position, positionPrev }: Body): Point => ({
  x: (position.x - positionPrev.x) / SUBSTEP,
  y: (position.y - positionPrev.y) / SUBSTEP,
});

export const spinOf = (body: Body): number => (body.angle - body.anglePrev) / SUBSTEP;

export function setVelocity(body: Body, velocity: Point, spin = spinOf(body)): void {
  body.positionPrev.x = body.position.x - velocity.x * SUBSTEP;
  body.positionPrev.y = body.position.y - velocity.y * SUBSTEP;
  body.anglePrev = body.angle - spin * SUBSTEP;
  matter.Body.updateVelocities(body);
  wake(body);
}

export function sleep(body: Body): void {
  setVelocity(body, { x: 0, y: 0 }, 0);
  body.isSleeping = true;
}

/** As an ordinary point. Code that is handed both kinds is slow for both: see `lean.ts`. */
export const positionOf = ({ position: { x, y } }: Body): Point => ({ x, y });

export const toLocal = (body: Body, point: Point): Point =>
  rotate(subtract(point, positionOf(body)), -body.angle);

export const toWorld = (body: Body, point: Point): Point =>
  add(positionOf(body), rotate(point, body.angle));

export const isIdle = (body: Body): boolean => body.isStatic || body.isSleeping;

export const isAtRest = (body: Body): boolean => body.tag.still >= PHYSICS.restTicks;

/** A compound body's first part is only the hull of the others. */
export const piecesOf = (body: Body): Body[] =>
  body.parts.length > 1 ? body.parts.slice(1) : body.parts;

const ROUND = Array.from({ length: 24 }, (_, index) =>
  rotate({ x: 0, y: -1 }, (index * Math.PI) / 12),
);

export function outlineOf({ circleRadius, position, vertices }: Body): Polygon {
  if (!circleRadius) return vertices.map(({ x, y }) => ({ x, y }));
  return ROUND.map(({ x, y }) => ({
    x: position.x + x * circleRadius,
    y: position.y + y * circleRadius,
  }));
}
