/** Where each part of a figure lies, given its joints. */
import { clamp } from '../../maths/number.ts';
import { add, between, distance, rotate, type Point } from '../../maths/point.ts';
import { BODY } from '../../scene/body.ts';
import type { FigureFrame, Joints, Side } from '../../sim/frame.ts';
import type { Placement } from '../drawing.ts';
import { ANKLE_HEIGHT, HEAD_SIZE, SHOULDER_DROP, SOLE, type Build } from './builds.ts';
import { BONE_LENGTHS, type Bone } from './limbs.ts';

/** The y of the first surface straight below a point, no further than `reach`. */
export type GroundFinder = (from: Point, reach: number) => number | undefined;

export type PartPlacement = Required<Omit<Placement, 'alpha'>>;

export interface FigureLayout {
  readonly head: PartPlacement;
  readonly torso: PartPlacement;
  readonly left: Readonly<Record<Bone | 'shoe', PartPlacement>>;
  readonly right: FigureLayout['left'];
}

/** Seen from the front, a figure's left is on the right of the picture. */
const OUTWARD = { left: 1, right: -1 } as const;
const MOST_SHOE_LIFT = 22;
/** Spelt out, since a name put together for every joint of every picture is slow to look up. */
const JOINTS = {
  left: { elbow: 'left_elbow', hand: 'left_hand', knee: 'left_knee', foot: 'left_foot' },
  right: { elbow: 'right_elbow', hand: 'right_hand', knee: 'right_knee', foot: 'right_foot' },
} as const;

/** A tilted shoe rocks up onto its heel or toe instead of cutting into the ground. */
function layShoe(figure: FigureFrame, side: Side, scale: number, ground?: GroundFinder) {
  const foot = figure.joints[JOINTS[side].foot];
  const rotation = figure.shoeTilt[side];
  const pointing = figure.turn + OUTWARD[side] * 0.5 * (1 - Math.abs(figure.turn));
  const stretchX = (pointing < 0 ? -1 : 1) * (0.65 + 0.35 * Math.abs(figure.turn));
  let lift = 0;
  for (const end of rotation && ground ? [SOLE.heel, SOLE.toe] : []) {
    const tip = add(foot, rotate({ x: end * stretchX * scale, y: 0 }, rotation));
    const reach = MOST_SHOE_LIFT * scale;
    lift = Math.max(lift, tip.y - (ground?.({ x: tip.x, y: tip.y - reach }, reach) ?? tip.y));
  }
  return { at: { x: foot.x, y: foot.y - lift }, rotation, scale, stretchX, stretchY: 1 };
}

/** A head or a belly is drawn wider than it collides, and would sink in where it lies on the ground. */
function clearOfGround(joints: Joints, build: Build, scale: number, ground: GroundFinder): Joints {
  const sole = Math.max(joints.left_foot.y, joints.right_foot.y);
  if (sole - Math.max(joints.hip.y, joints.head.y) > BODY.thigh * scale) return joints;
  const raised = (joint: Point, girth: number) => {
    const floor = ground(joint, girth * scale);
    return floor === undefined ? joint : { x: joint.x, y: floor - girth * scale };
  };
  return {
    ...joints,
    head: raised(joints.head, BODY.headRadius * HEAD_SIZE),
    neck: raised(joints.neck, build.belly * 0.8),
    hip: raised(joints.hip, build.belly * 0.8),
  };
}

export function layOutFigure(
  figure: FigureFrame,
  build: Build,
  scale: number,
  ground?: GroundFinder,
): FigureLayout {
  const { turn } = figure;
  const joints = ground ? clearOfGround(figure.joints, build, scale, ground) : figure.joints;
  const stretchX = turn < 0 ? -1 : 1;
  const hang = (from: Point, to: Point, length: number): PartPlacement => ({
    at: from,
    rotation: Math.atan2(from.x - to.x, to.y - from.y),
    scale,
    stretchX,
    stretchY: clamp(distance(from, to) / (length * scale), 0.3, 1.4),
  });
  const torso = hang(joints.neck, joints.hip, BODY.torso);

  const limbs = (side: Side): FigureLayout[Side] => {
    const spread = OUTWARD[side] * scale * (1 - 0.7 * Math.abs(turn));
    const aside = (point: Point, by: number) =>
      add(point, rotate({ x: Math.max(0, by) * spread, y: 0 }, torso.rotation));
    const shoe = layShoe(figure, side, scale, ground);
    const ankle = add(shoe.at, rotate({ x: 0, y: -ANKLE_HEIGHT * scale }, shoe.rotation));
    const knee = joints[JOINTS[side].knee];
    // From the front, elbows make room for a wide body.
    const elbow = aside(
      joints[JOINTS[side].elbow],
      (build.belly - 16) * 0.7 * (1 - Math.abs(turn)),
    );
    const hanging = Math.cos(hang(joints.neck, elbow, BODY.upperArm).rotation - torso.rotation);
    const drop = SHOULDER_DROP * (0.6 + 0.4 * hanging);
    const chest = between(joints.neck, joints.hip, drop / BODY.torso);
    return {
      upper_arm: hang(aside(chest, build.shoulders - 3), elbow, BONE_LENGTHS.upper_arm),
      forearm: hang(elbow, joints[JOINTS[side].hand], BONE_LENGTHS.forearm),
      thigh: hang(aside(joints.hip, build.hips - build.leg / 2 - 3), knee, BONE_LENGTHS.thigh),
      shin: hang(knee, ankle, BONE_LENGTHS.shin),
      shoe,
    };
  };

  const looks = turn + (figure.manner?.glance ?? 0) < 0 ? -1 : 1;
  const head = { at: joints.head, rotation: figure.headTilt, scale, stretchX: looks, stretchY: 1 };
  return { head, torso, left: limbs('left'), right: limbs('right') };
}
