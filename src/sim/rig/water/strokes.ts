/**
 * How a figure on two legs holds itself in water. Its stance is made as if it were upright, with its
 * arms as they are seen, and is tipped over last. So a wave or a carried thing stays level.
 */
import { radians, unwind } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { atan2, cos, sin } from '../../../maths/exact.ts';
import { clamp, mix } from '../../../maths/number.ts';
import { rotate } from '../../../maths/point.ts';
import type { Side } from '../../frame.ts';
import { stanceHeightOf } from '../locomotion/proportions.ts';
import type { Afloat, LocomotionState } from '../locomotion/state.ts';
import { arm, blendInto, mirrorOf, wholeStance, type Stance } from '../stance.ts';
import { draughtOf } from './depth.ts';

const TURN = 2 * Math.PI;
/** Radians from upright: lying on the water, and the steepest that it goes head first. */
const [PRONE, HEADLONG] = [radians(74), radians(142)];

/** In the shallows its hip stays off the bed, with room for its legs to fold. */
const LOWEST_HIP = -52;

export const TREADING: Partial<Stance> = {
  ...{ hipX: 0, hipY: -105, torso: radians(4), head: radians(-6) },
  ...{ ...arm('left', 66, 22), ...arm('right', -66, -22) },
  ...{ leftX: 16, leftY: 0, rightX: -16, rightY: 0 },
};
const STRAIGHT: Partial<Stance> = {
  ...{ hipX: 0, hipY: -132, torso: 0, head: 0 },
  ...{ leftX: 2, leftY: 6, rightX: -8, rightY: 5 },
};
/** A thing is held up out of the water. */
export const HOLDING_UP: Partial<Stance> = { ...arm('left', 84, 22), ...arm('right', 72, 20) };

/** Both arms point the way that a body with this pitch does. */
function arrow(pitch: number): Partial<Stance> {
  const raised = 180 - (pitch * 180) / Math.PI;
  return { ...arm('left', raised - 14, 6), ...arm('right', raised - 34, 22) };
}

/** Down through the water with a straight arm, and back over the top with a high elbow. */
function crawl(side: Side, phase: number): Partial<Stance> {
  const round = phase % 1;
  const lingering = round - (0.45 * sin(TURN * round)) / TURN;
  const over = Math.max(0, -sin(TURN * lingering));
  return arm(side, 92 - 360 * lingering, 14 - 62 * over);
}

/** Under the water, without a splash. */
const paddle = (side: Side, phase: number): Partial<Stance> =>
  arm(side, 38 + 34 * cos(TURN * phase), 48 - 38 * sin(TURN * phase + 1));

/** Along its path: up as it springs, and over as it falls. */
const pitchOf = (forward: number, fall: number): number =>
  clamp(atan2(forward, -fall), radians(12), HEADLONG);

function pitchIn({ speed, sneaking }: LocomotionState, { fall, gliding, stroking }: Afloat) {
  const lying = PRONE * smooth(stroking) * (1 - 0.35 * sneaking);
  return mix(lying, pitchOf(Math.max(90, Math.abs(speed)), fall), smooth(gliding));
}

/** Turns the body about its hip, but not its arms. */
function tip(stance: Stance, pitch: number, legs = pitch): void {
  const { hipX, hipY } = stance;
  const left = rotate({ x: stance.leftX - hipX, y: stance.leftY - hipY }, legs);
  const right = rotate({ x: stance.rightX - hipX, y: stance.rightY - hipY }, legs);
  stance.torso += pitch;
  stance.left_arm -= pitch;
  stance.right_arm -= pitch;
  [stance.leftX, stance.leftY] = [hipX + left.x, hipY + left.y];
  [stance.rightX, stance.rightY] = [hipX + right.x, hipY + right.y];
}

/** In the air, head first. */
export function diving({ speed }: LocomotionState, fall: number): Stance {
  const pitch = pitchOf(0.6 * Math.abs(speed), fall);
  const stance = wholeStance({ ...STRAIGHT, ...arrow(pitch), head: radians(-30) });
  tip(stance, pitch, pitch - radians(10));
  return stance;
}

