/**
 * matter's bodies, laid out again for speed. V8 writes a number in place only to a field that has
 * never held anything else, in any object of the same keys; otherwise each write allocates. matter
 * starts `anglePrev` as null, and `{ x, y }` is everybody's, so these have keys of their own.
 */
import { ORIGIN } from '../../maths/point.ts';
import { matter, type Body, type Tag, type Vector } from './matter.ts';

const own = ({ x, y }: Vector): Vector => ({ y, x });

// From their first moment, since code that has met two layouts stays slow for both.
Object.assign(matter.Vertices, {
  create: (points: readonly Vector[]) => points.map(({ x, y }, index) => ({ index, x, y })),
});
matter.Bounds.create = (vertices) => {
  const bounds = { min: own(ORIGIN), max: own(ORIGIN) };
  matter.Bounds.update(bounds, vertices);
  return bounds;
};

/** Only what the steps that we call ever read, which also makes a snapshot lighter. */
const copyOf = (part: Body, tag: Tag) =>
  ({
    tag,
    id: part.id,
    parent: part,
    parts: part.parts,
    isStatic: part.isStatic,
    isSleeping: false,
    isSensor: false,
    bounds: part.bounds,
    position: own(part.position),
    positionPrev: own(part.positionPrev),
    angle: part.angle,
    anglePrev: part.anglePrev,
    inverseMass: part.inverseMass,
    inverseInertia: part.inverseInertia,
    positionImpulse: own(part.positionImpulse),
    totalContacts: 0,
    velocity: own(part.velocity),
    speed: 0,
    angularVelocity: 0,
    angularSpeed: 0,
    vertices: part.vertices,
    axes: part.axes.map(own),
    circleRadius: part.circleRadius,
    force: own(part.force),
    torque: 0,
    mass: part.mass,
    inertia: part.inertia,
    area: part.area,
    timeScale: 1,
    deltaTime: part.deltaTime,
    friction: part.friction,
    frictionStatic: part.frictionStatic,
    frictionAir: part.frictionAir,
    restitution: part.restitution,
    slop: part.slop,
  }) as unknown as Body;

export function leanBody(made: Body, tag: Tag): Body {
  const body = copyOf(made, tag);
  body.parts = [body, ...made.parts.slice(1).map((part) => copyOf(part, tag))];
  for (const part of body.parts) {
    part.parent = body;
    if (part !== body) part.parts = [part];
  }
  return body;
}
