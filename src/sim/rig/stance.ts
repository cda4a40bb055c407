/** How a figure holds itself, as numbers that blend. Always for scale 1, facing right. */
import { radians, unwind } from '../../maths/angle.ts';
import { mix } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import { BODY, STANDING_POSE, type Bends, type Facing, type Pose } from '../../scene/body.ts';
import type { Side } from '../frame.ts';
import { angleTo, bySide, hang, LIMBS, reachAngles, type Bend } from './skeleton.ts';

export const UPPER_BONES = [
  'torso',
  'head',
  'left_arm',
  'left_forearm',
  'right_arm',
  'right_forearm',
] as const;
export type UpperBody = Record<(typeof UPPER_BONES)[number], number>;

/** Places are from the point between the feet. A foot at y = 0 is on the ground, level or not. */
export interface Stance extends UpperBody {
  hipX: number;
  hipY: number;
  leftX: number;
  leftY: number;
  rightX: number;
  rightY: number;
}

/** A copy, with 0 for whatever is missing. Every stance is made here, so that all have one layout. */
export const wholeStance = (from: Partial<Stance>): Stance => ({
  torso: from.torso ?? 0,
  head: from.head ?? 0,
  left_arm: from.left_arm ?? 0,
  left_forearm: from.left_forearm ?? 0,
  right_arm: from.right_arm ?? 0,
  right_forearm: from.right_forearm ?? 0,
  hipX: from.hipX ?? 0,
  hipY: from.hipY ?? 0,
  leftX: from.leftX ?? 0,
  leftY: from.leftY ?? 0,
  rightX: from.rightX ?? 0,
  rightY: from.rightY ?? 0,
});

export const footOf = (stance: Stance, side: Side): Point =>
  side === 'left' ? { x: stance.leftX, y: stance.leftY } : { x: stance.rightX, y: stance.rightY };

/** A figure that faces forward is laid out like one that faces right. */
export const mirrorOf = (facing: Facing): 1 | -1 => (facing === 'left' ? -1 : 1);

export const TURNS: Readonly<Record<Facing, number>> = { left: -1, forward: 0, right: 1 };

/** Seen from the front, elbows and knees point outward. */
function bendOf(side: Side, facing: Facing, flipped = false, sideways: Bend): Bend {
  const usual = facing !== 'forward' ? sideways : side === 'left' ? 1 : -1;
  return (flipped ? -usual : usual) as Bend;
}

const elbowBend = (side: Side, facing: Facing, bends: Bends): Bend =>
  bendOf(side, facing, bends[LIMBS[side].elbow], -1);

/** As seen on screen. */
export const kneeBends = (facing: Facing, bends: Bends): Record<Side, Bend> =>
  bySide((side) => (bendOf(side, facing, bends[LIMBS[side].knee], 1) * mirrorOf(facing)) as Bend);

// Spelled out, since keys that are worked out make a slow object.
const armAt = (side: Side, upper: number, lower: number): Partial<Stance> =>
  side === 'left'
    ? { left_arm: upper, left_forearm: lower }
    : { right_arm: upper, right_forearm: lower };

/** An arm by degrees: raised forward from hanging, and bent forward at the elbow. */
export const arm = (side: Side, raised: number, bent: number): Partial<Stance> =>
  armAt(side, -radians(raised), -radians(bent));

/** An arm whose hand reaches for a place, given the body that it hangs from. */
export function armTo(
  side: Side,
  hand: Point,
  { hipX, hipY, torso }: Pick<Stance, 'hipX' | 'hipY' | 'torso'>,
  bend: Bend = -1,
): Partial<Stance> {
  const neck = hang({ x: hipX, y: hipY }, torso, -BODY.torso);
  const [upper, lower] = reachAngles(neck, hand, [BODY.upperArm, BODY.forearm], bend);
  return armAt(side, unwind(upper - torso), lower);
}

export function stanceOf(pose: Pose, facing: Facing, bends: Bends): Stance {
  const trunk = { hipX: pose.hip.x, hipY: pose.hip.y, torso: angleTo(pose.head, pose.hip) };
  const left = armTo('left', pose.left_hand, trunk, elbowBend('left', facing, bends));
  const right = armTo('right', pose.right_hand, trunk, elbowBend('right', facing, bends));
  return wholeStance({
    ...trunk,
    ...left,
    ...right,
    leftX: pose.left_foot.x,
    leftY: pose.left_foot.y,
    rightX: pose.right_foot.x,
    rightY: pose.right_foot.y,
  });
}

const FRONT_POSE: Pose = {
  hip: { x: 0, y: -139.5 },
  head: { x: 0, y: -255 },
  left_hand: { x: 30, y: -124 },
  right_hand: { x: -30, y: -124 },
  left_foot: { x: 20, y: 0 },
  right_foot: { x: -20, y: 0 },
};

export const standingStance = (facing: Facing, bends: Bends): Stance =>
  stanceOf(facing === 'forward' ? FRONT_POSE : STANDING_POSE, facing, bends);

/** Moves `stance` part of the way to whatever `wish` names. */
export function blendInto<Shape extends Record<keyof Shape, number>>(
  stance: Shape,
  wish: Partial<NoInfer<Shape>>,
  share = 1,
): Shape {
  for (const name in wish) {
    const key = name as keyof Shape;
    stance[key] = mix(stance[key], wish[key] ?? stance[key], share) as Shape[keyof Shape];
  }
  return stance;
}
