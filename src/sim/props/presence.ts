/** A prop coming into the world and leaving it: its kind's parts, pins and regions, where it stands. */
import { cornersOf, grow } from '../../maths/box.ts';
import { ORIGIN, rotate, samePoint, times, type Point } from '../../maths/point.ts';
import type { Polygon } from '../../maths/polygon.ts';
import { propBox, propToWorld } from '../../scene/geometry/outlines.ts';
import { PROPS } from '../../scene/props.ts';
import type { Prop } from '../../scene/types.ts';
import {
  addBody,
  createBody,
  isAtRest,
  removeBodies,
  toLocal,
  toWorld,
  wakeWithin,
} from '../physics/bodies.ts';
import type { Body } from '../physics/body.ts';
import { addHold } from '../physics/holds.ts';
import { addJoint } from '../physics/joints.ts';
import { addRegion, removeRegionsOf } from '../physics/regions.ts';
import { boxOf, type Shape } from '../physics/shapes.ts';
import type { Field, Physics } from '../physics/state.ts';
import { EARTH_GRAVITY } from '../tuning.ts';
import type { BodyPart } from './kind.ts';
import { kindOf } from './kinds.ts';
import { withMass } from './mounting.ts';
import {
  canBePinned,
  movingBodyOf,
  offStage,
  placeOf,
  type Placed,
  type PropState,
} from './state.ts';

/** Walkers cannot push a thing of this mass, unless it rolls. */
const HEAVY = 50;
const DRIVEN = 60;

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

/** As high on the Moon as on Earth. */
const launchOf = ({ gravity }: Physics, prop: Prop, launch: Point): Point =>
  turned(prop, times(launch, Math.sqrt(gravity / EARTH_GRAVITY)));

function addPart(
  physics: Physics,
  prop: Placed,
  { handle, hollows = [], uprights, ...part }: BodyPart,
): Body {
  const { id, scale = 1, pinned } = prop;
  const { round } = PROPS[prop.kind];
  const box = propBox(prop);
  const whole = round ? { centre: ORIGIN, radius: box.right } : { corners: cornersOf(box) };
  const isHeld = pinned && canBePinned(prop);
  const mass = part.mass === undefined || isHeld ? undefined : part.mass * scale * scale;
  const added = addBody(physics, {
    heavy: !round && (mass ?? 0) >= HEAVY,
    ...part,
    ...{ kind: 'prop', id, mass, launch: part.launch && launchOf(physics, prop, part.launch) },
    grip: part.grip && times(turned(prop, part.grip), scale),
    keel: uprights ? { angle: -(prop.rotation ?? 0), sides: uprights } : undefined,
    shapes: (part.shapes ?? [whole]).map((shape) => shapeInWorld(prop, shape)),
  });
  if (handle) added.tag.grip = toLocal(added, propToWorld(prop, handle));
  for (const hollow of hollows) addHold(added, cornersInWorld(prop, hollow));
  return added;
}

/** A card moves it by its first part, which weighs nothing and is heavy enough to be steady under a load. */
function drivenBodies(
  physics: Physics,
  placed: Placed,
  [first, ...others]: readonly BodyPart[],
): Body[] {
  const { id, position: centre, scale = 1, driven } = placed;
  const traits = { mass: DRIVEN, gravity: 0, drag: 0, meetsFixedProps: false, ...driven };
  // Scenery gets a body that is in no list, and so meets nothing, for its ropes and joints to hold.
  if (!first) {
    const shapes = [{ centre, radius: propBox(placed).right * scale }];
    return [createBody(physics, { kind: 'prop', id, shapes, ...traits, meetsTerrain: false })];
  }
  const mass = Math.max(first.mass ?? 0, DRIVEN / (scale * scale));
  const carrier = { ...first, ...traits, mass, heavy: false, deck: true, rollingDrag: 0 };
  return [carrier, ...others].map((part) => addPart(physics, placed, part));
}

/** Its wind, its belt and its pull, as its switch and its place now have them. */
export function renewFields(physics: Physics, { kind, placed, bodies: [body] }: PropState): void {
  const { id, stopped, flip = false, isReversed = false, scale = 1 } = placed;
  if (kind.regions) removeRegionsOf(physics, id);
  for (const { corners, ...field } of stopped ? [] : (kind.regions ?? []))
    addRegion(physics, id, cornersInWorld(placed, corners), fieldInWorld(placed, field));
  if (!body || !(kind.belt ?? kind.attracts)) return;
  body.tag.belt = stopped || !kind.belt ? 0 : flip === isReversed ? kind.belt : -kind.belt;
  wakeWithin(physics, grow(boxOf(body), (kind.attracts?.reach ?? 0) * scale));
}

export function bringIn(physics: Physics, start: Placed, placed = start): PropState {
  const kind = kindOf(placed);
  const bodies = placed.driven
    ? drivenBodies(physics, placed, kind.parts)
    : kind.parts.map((part) =>
        addPart(physics, placed, placed.isMounted ? withMass(part, placed) : part),
      );
  for (const { a = -1, b: index, at, ...settings } of kind.pins ?? []) {
    const b = bodies[index];
    const ends = b && { a: bodies[a], b, at: propToWorld(placed, at) };
    if (ends) addJoint(physics, ends, { kind: 'pin', ...settings });
  }
  const centre = bodies[0] ? toLocal(bodies[0], placed.position) : ORIGIN;
  const prop = { ...offStage(start, placed), kind, bodies, centre, hidden: false };
  renewFields(physics, prop);
  return prop;
}

/** After the physics has moved a mounted prop. */
export function followMount(physics: Physics, prop: PropState): void {
  const body = movingBodyOf(prop);
  if (!body || prop.placed.driven) return;
  const [position, rotation] = [toWorld(body, prop.centre), prop.madeAt + body.angle];
  if (samePoint(position, prop.placed.position) && rotation === prop.placed.rotation) return;
  prop.placed = { ...prop.placed, position, rotation };
  const { launch } = prop.kind.parts[0] ?? {};
  body.tag.launch &&= launch && launchOf(physics, prop.placed, launch);
  // One that has all but stopped would keep itself awake with its own wind.
  if (prop.kind.regions && !isAtRest(body)) renewFields(physics, prop);
}

export function takeAway(physics: Physics, prop: PropState): PropState {
  if (prop.bodies.length > 0) removeBodies(physics, prop.bodies);
  if (prop.kind.regions) removeRegionsOf(physics, prop.placed.id);
  const { driven, ...placed } = prop.placed;
  // What a card was moving stays where it had got to.
  const held = driven && { pinned: canBePinned(placed) };
  return offStage(prop.start, { ...placed, ...placeOf(prop), ...held });
}
