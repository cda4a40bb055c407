import type { Point } from '../maths/point.ts';

export const FACINGS = ['left', 'right', 'forward'] as const;
export type Facing = (typeof FACINGS)[number];

/** A figure's lengths at scale 1, in pixels. Standing, with soft knees, it is about 288 tall. */
export const BODY = {
  height: 288,
  /** How wide it counts as when it is tapped or placed. */
  width: 96,
  headRadius: 34,
  /** From the neck to the centre of the head. */
  neck: 36,
  torso: 80,
  upperArm: 52,
  forearm: 50,
  thigh: 71,
  shin: 71,
  limbWidth: 18,
} as const;

export const BENDING_JOINTS = ['left_elbow', 'right_elbow', 'left_knee', 'right_knee'] as const;
export type BendingJoint = (typeof BENDING_JOINTS)[number];

/** True where an elbow or knee bends the other way than the facing would have it. */
export type Bends = Readonly<Partial<Record<BendingJoint, boolean>>>;

export const POSE_HANDLES = [
  'hip',
  'head',
  'left_hand',
  'right_hand',
  'left_foot',
  'right_foot',
] as const;
export type PoseHandle = (typeof POSE_HANDLES)[number];

/**
 * Where a figure of scale 1 that faces right reaches for, from the point between its feet. Limbs
 * never stretch: one that cannot get there points at it.
 */
export type Pose = Readonly<Record<PoseHandle, Point>> & { readonly bends?: Bends };

export const STANDING_POSE: Pose = {
  hip: { x: 0, y: -140 },
  head: { x: 1, y: -256 },
  left_hand: { x: 32, y: -125 },
  right_hand: { x: -25, y: -122 },
  left_foot: { x: 18, y: 0 },
  right_foot: { x: -18, y: 0 },
};

export const OPPOSITE: Record<Facing, Facing> = {
  left: 'right',
  right: 'left',
  forward: 'forward',
};
