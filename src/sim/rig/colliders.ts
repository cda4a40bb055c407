/**
 * The bodies that stand for an upright figure among the props. Each is sent after the drawn pose and
 * has a mass, so what it meets can knock it off course: that is how a blow is measured.
 */
import { unwind } from '../../maths/angle.ts';
import { cornersOf } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import {
  add,
  between,
  distance,
  length,
  ORIGIN,
  subtract,
  times,
  type Point,
} from '../../maths/point.ts';
import { BODY } from '../../scene/body.ts';
import type { Skeleton } from '../../scene/skeleton/skeleton.ts';
import type { Id } from '../../scene/types.ts';
import type { Joints } from '../frame.ts';
import { addBody, placeBody, positionOf, removeBodies, setVelocity } from '../physics/bodies.ts';
import type { Body } from '../physics/body.ts';
import type { Shape } from '../physics/shapes.ts';
import type { Physics } from '../physics/state.ts';
import { FIGURE, PHYSICS, TICK } from '../tuning.ts';
import type { LocomotionState, Sized } from './locomotion/state.ts';
import { angleTo, type Bone, type BoneName } from './skeleton.ts';

export interface Collider {
  readonly body: Body;
  /** The velocity that it was given for this tick. */
  sent: Point;
  /** Where it was last sent from, and to. */
  from: Point;
  goal: Point;
  /** Ticks for which a prop has kept it from getting there. */
  wedged: number;
}

export interface Colliders {
  readonly trunk: Collider;
  /** From the head to the trunk's centre. */
  readonly drop: number;
  /** The forearms and shins that stick out of the trunk for now. */
  readonly limbs: Map<BoneName, Collider>;
}

/** px by which it reaches below the feet. */
const SOLE = 2;
/** px from its top that count as the crown of its head. */
const CROWN = 12;
/** px that the pose must move to wake a sleeping body: more than a breath does, on any footing. */
const BREATH = { across: 3, up: 8 } as const;
/** px behind the pose at which a limb has lost to something heavy, and is drawn into it. */
const GIVES_WAY = 8;
/** Once held aside for so many ticks, a body presses back by only so many px in each. */
const WEDGED = { ticks: 8, pushing: 3, leaning: 1 } as const;

/** px above its feet at which an animal's back is. Its head has a body of its own. */
const backOf = ({ rest, girth }: Skeleton): number => (girth - rest.hip.y - rest.neck.y) / 2;

// Upright and straight above the feet: swinging legs would bat a crate away instead of pushing it.
function topOf({ position, joints, flight, scale, skeleton, breadth }: LocomotionState): Point {
  const { plan, lengths, girth, front, back } = skeleton;
  const x = position.x + ((front - back) / 2) * clamp(breadth, -1, 1) * scale;
  if (plan === 'four_legs') return { x, y: (joints.hip.y + joints.neck.y - girth * scale) / 2 };
  const upright = joints.hip.y - (lengths.torso + lengths.head) * scale;
  return { x, y: flight?.somersault ? upright : joints.head.y };
}

/** From the middle of a head, or from an animal's back, to a little below the feet. */
function trunkShapes({ x, y }: Point, { skeleton, scale }: LocomotionState): Shape[] {
  const { plan, isUsual, rest, height, front, back, halfWidth } = skeleton;
  const across = (halfWidth - Math.abs(front - back) / 2) * scale;
  const down = (plan === 'four_legs' ? backOf(skeleton) : -rest.head.y) + SOLE;
  const [left, right, bottom] = [x - across, x + across, y + down * scale];
  // The head is as wide as the trunk, so that there is no shoulder for a prop to catch on.
  if (isUsual)
    return [
      { corners: cornersOf({ left, right, top: y, bottom }) },
      { centre: { x, y }, radius: across },
    ];
  const top = plan === 'four_legs' ? y : y - (height + rest.head.y) * scale;
  const cut = Math.min(across, bottom - top) * 0.4;
  const side = (edge: number, inward: number) => [
    { x: edge + inward, y: top },
    { x: edge, y: top + cut },
    { x: edge, y: bottom },
  ];
  return [{ corners: [...side(right, -cut), ...side(left, cut).reverse()] }];
}

/** They neither fall nor turn of themselves, and locomotion keeps them out of the terrain. */
const FOLLOWS = { inertia: Infinity, gravity: 0, meetsTerrain: false };

const colliderOf = (body: Body): Collider => ({
  body,
  sent: ORIGIN,
  from: positionOf(body),
  goal: positionOf(body),
  wedged: 0,
});

/** px to the right by which the last tick's physics left it off course. */
export const offCourse = ({ body, goal }: Collider): number => body.position.x - goal.x;

export const isWedged = ({ wedged }: Collider): boolean => wedged > WEDGED.ticks;

