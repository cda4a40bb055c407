/**
 * Two legs of a figure's own. Every stance is written for a person, and is fitted here: places go by
 * the length of its legs, from sockets that can be wide apart. For a person all this changes nothing.
 */
import { approach } from '../../../maths/easing.ts';
import { add, ORIGIN, subtract, type Point } from '../../../maths/point.ts';
import { onTrunk } from '../../../scene/skeleton/sockets.ts';
import type { Side } from '../../frame.ts';
import { FIGURE, TICK } from '../../tuning.ts';
import { bySide, hang, kneeBetween, LEG_LENGTH, LIMBS, type Proportions } from '../skeleton.ts';
import { mirrorOf } from '../stance.ts';
import type { LocomotionState, Pelvis, Sized } from './state.ts';

type Legged = Pick<LocomotionState, 'skeleton' | 'scale' | 'pelvis'>;

/** The scale of the person whose legs are as long as its shorter one. */
export const legScaleOf = ({ skeleton, scale }: Sized): number => scale * skeleton.legShare;

/** px at scale 1. */
export const legOf = ({ skeleton: { lengths } }: Sized, side: Side): number =>
  side === 'left'
    ? lengths.left_thigh + lengths.left_shin
    : lengths.right_thigh + lengths.right_shin;

export const reachOf = (state: Sized, side: Side): number => legOf(state, side) * state.scale;

/** The share of its length to which a leg of its own folds. Any nearer to its socket, its knee would whirl. */
const TIGHTEST = 0.18;

const UNFOLDED = { flat: 0, tight: 0 };

/** px from socket to foot of a leg that is folded flat, and of one that is folded tight. */
export function foldsOf(state: Legged, side: Side) {
  if (!state.pelvis) return UNFOLDED;
  const [{ lengths }, { thigh, shin }] = [state.skeleton, LIMBS[side]];
  return {
    flat: Math.abs(lengths[thigh] - lengths[shin]) * state.scale,
    tight: TIGHTEST * reachOf(state, side),
  };
}

/** From the hip to where a leg leaves the trunk. */
export const offsetOf = ({ pelvis }: Legged, side: Side): Point => pelvis?.sockets[side] ?? ORIGIN;

export const socketOf = ({ pelvis }: Legged, side: Side, hip: Point): Point =>
  pelvis ? add(hip, pelvis.sockets[side]) : hip;

/** A foot as far from the hip as the real one is from its socket, for sums that are about the hip. */
export const seenFromHip = ({ pelvis }: Legged, side: Side, foot: Point): Point =>
  pelvis ? subtract(foot, pelvis.sockets[side]) : foot;

export function kneeOf(
  state: Legged & Pick<LocomotionState, 'knees'>,
  side: Side,
  hip: Point,
  foot: Point,
): Point {
  const { pelvis, knees, scale, skeleton } = state;
  if (!pelvis) return kneeBetween(hip, foot, knees[side], scale);
  const from = add(hip, pelvis.sockets[side]);
  const [thigh, shin] = [LIMBS[side].thigh, LIMBS[side].shin].map(
    (bone) => skeleton.lengths[bone] * scale,
  ) as [number, number];
  const [x, y] = [foot.x - from.x, foot.y - from.y];
  const span = Math.sqrt(x * x + y * y);
  if (span < 1e-6) return { x: from.x + pelvis.crooks[side] * thigh, y: from.y };
  const along = Math.max(
    -thigh,
    Math.min(thigh, (thigh * thigh - shin * shin + span * span) / (2 * span)),
  );
  const out = pelvis.crooks[side] * Math.sqrt(thigh * thigh - along * along);
  return { x: from.x + (x * along + y * out) / span, y: from.y + (y * along - x * out) / span };
}

/** px below the ground's level at which a stance puts the hip: as high as both legs allow. */
export function hipHeightFor(state: Legged, hipY: number): number {
  const { pelvis, scale } = state;
  if (!pelvis) return hipY * scale;
  const by = (side: Side) => (hipY * reachOf(state, side)) / LEG_LENGTH - pelvis.sockets[side].y;
  return Math.max(by('left'), by('right'));
}

/** The other way round. */
export function stanceHeightOf(state: Legged, y: number): number {
  const { pelvis, scale } = state;
  if (!pelvis) return y / scale;
  const by = (side: Side) => ((y + pelvis.sockets[side].y) * LEG_LENGTH) / reachOf(state, side);
  return Math.min(by('left'), by('right'));
}

export function pelvisOf(
  body: Proportions,
  torso: number,
  crooks: Pelvis['crooks'],
): Pelvis | undefined {
  const { skeleton, scale, breadth } = body;
  if (skeleton.isUsual || skeleton.plan !== 'two_legs') return undefined;
  const neck = hang(ORIGIN, torso, -skeleton.lengths.torso * scale);
  const trunk = { hip: ORIGIN, neck, scale, breadth };
  return { crooks, sockets: bySide((side) => onTrunk(skeleton, trunk, LIMBS[side].hip)) };
}

/** The breadth that it gains in a tick of a turn: no more than its widest part can go without a jump. */
export function flipRateOf({ skeleton, scale }: Sized): number {
  const { rest, halfWidth, plan } = skeleton;
  const widest =
    plan === 'no_legs' ? halfWidth : Math.max(rest.left_shoulder.x, -rest.right_shoulder.x, 1);
  return Math.min((2 * TICK) / FIGURE.turn, (0.4 * FIGURE.jointStep) / (widest * scale));
}

/** It turns as a sheet of paper does, and its knees go over with it. */
export function easeBreadth(state: LocomotionState): void {
  state.breadth = approach(state.breadth, mirrorOf(state.facing), flipRateOf(state));
}

export function movePelvis(state: LocomotionState, { crooks }: Pelvis): void {
  const rate = Math.min(flipRateOf(state), (0.5 * FIGURE.jointStep) / reachOf(state, 'left'));
  const eased = bySide((side) => approach(crooks[side], state.knees[side], rate));
  state.pelvis = pelvisOf(state, state.upper.torso, eased);
}
