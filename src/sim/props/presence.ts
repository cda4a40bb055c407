/** A prop coming into the world and leaving it: its kind's parts, pins and regions, where it stands. */
import { cornersOf } from '../../maths/box.ts';
import { ORIGIN, rotate, times, type Point } from '../../maths/point.ts';
import type { Polygon } from '../../maths/polygon.ts';
import { propBox, propToWorld } from '../../scene/geometry/outlines.ts';
import { PROPS } from '../../scene/props.ts';
import type { Prop } from '../../scene/types.ts';
import { addBody, removeBodies, toLocal } from '../physics/bodies.ts';
import type { Body } from '../physics/body.ts';
import { addHold } from '../physics/holds.ts';
import { addJoint } from '../physics/joints.ts';
import { addRegion, removeRegionsOf } from '../physics/regions.ts';
import type { Shape } from '../physics/shapes.ts';
import type { Field, Physics } from '../physics/state.ts';
import { EARTH_GRAVITY } from '../tuning.ts';
import type { Part } from './kind.ts';
import { kindOf } from './kinds.ts';
import { offStage, placeOf, type PropState } from './state.ts';

/** Walkers cannot push a thing of this mass, unless it rolls. */
const HEAVY = 50;

const turned = ({ flip, rotation = 0 }: Prop, { x, y }: Point): Point =>
  rotate({ x: flip ? -x : x, y }, rotation);

function cornersInWorld(prop: Prop, corners: Polygon): Polygon {
  const placed = corners.map((corner) => propToWorld(prop, corner));
  return prop.flip ? placed.reverse() : placed;
}

const shapeInWorld = (prop: Prop, shape: Shape): Shape =>
  'centre' in shape
    ? { centre: propToWorld(prop, shape.centre), radius: shape.radius * (prop.scale ?? 1) }
    : { corners: cornersInWorld(prop, shape.corners) };

function fieldInWorld(prop: Prop, field: Field): Field {
  if (field.kind !== 'wind') return field;
  const [from, velocity] = [propToWorld(prop, field.from), turned(prop, field.velocity)];
  return { ...field, from, velocity, reach: field.reach * (prop.scale ?? 1) };
}

function addPart(
  physics: Physics,
  prop: Prop,
  { handle, hollows = [], uprights, ...part }: Part,
): Body {
  const { id, scale = 1, pinned } = prop;
  const { body, round } = PROPS[prop.kind];
  const box = propBox(prop);
  const whole = round ? { centre: ORIGIN, radius: box.right } : { corners: cornersOf(box) };
  const isHeld = pinned && body === 'loose';
  const mass = part.mass === undefined || isHeld ? undefined : part.mass * scale * scale;
  // As high on the Moon as on Earth.
  const launch = part.launch && times(part.launch, Math.sqrt(physics.gravity / EARTH_GRAVITY));
  const added = addBody(physics, {
    heavy: !round && (mass ?? 0) >= HEAVY,
    ...part,
    ...{ kind: 'prop', id, mass, launch: launch && turned(prop, launch) },
    grip: part.grip && times(turned(prop, part.grip), scale),
    keel: uprights ? { angle: -(prop.rotation ?? 0), sides: uprights } : undefined,
    shapes: (part.shapes ?? [whole]).map((shape) => shapeInWorld(prop, shape)),
  });
  if (handle) added.tag.grip = toLocal(added, propToWorld(prop, handle));
  for (const hollow of hollows) addHold(added, cornersInWorld(prop, hollow));
  return added;
}

export function bringIn(physics: Physics, start: Prop, placed = start): PropState {
  const kind = kindOf(placed);
  const bodies = kind.parts.map((part) => addPart(physics, placed, part));
  for (const { a = -1, b: index, at, ...settings } of kind.pins ?? []) {
    const b = bodies[index];
    const ends = b && { a: bodies[a], b, at: propToWorld(placed, at) };
    if (ends) addJoint(physics, ends, { kind: 'pin', ...settings });
  }
  for (const { corners, ...field } of kind.regions ?? [])
    addRegion(physics, placed.id, cornersInWorld(placed, corners), fieldInWorld(placed, field));
  const centre = bodies[0] ? toLocal(bodies[0], placed.position) : ORIGIN;
  return { ...offStage(start, placed), kind, bodies, centre, hidden: false };
}

export function takeAway(physics: Physics, prop: PropState): PropState {
  if (prop.bodies.length > 0) removeBodies(physics, prop.bodies);
  if (prop.kind.regions) removeRegionsOf(physics, prop.placed.id);
  return offStage(prop.start, { ...prop.placed, ...placeOf(prop) });
}