export function addColliders(physics: Physics, id: Id, locomotion: LocomotionState): Colliders {
  const { scale } = locomotion;
  const top = topOf(locomotion);
  const shapes = trunkShapes(top, locomotion);
  const mass = FIGURE.mass * scale;
  const body = addBody(physics, { kind: 'figure', id, shapes, mass, friction: 0, ...FOLLOWS });
  return { trunk: colliderOf(body), drop: body.position.y - top.y, limbs: new Map() };
}

/** Whatever presses on its crown, once for each place at which it does. */
export function bodiesOnHead({ trunk: { body } }: Colliders): Body[] {
  const bodies: Body[] = [];
  for (const { a, b, at } of body.tag.presses)
    if (at.y < body.bounds.min.y + CROWN) bodies.push(a === body ? b : a);
  return bodies;
}

/** The mass that lies on its head. A sleeping trunk feels nothing, and cannot say. */
export const massOnHead = (colliders: Colliders): number | undefined =>
  colliders.trunk.body.isSleeping
    ? undefined
    : bodiesOnHead(colliders).reduce((sum, { mass }) => sum + mass, 0);

export const bodiesOfColliders = ({ trunk, limbs }: Colliders): Body[] =>
  [trunk, ...limbs.values()].map(({ body }) => body);

function send(
  physics: Physics,
  collider: Collider,
  place: Point,
  angle: number,
  press: number,
): void {
  const { body } = collider;
  const [way, turn] = [subtract(place, body.position), unwind(angle - body.angle)];
  collider.sent = ORIGIN;
  const across = Math.abs(place.x - collider.goal.x) + Math.abs(turn) * body.tag.radius;
  const up = Math.abs(place.y - collider.goal.y);
  if (body.isSleeping && across < BREATH.across && up < BREATH.up) return;
  const aside = offCourse(collider);
  const excess = aside - clamp(aside, -press, press);
  collider.wedged = excess ? collider.wedged + 1 : 0;
  [collider.from, collider.goal] = [positionOf(body), place];
  const yielded = { x: isWedged(collider) ? excess : 0, y: 0 };
  const leaps = length(way) > PHYSICS.topSpeed * TICK;
  if (leaps) placeBody(physics, body, place, angle);
  else collider.sent = times(add(way, yielded), 1 / TICK);
  setVelocity(physics, body, collider.sent, leaps ? 0 : turn / TICK);
}

/** `passes` are the props that it stands on or holds, and so must not shove. */
export function moveTrunk(
  physics: Physics,
  { trunk, drop }: Colliders,
  locomotion: LocomotionState,
  passes: readonly Id[],
): void {
  const { x, y } = topOf(locomotion);
  send(physics, trunk, { x, y: y + drop }, 0, locomotion.speed ? WEDGED.pushing : WEDGED.leaning);
  trunk.body.tag.passes = passes;
}

const poseOf = ({ from, to }: Bone, joints: Joints) => ({
  place: to === 'head' ? joints.head : between(joints[from], joints[to], 0.5),
  angle: angleTo(joints[from], joints[to]),
});

function addLimb(
  physics: Physics,
  id: Id,
  bone: Bone,
  at: Point,
  { scale, skeleton }: Sized,
): Collider {
  const half = (BODY.limbWidth * scale) / 2;
  const end = (bone.length * scale) / 2 + half;
  const box = { left: at.x - half, right: at.x + half, top: at.y - end, bottom: at.y + end };
  const shape =
    bone.name === 'head'
      ? { centre: at, radius: skeleton.headRadius * scale }
      : { corners: cornersOf(box) };
  const [shapes, mass] = [[shape], FIGURE.limbMass * scale];
  return colliderOf(addBody(physics, { kind: 'limb', id, shapes, mass, ...FOLLOWS }));
}

/** Gives a body to each of these bones, and takes those of the others away. */
export function moveLimbs(
  physics: Physics,
  { trunk, limbs }: Colliders,
  bones: readonly Bone[],
  before: Joints,
  locomotion: LocomotionState,
): void {
  for (const [name, { body }] of limbs) {
    if (bones.some((bone) => bone.name === name)) continue;
    removeBodies(physics, [body]);
    limbs.delete(name);
  }
  const { id, passes } = trunk.body.tag;
  for (const bone of bones) {
    const [from, to] = [poseOf(bone, before), poseOf(bone, locomotion.joints)];
    const known = limbs.get(bone.name);
    const limb = known ?? addLimb(physics, id, bone, from.place, locomotion);
    limbs.set(bone.name, limb);
    if (!known || distance(limb.body.position, limb.goal) > GIVES_WAY)
      placeBody(physics, limb.body, from.place, from.angle);
    send(physics, limb, to.place, to.angle, WEDGED.leaning);
    limb.body.tag.passes = passes;
  }
}
