/** Puts a figure on its feet with no motion: the authored scene, and a snap upright. */
import { atan2 } from '../../../maths/exact.ts';
import { add, ORIGIN, type Point } from '../../../maths/point.ts';
import type { SocketName } from '../../../scene/skeleton/plans.ts';
import { skeletonOf, type Anatomy, type Skeleton } from '../../../scene/skeleton/skeleton.ts';
import { onTrunk } from '../../../scene/skeleton/sockets.ts';
import type { Stickman } from '../../../scene/types.ts';
import type { Joints } from '../../frame.ts';
import { floorAt, type Floor, type Solid } from '../../terrain/solid.ts';
import { FIGURE } from '../../tuning.ts';
import { bySide, hang, SIDES, withinReach, type Proportions } from '../skeleton.ts';
import {
  footOf,
  kneeBends,
  mirrorOf,
  stanceOf,
  standingStance,
  TURNS,
  UPPER_BONES,
  wholeStance,
  type UpperBody,
} from '../stance.ts';
import { fitStance } from './fitting.ts';
import type { Foot } from './foot.ts';
import {
  hipHeightFor,
  kneeOf,
  legScaleOf,
  offsetOf,
  pelvisOf,
  reachOf,
  seenFromHip,
  socketOf,
} from './proportions.ts';
import type { LocomotionState } from './state.ts';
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

export function upperJoints(
  hip: Point,
  upper: UpperBody,
  { skeleton, scale, breadth }: Proportions,
) {
  const { lengths, isUsual } = skeleton;
  const neck = hang(hip, upper.torso, -lengths.torso * scale);
  const shoulder = (name: SocketName) =>
    isUsual ? neck : onTrunk(skeleton, { hip, neck, scale, breadth }, name);
  const left = upper.torso + upper.left_arm;
  const right = upper.torso + upper.right_arm;
  const left_elbow = hang(shoulder('left_shoulder'), left, lengths.left_arm * scale);
  const right_elbow = hang(shoulder('right_shoulder'), right, lengths.right_arm * scale);
  return {
    head: hang(neck, upper.torso + upper.head, -lengths.head * scale),
    neck,
    left_elbow,
    left_hand: hang(left_elbow, left + upper.left_forearm, lengths.left_forearm * scale),
    right_elbow,
    right_hand: hang(right_elbow, right + upper.right_forearm, lengths.right_forearm * scale),
  };
}

type Limbs = Pick<LocomotionState, 'hip' | 'upper' | 'feet' | 'knees' | 'pelvis'>;

export function assemble(body: Proportions & Limbs): Joints {
  const { hip, feet } = body;
  const upper = upperJoints(hip, body.upper, body);
  return {
    head: upper.head,
    neck: upper.neck,
    hip,
    left_elbow: upper.left_elbow,
    left_hand: upper.left_hand,
    left_knee: kneeOf(body, 'left', hip, feet.left.at),
    left_foot: feet.left.at,
    right_elbow: upper.right_elbow,
    right_hand: upper.right_hand,
    right_knee: kneeOf(body, 'right', hip, feet.right.at),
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
  const stance = pose ? stanceOf(pose, facing, posedBends) : wholeStance(rest);
  const mirror = mirrorOf(facing);
  const [skeleton, knees] = [skeletonFor(placing), kneeBends(facing, posedBends)];
  const sized = { skeleton, scale, breadth: mirror };
  const legs = { ...sized, knees, pelvis: pelvisOf(sized, stance.torso * mirror, knees) };
  const legScale = legScaleOf(legs);

  const floor = floorAt(solids, placing.position.x, placing.position.y - ON_GROUND);
  const grounded = floor !== undefined && floor.y <= placing.position.y + ON_GROUND;
  const position = grounded ? { x: placing.position.x, y: floor.y } : placing.position;
  const place = ({ x, y }: Point): Point => ({
    x: position.x + x * mirror * legScale,
    y: position.y + y * legScale,
  });

  let hip = {
    x: place({ x: stance.hipX, y: 0 }).x,
    y: position.y + hipHeightFor(legs, stance.hipY),
  };
  const drawnHip = hip;
  const feet = bySide((side): Foot => {
    const wanted = add(place(footOf(stance, side)), { x: offsetOf(legs, side).x, y: 0 });
    const at = withinReach(socketOf(legs, side, drawnHip), wanted, reachOf(legs, side));
    if (!grounded) return footAt(at, false, 0);
    const hold = footholdNear(solids, position, at.x);
    const lifted = at.y < position.y - ON_GROUND * legScale;
    if (lifted && (hold.x !== at.x || at.y < hold.y)) return footAt(at, false, 0);
    return footAt(hold, true, tiltOn(floorAt(solids, hold.x, hold.y)));
  });
  for (const side of SIDES) {
    const { at, planted } = feet[side];
    const highest = highestHip(hip.x, seenFromHip(legs, side, at), reachOf(legs, side) - 0.2);
    if (planted) hip = { x: hip.x, y: Math.max(hip.y, highest) };
  }
  for (const side of SIDES)
    feet[side].at = withinReach(socketOf(legs, side, hip), feet[side].at, reachOf(legs, side));
  if (legs.pelvis) fitStance(stance, { skeleton, scale, hip, position });

  const upper = Object.fromEntries(UPPER_BONES.map((bone) => [bone, stance[bone] * mirror]));
  const body = { ...legs, hip, feet, upper: upper as UpperBody };
  return {
    skeleton,
    pelvis: body.pelvis,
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
    depth: 0,
    takeOffs: 0,
    age: 0,
    joints: assemble(body),
    // Named now, or each order in which they came would be a layout of its own.
    flight: undefined,
    afloat: undefined,
    pivot: undefined,
    stagger: undefined,
    phase: undefined,
    landing: undefined,
    standingOn: undefined,
    fours: undefined,
    hopping: undefined,
    righting: undefined,
  };
}
