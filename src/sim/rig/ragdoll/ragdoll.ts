/** The limp figure: ten bodies on nine joints. */
import { radians, unwind } from '../../../maths/angle.ts';
import { approach } from '../../../maths/easing.ts';
import {
  add,
  between,
  distance,
  length,
  ORIGIN,
  rotate,
  subtract,
  times,
  type Point,
} from '../../../maths/point.ts';
import { BODY, type Facing } from '../../../scene/body.ts';
import type { Id } from '../../../scene/types.ts';
import type { Joints } from '../../frame.ts';
import {
  addBody,
  placeBody,
  positionOf,
  setVelocity,
  spinOf,
  toWorld,
  velocityOf,
} from '../../physics/bodies.ts';
import type { Body } from '../../physics/body.ts';
import { addJoint } from '../../physics/joints.ts';
import { bodiesIn, depthBetween } from '../../physics/queries.ts';
import { boxOf, type Shape } from '../../physics/shapes.ts';
import type { Joint, Physics } from '../../physics/state.ts';
import { RAGDOLL, TICK, ticksIn } from '../../tuning.ts';
import {
  anglesOf,
  BONES,
  hang,
  jointsFrom,
  type Angles,
  type Bone,
  type BoneName,
} from '../skeleton.ts';
import { buildOf, limitsOf } from '../build.ts';

export interface RagdollState {
  readonly facing: Facing;
  readonly scale: number;
  /** Each body's angle is its bone's angle on screen. */
  readonly parts: Record<BoneName, Body>;
  readonly hinges: { readonly bone: BoneName; readonly joint: Joint<'pin'> }[];
  age: number;
  /** Where the torso was when it last moved far, and the ticks since. */
  calm: { readonly at: Point; readonly angle: number; ticks: number };
  /** Ticks since it last lay on or against anything. */
  airborne: number;
  /** The bones that fingers have hold of. */
  gripped: readonly BoneName[];
}

/** Radians in a tick at which a joint that was posed past its limit is brought back. */
const TIGHTENING = 0.05;

/** Hanging at angle 0 from its joint. Limbs taper, so a foot on the ground is not in it. */
function shapeOf({ name, length: reach }: Bone, from: Point, scale: number): Shape {
  const half = (buildOf(name).width * scale) / 2;
  const to = hang(from, 0, reach * scale);
  if (name === 'head') return { centre: to, radius: half };
  const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
  const side = (x: number) => [
    { x: from.x + x, y: top + half },
    { x: from.x + x, y: bottom - half },
  ];
  return {
    corners: [
      { x: from.x, y: top },
      ...side(half),
      { x: from.x, y: bottom },
      ...side(-half).reverse(),
    ],
  };
}

const centreOf = ({ name, from, to }: Bone, joints: Joints): Point =>
  name === 'head' ? joints.head : between(joints[from], joints[to], 0.5);

/** Standing figures pass in front of each other, so two may go limp on one spot. */
function noteTangles(physics: Physics, body: Body): void {
  const { id, group } = body.tag;
  for (const other of bodiesIn(physics, boxOf(body))) {
    const { tag } = other;
    if (tag.kind !== 'ragdoll' || tag.id === id || group.tangled.has(tag.id)) continue;
    if (depthBetween(body, other) > RAGDOLL.tangled) group.tangled.add(tag.id);
  }
}

/** In exactly the pose of `joints`, moving as it has since `before`. */
export function createRagdoll(
  physics: Physics,
  id: Id,
  pose: { joints: Joints; before: Joints; facing: Facing; scale: number },
): RagdollState {
  const { joints, before, facing, scale } = pose;
  const [angles, anglesBefore] = [anglesOf(joints), anglesOf(before)];
  const parts = {} as RagdollState['parts'];
  const hinges: RagdollState['hinges'] = [];
  for (const bone of BONES) {
    const { name, parent, from } = bone;
    const above = parent && parts[parent];
    const [least, most] = limitsOf(name, facing);
    const bend = above ? unwind(angles[name], (least + most) / 2) : angles[name];
    const body = (parts[name] = addBody(physics, {
      kind: 'ragdoll',
      id,
      shapes: [shapeOf(bone, joints[from], scale)],
      mass: buildOf(name).mass * scale,
      friction: RAGDOLL.friction,
      drag: RAGDOLL.drag,
      inertia: 4,
    }));
    const centre = centreOf(bone, joints);
    placeBody(physics, body, centre, (above?.angle ?? 0) + bend);
    noteTangles(physics, body);
    const spin = (above ? spinOf(above) : 0) + unwind(angles[name] - anglesBefore[name]) / TICK;
    setVelocity(physics, body, times(subtract(centre, centreOf(bone, before)), 1 / TICK), spin);
    if (!above) continue;
    const limits = [Math.min(least, bend), Math.max(most, bend)] as const;
    const ends = { a: above, b: body, at: joints[from] };
    const joint = addJoint<'pin'>(physics, ends, { kind: 'pin', limits, drag: RAGDOLL.jointDrag });
    hinges.push({ bone: name, joint });
  }
  const calm = { at: positionOf(parts.torso), angle: parts.torso.angle, ticks: 0 };
  return { facing, scale, parts, hinges, age: 0, calm, airborne: 0, gripped: [] };
}

