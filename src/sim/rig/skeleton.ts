/** The figure as ten bones. Posing by angles can never stretch a limb. */
import { unwind } from '../../maths/angle.ts';
import { acos, atan2, cos, sin } from '../../maths/exact.ts';
import { clamp } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import { BODY } from '../../scene/body.ts';
import type { BoneName } from '../../scene/skeleton/skeleton.ts';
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
  /** px down the screen at angle 0, so negative for the torso and the head. */
  readonly length: number;
}

/** Parents come before their children. */
export const BONES: readonly Bone[] = [
  { name: 'torso', from: 'hip', to: 'neck', length: -BODY.torso },
  { name: 'head', parent: 'torso', from: 'neck', to: 'head', length: -BODY.neck },
  ...SIDES.flatMap((side): Bone[] => {
    const { arm, forearm, thigh, shin, elbow, hand, knee, foot } = LIMBS[side];
    return [
      { name: arm, parent: 'torso', from: 'neck', to: elbow, length: BODY.upperArm },
      { name: forearm, parent: arm, from: elbow, to: hand, length: BODY.forearm },
      { name: thigh, parent: 'torso', from: 'hip', to: knee, length: BODY.thigh },
      { name: shin, parent: thigh, from: knee, to: foot, length: BODY.shin },
    ];
  }),
];

export const LEG_LENGTH = BODY.thigh + BODY.shin;

/** Radians clockwise from each bone's parent. All are 0 for a figure that stands like a post. */
export type Angles = Record<BoneName, number>;

export const hang = (from: Point, angle: number, length: number): Point => ({
  x: from.x - sin(angle) * length,
  y: from.y + cos(angle) * length,
});

/** The angle at which `hang` points from one place to another. */
export const angleTo = (from: Point, to: Point): number => atan2(from.x - to.x, to.y - from.y);

export function jointsFrom(hip: Point, angles: Angles, scale: number): Joints {
  const joints = { hip } as Record<JointName, Point>;
  const onScreen = {} as Angles;
  for (const { name, parent, from, to, length } of BONES) {
    onScreen[name] = angles[name] + (parent ? onScreen[parent] : 0);
    joints[to] = hang(joints[from], onScreen[name], length * scale);
  }
  return joints;
}

export function anglesOf(joints: Joints): Angles {
  const angles = {} as Angles;
  const onScreen = {} as Angles;
  for (const { name, parent, from, to, length } of BONES) {
    onScreen[name] =
      length > 0 ? angleTo(joints[from], joints[to]) : angleTo(joints[to], joints[from]);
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
