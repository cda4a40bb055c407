/** Puts a figure on its feet with no motion: the authored scene, and a snap upright. */
import { atan2 } from '../../../maths/exact.ts';
import { ORIGIN, type Point } from '../../../maths/point.ts';
import { BODY } from '../../../scene/body.ts';
import { skeletonOf, type Anatomy, type Skeleton } from '../../../scene/skeleton/skeleton.ts';
import type { Stickman } from '../../../scene/types.ts';
import type { Joints, Side } from '../../frame.ts';
import { floorAt, type Floor, type Solid } from '../../terrain/solid.ts';
import { FIGURE } from '../../tuning.ts';
import {
  bySide,
  hang,
  kneeBetween,
  LEG_LENGTH,
  SIDES,
  withinReach,
  type Bend,
} from '../skeleton.ts';
import {
  footOf,
  kneeBends,
  mirrorOf,
  stanceOf,
  standingStance,
  TURNS,
  UPPER_BONES,
  type UpperBody,
} from '../stance.ts';
import type { Foot, LocomotionState } from './state.ts';
import { footholdNear } from './way.ts';

/** px. A foot that is posed this near the ground stands on it. */
export const ON_GROUND = 3;

export const tiltOn = (floor: Floor | undefined): number =>
  floor && Math.abs(floor.slope) <= FIGURE.steepest ? atan2(floor.slope, 1) : 0;

export const footAt = (at: Point, planted: boolean, tilt: number): Foot => ({
  at,
  planted,
  tilt,
  swing: undefined,
});

/** The least y at which a hip at this x still reaches the foot. */
export function highestHip(hipX: number, foot: Point, reach: number): number {
  const across = hipX - foot.x;
  return foot.y - Math.sqrt(Math.max(0, reach * reach - across * across));
}

export function upperJoints(hip: Point, upper: UpperBody, scale: number) {
  const neck = hang(hip, upper.torso, -BODY.torso * scale);
  const left = upper.torso + upper.left_arm;
  const right = upper.torso + upper.right_arm;
  const left_elbow = hang(neck, left, BODY.upperArm * scale);
  const right_elbow = hang(neck, right, BODY.upperArm * scale);
  return {
    head: hang(neck, upper.torso + upper.head, -BODY.neck * scale),
    neck,
    left_elbow,
    left_hand: hang(left_elbow, left + upper.left_forearm, BODY.forearm * scale),
    right_elbow,
    right_hand: hang(right_elbow, right + upper.right_forearm, BODY.forearm * scale),
  };
}

export function assemble(body: {
  hip: Point;
  upper: UpperBody;
  feet: Record<Side, Foot>;
  knees: Record<Side, Bend>;
  scale: number;
}): Joints {
  const { hip, feet, knees, scale } = body;
  const upper = upperJoints(hip, body.upper, scale);
  return {
    head: upper.head,
    neck: upper.neck,
    hip,
    left_elbow: upper.left_elbow,
    left_hand: upper.left_hand,
    left_knee: kneeBetween(hip, feet.left.at, knees.left, scale),
    left_foot: feet.left.at,
    right_elbow: upper.right_elbow,
    right_hand: upper.right_hand,
    right_knee: kneeBetween(hip, feet.right.at, knees.right, scale),
    right_foot: feet.right.at,
  };
}

/** A figure of a scene, or one in a run, which has its skeleton already. */
export type Placing = Pick<Stickman, 'position' | 'facing' | 'scale' | 'pose' | 'bends'> &
  Anatomy & { readonly skeleton?: Skeleton };

export const skeletonFor = (placing: Placing): Skeleton => placing.skeleton ?? skeletonOf(placing);

/** With no ground underfoot, the pose is exactly as it was drawn. */
export function standAt(placing: Placing, solids: readonly Solid[]): LocomotionState {
  const { facing, pose, scale = 1, bends = {} } = placing;
  const posedBends = { ...bends, ...pose?.bends };
  const rest = standingStance(facing, bends);
  const stance = pose ? stanceOf(pose, facing, posedBends) : rest;
  const mirror = mirrorOf(facing);
  const reach = LEG_LENGTH * scale;

  const floor = floorAt(solids, placing.position.x, placing.position.y - ON_GROUND);
  const grounded = floor !== undefined && floor.y <= placing.position.y + ON_GROUND;
  const position = grounded ? { x: placing.position.x, y: floor.y } : placing.position;
  const place = ({ x, y }: Point): Point => ({
    x: position.x + x * mirror * scale,
    y: position.y + y * scale,
  });

  let hip = place({ x: stance.hipX, y: stance.hipY });
  const drawnHip = hip;
  const feet = bySide((side): Foot => {
    const at = withinReach(drawnHip, place(footOf(stance, side)), reach);
    if (!grounded) return footAt(at, false, 0);
    const hold = footholdNear(solids, position, at.x);
    const lifted = at.y < position.y - ON_GROUND * scale;
    if (lifted && (hold.x !== at.x || at.y < hold.y)) return footAt(at, false, 0);
    return footAt(hold, true, tiltOn(floorAt(solids, hold.x, hold.y)));
  });
  for (const side of SIDES) {
    const { at, planted } = feet[side];
    if (planted) hip = { x: hip.x, y: Math.max(hip.y, highestHip(hip.x, at, reach - 0.2)) };
  }
  for (const side of SIDES) feet[side].at = withinReach(hip, feet[side].at, reach);

  const upper = Object.fromEntries(UPPER_BONES.map((bone) => [bone, stance[bone] * mirror]));
  const body = {
    hip,
    feet,
    scale,
    upper: upper as UpperBody,
    knees: kneeBends(facing, posedBends),
  };
  return {
    skeleton: skeletonFor(placing),
    breadth: mirror,
    bends,
    hip,
    feet,
    scale,
    upper: body.upper,
    knees: body.knees,
    facing,
    rest,
    position,
    turn: TURNS[facing],
    speed: 0,
    drift: 0,
    lurch: 0,
    lean: 0,
    balancing: 0,
    sway: 0,
    carried: ORIGIN,
    blocked: false,
    striding: 0,
    running: 0,
    sneaking: 0,
    climb: 0,
    rise: 0,
    swapped: false,
    material: floor?.solid.material ?? 'grass',
    skidding: false,
    pushing: 0,
    pushed: { gap: 0, height: 0 },
    straining: 0,
    takeOffs: 0,
    age: 0,
    joints: assemble(body),
    // Named now, or each order in which they came would be a layout of its own.
    flight: undefined,
    pivot: undefined,
    stagger: undefined,
    phase: undefined,
    landing: undefined,
    standingOn: undefined,
    fours: undefined,
  };
}