export const bodiesOf = ({ parts }: RagdollState): Body[] => BONES.map(({ name }) => parts[name]);

export const speedOfRagdoll = ({ parts }: RagdollState): number => length(velocityOf(parts.torso));

/** Adds a speed, and a spin about the torso, to the whole body. */
export function knock(physics: Physics, ragdoll: RagdollState, velocity: Point, spin = 0): void {
  for (const body of bodiesOf(ragdoll)) {
    const arm = subtract(positionOf(body), positionOf(ragdoll.parts.torso));
    const swing = times(rotate(arm, Math.PI / 2), spin);
    setVelocity(physics, body, add(add(velocityOf(body), velocity), swing), spinOf(body) + spin);
  }
  ragdoll.calm.ticks = 0;
}

/** Of its centre of mass. */
export function velocityOfRagdoll(ragdoll: RagdollState): Point {
  const bodies = bodiesOf(ragdoll);
  const mass = bodies.reduce((sum, body) => sum + body.mass, 0);
  return bodies.reduce((sum, body) => add(sum, times(velocityOf(body), body.mass / mass)), ORIGIN);
}

/** A limp body that stands straight would stay standing, so its knees go and it tips. */
export function topple(physics: Physics, ragdoll: RagdollState, direction: number): void {
  const { parts, facing } = ragdoll;
  knock(physics, ragdoll, { x: direction * 190, y: 0 }, direction * 1.1);
  for (const [thigh, shin] of [
    ['left_thigh', 'left_shin'],
    ['right_thigh', 'right_shin'],
  ] as const) {
    const buckle = Math.sign(limitsOf(shin, facing)[0] + limitsOf(shin, facing)[1]) * 1.6;
    setVelocity(physics, parts[thigh], velocityOf(parts[thigh]), spinOf(parts[thigh]) - buckle);
    setVelocity(physics, parts[shin], velocityOf(parts[shin]), spinOf(parts[shin]) + buckle);
  }
}

/** Built outward from the hip, so that what is drawn never comes apart. */
export function ragdollJoints({ parts, scale }: RagdollState): Joints {
  const angles = {} as Angles;
  for (const { name, parent } of BONES)
    angles[name] = parts[name].angle - (parent ? parts[parent].angle : 0);
  return jointsFrom(toWorld(parts.torso, { x: 0, y: (BODY.torso * scale) / 2 }), angles, scale);
}

export function watchRagdoll(ragdoll: RagdollState, physics: Physics): void {
  const { torso } = ragdoll.parts;
  const { calm } = ragdoll;
  ragdoll.age++;
  const borne = torso.tag.group.pressedAt === physics.tick;
  ragdoll.airborne = borne || torso.isSleeping ? 0 : ragdoll.airborne + 1;
  const moved =
    distance(positionOf(torso), calm.at) > RAGDOLL.restDistance ||
    Math.abs(torso.angle - calm.angle) > radians(RAGDOLL.restAngle);
  if (moved) ragdoll.calm = { at: positionOf(torso), angle: torso.angle, ticks: 0 };
  else calm.ticks++;
  for (const { bone, joint } of ragdoll.hinges) {
    if (ragdoll.age * TIGHTENING > Math.PI || !joint.limits) break;
    const [least, most] = limitsOf(bone, ragdoll.facing);
    joint.limits = [
      approach(joint.limits[0], least, TIGHTENING),
      approach(joint.limits[1], most, TIGHTENING),
    ];
  }
}

/** Ticks for which it has been at rest, or has been kept moving for too long; negative before that. */
export const restingFor = ({ calm, age }: RagdollState): number =>
  Math.max(calm.ticks - RAGDOLL.restTicks, age - ticksIn(RAGDOLL.longest));
