/**
 * matter's records, laid out again for speed. V8 writes a number in place only to a field that has
 * never held anything else, in any object of the same keys; otherwise each write allocates. And code
 * that has met two layouts stays slow for both. `{ x, y }` is everybody's, so these have keys of
 * their own, from their first moment: a body is put together here, and not by `Body.create`.
 */
import { ORIGIN, type Point } from '../../maths/point.ts';
import {
  matter,
  type Body,
  type Collision,
  type Contact,
  type Grip,
  type Tag,
  type Vector,
  type Vertex,
} from './matter.ts';

/** The only kind of vector that matter's steps should be handed. */
export const vector = (x: number, y: number): Vector => ({ y, x });

const own = ({ x, y }: Point): Vector => vector(x, y);

export const vertexAt = ({ x, y }: Point, index = 0): Vertex => ({ index, x, y });

matter.Vector.sub = (a, b) => vector(a.x - b.x, a.y - b.y);
matter.Contact.create = (vertex) => ({
  vertex,
  normalImpulse: 0,
  tangentImpulse: 0,
  grip: undefined,
});
matter.Collision.create = (bodyA, bodyB) => ({
  pair: null,
  collided: false,
  bodyA,
  bodyB,
  parentA: bodyA.parent,
  parentB: bodyB.parent,
  depth: 0,
  normal: own(ORIGIN),
  tangent: own(ORIGIN),
  penetration: own(ORIGIN),
  supports: [null, null] as unknown as Vector[],
  supportCount: 0,
});

const STILL = own(ORIGIN);

// As matter's, but with a margin for circles, and with each field written once.
matter.Bounds.update = ({ min, max, margin = 0 }, vertices, velocity = STILL) => {
  let left = Infinity;
  let right = -Infinity;
  let top = Infinity;
  let bottom = -Infinity;
  for (const { x, y } of vertices) {
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  min.x = left - margin + (velocity.x > 0 ? 0 : velocity.x);
  max.x = right + margin + (velocity.x > 0 ? velocity.x : 0);
  min.y = top - margin + (velocity.y > 0 ? 0 : velocity.y);
  max.y = bottom + margin + (velocity.y > 0 ? velocity.y : 0);
};

export const blankTag = (): Tag => ({
  kind: 'prop',
  id: 0,
  material: undefined,
  gravity: 1,
  heavy: false,
  sleeps: false,
  passes: [],
  heldBy: undefined,
  glide: undefined,
  still: 0,
  radius: 0,
  nudge: blankNudge(),
  shoves: blankShoves(),
});

const blankNudge = () => ({ angle: 0, x: 0, y: 0, cos: 1, sin: 0 });
const blankShoves = () => ({ least: 0, most: 0 });
const blankBounds = () => ({ min: own(ORIGIN), max: own(ORIGIN), margin: 0 });

/** Only what the steps that we call ever read. */
const blankBody = () =>
  ({
    tag: undefined,
    id: 0,
    parent: undefined,
    parts: undefined,
    isStatic: true,
    isSleeping: false,
    isSensor: false,
    bounds: blankBounds(),
    position: own(ORIGIN),
    positionPrev: own(ORIGIN),
    angle: 0,
    anglePrev: 0,
    inverseMass: 0,
    inverseInertia: 0,
    positionImpulse: own(ORIGIN),
    totalContacts: 0,
    terrainContacts: 0,
    velocity: own(ORIGIN),
    speed: 0,
    angularVelocity: 0,
    angularSpeed: 0,
    vertices: undefined,
    axes: undefined,
    circleRadius: 0,
    force: own(ORIGIN),
    torque: 0,
    mass: Infinity,
    inertia: Infinity,
    area: 0,
    density: 0,
    timeScale: 1,
    deltaTime: 0,
    friction: 0,
    frictionStatic: 0.5,
    frictionAir: 0,
    restitution: 0,
    slop: 0.05,
    sleepCounter: 0,
  }) as unknown as Body;

export const newGrip = (
  contact: Contact,
  { parentA: a, parentB: b, tangent: way }: Collision,
): Grip => ({
  contact,
  a,
  b,
  way,
  leverA: 0,
  leverB: 0,
  give: 0,
  roughness: 0,
  blow: 0,
  held: 0,
});

const SPARE = blankBody();
SPARE.parent = SPARE;
const blankCollision = () => matter.Collision.create(SPARE, SPARE);
const blankContact = () => matter.Contact.create(ORIGIN);

/** One of each of these records, for a copy to be written into. */
export const BLANKS: readonly (() => object)[] = [
  () => own(ORIGIN),
  () => vertexAt(ORIGIN),
  blankTag,
  blankNudge,
  blankShoves,
  blankBounds,
  blankBody,
  blankCollision,
  blankContact,
  () => newGrip(blankContact(), blankCollision()),
  () => matter.Pair.create(blankCollision(), 0),
];

/** The fields that only ever hold whole numbers. */
const WHOLE = /^(id|index|still|sleepCounter|time(Created|Updated))$|Contacts$|Count$/;

// The first fraction in a field of whole numbers throws away all code compiled for that record.
// Left to itself that happens seconds into a scene, so it is got over with here.
for (const blank of BLANKS) {
  const record = blank() as Record<string, unknown>;
  for (const [key, value] of Object.entries(record)) {
    if (typeof value === 'number' && !WHOLE.test(key)) record[key] = 0.5;
    else if (typeof value === 'boolean') record[key] = !value;
  }
}

/** A fixed body with its centre at `position`. */
export function leanBody(id: number, tag: Tag, corners: readonly Point[], position: Point): Body {
  const { Axes, Bounds, Vertices } = matter;
  // Not `map`, which gives another kind of array once it has been compiled.
  const vertices = Array.from(corners, vertexAt);
  const body = blankBody();
  Object.assign(body, {
    id,
    tag,
    vertices,
    parent: body,
    parts: [body],
    position: own(position),
    positionPrev: own(position),
    axes: Array.from(Axes.fromVertices(vertices), own),
    area: Vertices.area(vertices),
  });
  Vertices.translate(vertices, own(Vertices.centre(vertices)), -1);
  Vertices.translate(vertices, body.position);
  Bounds.update(body.bounds, vertices, body.velocity);
  return body;
}

/** Leaves a circle only its centre to move and turn, and bounds that do not swell as it rolls. */
export function roundOff(part: Body): void {
  if (!part.circleRadius) return;
  part.vertices = [vertexAt(part.position)];
  part.axes = part.axes.slice(0, 0);
  part.bounds.margin = part.circleRadius;
}

/** matter's own, by which it finds a centre of mass. */
const DENSITY = 0.001;

/** One body of several parts. Its own outline is their hull. */
export function leanCompound(id: number, tag: Tag, parts: readonly Body[]): Body {
  const { Bounds, Vertices } = matter;
  const hull = Vertices.hull(parts.flatMap(({ vertices }) => vertices));
  const body = leanBody(id, tag, hull, ORIGIN);
  Vertices.translate(body.vertices, own(Vertices.centre(hull)));
  Bounds.update(body.bounds, body.vertices, body.velocity);
  const sum = (of: (part: Body) => number) => parts.reduce((total, part) => total + of(part), 0);
  const mass = sum(({ area }) => DENSITY * area);
  for (const axis of ['x', 'y'] as const) {
    const moment = sum(({ position, area }) => position[axis] * (DENSITY * area));
    body.position[axis] = body.positionPrev[axis] = moment / mass;
  }
  body.area = sum(({ area }) => area);
  body.parts.push(...parts);
  for (const part of parts) part.parent = body;
  return body;
}
