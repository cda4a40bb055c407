/**
 * The body plans. All have the same eleven joints, as a dog has a person's: its arms are its front
 * legs. So whatever follows a head or a hip needs no special case.
 */
import type { Point } from '../../maths/point.ts';

export const JOINT_NAMES = [
  'head',
  'neck',
  'hip',
  'left_elbow',
  'left_hand',
  'left_knee',
  'left_foot',
  'right_elbow',
  'right_hand',
  'right_knee',
  'right_foot',
] as const;
export type JointName = (typeof JOINT_NAMES)[number];

/** Where the limbs leave the trunk. They are fixed to it, so a frame need not list them. */
export const SOCKET_NAMES = ['left_shoulder', 'right_shoulder', 'left_hip', 'right_hip'] as const;
export type SocketName = (typeof SOCKET_NAMES)[number];

/** `mouth` is where an animal carries things, and `tail` is the tail's tip. */
export const REST_NAMES = [...JOINT_NAMES, ...SOCKET_NAMES, 'mouth', 'tail'] as const;
export type RestName = (typeof REST_NAMES)[number];

export type FootName = 'left' | 'right' | `${'left' | 'right'}_${'front' | 'hind'}`;

export const FOOT_JOINTS: Readonly<Record<FootName, JointName>> = {
  left: 'left_foot',
  right: 'right_foot',
  left_front: 'left_hand',
  right_front: 'right_hand',
  left_hind: 'left_foot',
  right_hind: 'right_foot',
};

interface Plan {
  /** The places that a figure's own `bones` can give. */
  readonly places: readonly RestName[];
  readonly feet: readonly FootName[];
}

export type PlanName = 'two_legs' | 'four_legs' | 'no_legs';

export const PLANS: Readonly<Record<PlanName, Plan>> = {
  two_legs: { places: [...JOINT_NAMES, ...SOCKET_NAMES], feet: ['left', 'right'] },
  four_legs: { places: REST_NAMES, feet: ['left_front', 'right_front', 'left_hind', 'right_hind'] },
  no_legs: { places: ['head', 'neck', 'hip'], feet: [] },
};

/**
 * A figure's own proportions: where its joints rest at scale 1, facing right, from the point between
 * its feet. Its left limbs are the ones farther to the right. What is absent is as its species has it.
 */
export type Bones = Readonly<Partial<Record<RestName, Point>>> & {
  readonly head_radius?: number;
  /** px through the trunk, square to the spine. With no legs, the whole width. */
  readonly girth?: number;
  /** px from the ground to its top. */
  readonly height?: number;
};