/** Its arms come up as the water does. */
export function layWading(stance: Stance, state: LocomotionState): void {
  const deep = smooth((state.depth / draughtOf(state) - 0.45) / 0.35);
  const swing = state.phase === undefined ? 0 : 12 * cos(TURN * state.phase) * state.striding;
  blendInto(stance, { ...arm('left', 72 - swing, 42), ...arm('right', -70 - swing, -38) }, deep);
  stance.torso += radians(7) * deep * state.striding;
}

/** Before any action has its say. */
export function layStroke(stance: Stance, state: LocomotionState, afloat: Afloat): void {
  const { phase, stroking, gliding } = afloat;
  const scull = sin(TURN * phase);
  const trail = cos(TURN * phase);
  blendInto(stance, {
    ...TREADING,
    ...arm('left', 62 + 17 * scull, 24 - 20 * trail),
    ...arm('right', -62 - 17 * scull, -24 + 20 * trail),
  });
  const stretched = smooth(Math.max(stroking, gliding));
  if (!stretched) return;
  const kick = sin(2 * TURN * phase);
  const lag = cos(2 * TURN * phase);
  blendInto(stance, STRAIGHT, stretched);
  stance.leftX += (24 * kick - 6) * stretched;
  stance.rightX -= (24 * kick - 2) * stretched;
  stance.leftY -= 5 * (1 - lag) * stretched;
  stance.rightY -= 5 * (1 + lag) * stretched;
  stance.head += radians(mix(-50 + 5 * kick + 14 * state.sneaking, -30, gliding)) * stretched;
  // An arm that goes right round cannot be half blended, so it is only eased into.
  if (gliding > 0.5) blendInto(stance, arrow(pitchIn(state, afloat)));
  else if (stroking > 0.45) {
    const style = state.sneaking > 0.5 ? paddle : crawl;
    blendInto(stance, { ...style('left', phase), ...style('right', phase + 0.5) });
  }
}

/** The stance's `hipY` at which its head is just out of the water, however it leans. */
function floatingHip(state: LocomotionState, { phase, stroking }: Afloat): number {
  const { skeleton, scale, upper, depth, sneaking } = state;
  const { lengths, headRadius, rest } = skeleton;
  const draught = draughtOf(state);
  const upright = Math.min(headRadius + 17, -rest.head.y - draught / scale);
  const lying = Math.max(smooth(stroking), Math.abs(sin(upper.torso)));
  const clear = mix(upright, Math.min(upright, (0.95 - 0.55 * sneaking) * headRadius), lying);
  const bob = 3.5 * sin(TURN * phase * (stroking > 0.5 ? 2 : 1));
  const spine = cos(upper.torso) * lengths.torso + cos(upper.torso + upper.head) * lengths.head;
  const hip = (spine - clear + bob) * scale - Math.min(draught, depth);
  return Math.min(LOWEST_HIP, stanceHeightOf(state, hip));
}

/** Last of all. Whatever it is doing, the water holds its head up and its legs go on treading. */
export function layAfloat(stance: Stance, state: LocomotionState, afloat: Afloat, acts: boolean) {
  const { phase, stroking, gliding } = afloat;
  const pitch = acts ? 0 : pitchIn(state, afloat);
  tip(stance, pitch, pitch + radians(9) * smooth(stroking));
  const lift = (floatingHip(state, afloat) - stance.hipY) * (1 - smooth(gliding));
  const back = 46 * sin(pitch);
  const treads = (1 - smooth(Math.max(stroking, gliding))) * Math.max(0.3, cos(stance.torso));
  const [ahead, up] = [24 * treads * cos(TURN * phase), 17 * treads * sin(TURN * phase)];
  stance.hipX -= back;
  stance.hipY += lift;
  stance.leftX += ahead - back;
  stance.rightX -= ahead + back;
  stance.leftY = Math.min(0, stance.leftY + lift) - 17 * treads + up;
  stance.rightY = Math.min(0, stance.rightY + lift) - 17 * treads - up;
  const { upper, facing } = state;
  upper.left_arm = unwind(upper.left_arm, stance.left_arm * mirrorOf(facing));
  upper.right_arm = unwind(upper.right_arm, stance.right_arm * mirrorOf(facing));
}
