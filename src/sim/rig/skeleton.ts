/** The figure as ten bones. Posing by angles can never stretch a limb. */
import { unwind } from '../../maths/angle.ts';
import { acos, atan2, cos, sin } from '../../maths/exact.ts';
import { perObject } from '../../maths/memory.ts';
import { clamp } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import { BODY } from '../../scene/body.ts';
import { JOINT_NAMES, type SocketName } from '../../scene/skeleton/plans.ts';
import { BONE_ENDS, PERSON, type BoneName, type Skeleton } from '../../scene/skeleton/skeleton.ts';
import { onTrunk } from '../../scene/skeleton/sockets.ts';
import type { JointName, Joints, Side } from '../frame.ts';

export const SIDES = ['left', 'right'] as const satisfies readonly Side[];
export const otherSide = (side: Side): Side => (side === 'left' ? 'right' : 'left');

export const bySide = <Value>(make: (side: Side) => Value): Record<Side, Value> => ({
  left: make('left'),
  right: make('right'),
});

/** Names that are looked up on every tick, so they are not pieced together each time. */
export const LIMBS = bySide(
  (side) =>
    ({
      arm: `${side}_arm`,
      forearm: `${side}_forearm`,
      thigh: `${side}_thigh`,
      shin: `${side}_shin`,
      shoulder: `${side}_shoulder`,
      hip: `${side}_hip`,
      elbow: `${side}_elbow`,
      hand: `${side}_hand`,
      knee: `${side}_knee`,
      foot: `${side}_foot`,
    }) as const,
);

export type { BoneName };

export interface Bone {
  readonly name: BoneName;
  readonly parent?: BoneName;
  readonly from: JointName;
  readonly to: JointName;
  /** Where it really starts, in a figure with proportions of its own. */
  readonly socket?: SocketName;
  /** px down the screen at angle 0, so negative for the torso and the head. */
  readonly length: number;
}

export interface Proportions {
  readonly skeleton: Skeleton;
  scale: number;
  /** As a frame has it. */
  breadth: number;
}

/** Parents come before their children. */
export const bonesOf = perObject(({ lengths, isUsual }: Skeleton): readonly Bone[] => {
  const bone = (name: BoneName, parent: BoneName, from: JointName, socket?: SocketName): Bone => {
    const length = name === 'head' ? -lengths.head : lengths[name];
    return {
      name,
      parent,
      from,
      to: BONE_ENDS[name][1],
      socket: isUsual ? undefined : socket,
      length,
    };
  };
  return [
    { name: 'torso', from: 'hip', to: 'neck', length: -lengths.torso },
    bone('head', 'torso', 'neck'),
    ...SIDES.flatMap((side) => {
      const { arm, forearm, thigh, shin, elbow, knee, shoulder, hip } = LIMBS[side];
      return [
        bone(arm, 'torso', 'neck', shoulder),
        bone(forearm, arm, elbow),
        bone(thigh, 'torso', 'hip', hip),
        bone(shin, thigh, knee),
      ];
    }),
  ];
});

/** A person's. Every plan has the same bones, but for their lengths. */
export const BONES = bonesOf(PERSON);

export const jointsBy = (place: (name: JointName) => Point): Joints =>
  Object.fromEntries(JOINT_NAMES.map((name) => [name, place(name)])) as Joints;

export function startOf({ from, socket }: Bone, joints: Joints, body: Proportions): Point {
  if (!socket) return joints[from];
  const { skeleton, scale, breadth } = body;
  return onTrunk(skeleton, { hip: joints.hip, neck: joints.neck, scale, breadth }, socket);
}

export const LEG_LENGTH = BODY.thigh + BODY.shin;

/** Radians clockwise from each bone's parent. All are 0 for a figure that stands like a post. */
export type Angles = Record<BoneName, number>;

export const hang = (from: Point, angle: number, length: number): Point => ({
  x: from.x - sin(angle) * length,
  y: from.y + cos(angle) * length,
});

/** The angle at which `hang` points from one place to another. */
export const angleTo = (from: Point, to: Point): number => atan2(from.x - to.x, to.y - from.y);

export function jointsFrom(hip: Point, angles: Angles, body: Proportions): Joints {
  const joints = { hip } as Record<JointName, Point>;
  const onScreen = {} as Angles;
  for (const bone of bonesOf(body.skeleton)) {
    const { name, parent, to, length } = bone;
    onScreen[name] = angles[name] + (parent ? onScreen[parent] : 0);
    joints[to] = hang(startOf(bone, joints, body), onScreen[name], length * body.scale);
  }
  return joints;
}

export function anglesOf(joints: Joints, body: Proportions): Angles {
  const angles = {} as Angles;
  const onScreen = {} as Angles;
  for (const bone of bonesOf(body.skeleton)) {
    const { name, parent, to, length } = bone;
    const from = startOf(bone, joints, body);
    onScreen[name] = length > 0 ? angleTo(from, joints[to]) : angleTo(joints[to], from);
    angles[name] = unwind(onScreen[name] - (parent ? onScreen[parent] : 0));
  }
  return angles;
}

/** 1 where the lower bone turns clockwise from the upper, as a knee does facing right. */
export type Bend = 1 | -1;

/** Two-bone IK: the upper bone's angle on screen, and the lower bone's angle from it. */
export function reachAngles(
  from: Point,
  goal: Point,
  [upper, lower]: readonly [number, number],
  bend: Bend,
): [number, number] {
  const [x, y] = [goal.x - from.x, goal.y - from.y];
  const span = clamp(Math.sqrt(x * x + y * y), Math.abs(upper - lower) + 1e-6, upper + lower);
  const atRoot = acos((upper * upper + span * span - lower * lower) / (2 * upper * span));
  const atMiddle = acos((span * span - upper * upper - lower * lower) / (2 * upper * lower));
  return [angleTo(from, goal) - bend * atRoot, bend * atMiddle];
}

/** The nearest place to `goal` within `reach` of `from`. */
export function withinReach(from: Point, goal: Point, reach: number): Point {
  const x = goal.x - from.x;
  const y = goal.y - from.y;
  const span = Math.sqrt(x * x + y * y);
  return span <= reach + 1e-6
    ? goal
    : { x: from.x + (x * reach) / span, y: from.y + (y * reach) / span };
}

/** Thigh and shin are as long as each other, so the knee is square to the middle of the leg. */
export function kneeBetween(hip: Point, foot: Point, bend: Bend, scale: number): Point {
  const x = foot.x - hip.x;
  const y = foot.y - hip.y;
  const span = Math.sqrt(x * x + y * y);
  const thigh = BODY.thigh * scale;
  if (span < 1e-6) return { x: hip.x + bend * thigh, y: hip.y };
  const out = (bend * Math.sqrt(Math.max(0, thigh * thigh - (span * span) / 4))) / span;
  return { x: hip.x + x / 2 + y * out, y: hip.y + y / 2 - x * out };
}
