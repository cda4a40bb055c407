/** How the body is held for what the legs are doing, before any action has its say. */
import { radians } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { cos, sin } from '../../../maths/exact.ts';
import { clamp, mix } from '../../../maths/number.ts';
import { BODY } from '../../../scene/body.ts';
import type { Solid } from '../../terrain/solid.ts';
import { TICK, type Gait } from '../../tuning.ts';
import { arm, armTo, blendInto, mirrorOf, wholeStance, type Stance } from '../stance.ts';
import { diving, layWading } from '../water/strokes.ts';
import { layLean } from './lean.ts';
import { layBalance } from './ride.ts';
import { laySomersault } from './somersault.ts';
import { layStagger } from './stagger.ts';
import type { Flight, LocomotionState } from './state.ts';
import type { Surroundings } from './surroundings.ts';
import { layTiptoe } from './tiptoe.ts';
import { roomAbove } from './way.ts';

const TURN = 2 * Math.PI;
/** Seconds. */
const BREATH = 3.1;

/** Each figure has its own pace, so that a crowd does not breathe as one. */
export function breathe(stance: Stance, { age, striding }: LocomotionState, id: number): void {
  if (striding === 1) return;
  const angle = (TURN * age * TICK) / (BREATH + 0.17 * (id % 5));
  const out = ((1 - striding) * (1 - cos(angle))) / 2;
  stance.hipY += 0.9 * out;
  stance.torso += radians(1.4) * out;
  stance.head += radians(1.6) * sin(angle) * (1 - striding);
  stance.left_arm += radians(2) * out;
  stance.right_arm -= radians(2.5) * out;
}

/** The share of a person's lean that it dares. A tall body on short legs would tip over. */
function daringOf({ skeleton: { legShare, lengths } }: LocomotionState): number {
  return clamp((legShare * (BODY.torso + BODY.neck)) / (lengths.torso + lengths.head), 0.5, 1);
}

function striding(state: LocomotionState, gait: Gait, phase: number): Partial<Stance> {
  const effort = clamp(Math.abs(state.speed) / gait.pace, 0.45, 1);
  // Each arm is farthest back when its own leg is farthest forward, and the forearm trails it.
  const early = 0.13 * state.running - 0.02;
  const swing = cos(TURN * (phase + early)) * effort;
  const trailing = cos(TURN * (phase + early - 0.06)) * effort;
  const bob = cos(TURN * (2 * phase - gait.lowAt));
  const climb = clamp(state.climb, -1, 1);
  const lean =
    (gait.lean + climb * (climb > 0 ? 16 : 9) + bob * (0.6 + 1.2 * state.running)) *
    daringOf(state);
  return {
    hipX: 0,
    hipY: -gait.hipHeight + gait.bob * bob * effort + 5 * Math.abs(climb),
    torso: radians(lean),
    head: radians(-0.55 * lean - 10 * climb),
    left_arm: -radians(gait.armAngle - gait.armSwing * swing),
    left_forearm: -radians(gait.elbow - gait.elbowSwing * trailing),
    right_arm: -radians(gait.armAngle + gait.armSwing * swing),
    right_forearm: -radians(gait.elbow + gait.elbowSwing * trailing),
  };
}

/** Low and leaning for a low prop, with both hands on it. */
function pushing(
  stance: Stance,
  { pushed, scale, straining, skeleton }: LocomotionState,
): Partial<Stance> {
  const height = pushed.height / scale;
  const low = smooth((190 - height) / 95);
  const trunk = {
    hipX: mix(-52, -46, low),
    hipY: mix(-128, -121, low) + (stance.hipY + 130) * 0.35,
    torso: radians(mix(22, 54, low) + (straining ? 2 * sin(straining * 1.3) : 0)),
  };
  const face = skeleton.halfWidth + clamp(pushed.gap / scale, -4, 24);
  const hands = { x: face + mix(-8, 0, low), y: -clamp(height + 4, 84, 176) };
  return {
    head: -trunk.torso * 0.6,
    ...trunk,
    ...armTo('left', { x: hands.x + 12 * low, y: hands.y - 10 * (1 - low) }, trunk),
    ...armTo('right', hands, trunk),
  };
}

const RISING = {
  ...{ hipX: 0, hipY: -138, torso: radians(2), head: radians(-10) },
  ...{ ...arm('left', 140, 20), ...arm('right', 115, 30) },
  ...{ leftX: 6, leftY: -6, rightX: -24, rightY: -3 },
};
const FLOATING = {
  ...{ hipX: 0, hipY: -132, torso: radians(10), head: radians(-4) },
  ...{ ...arm('left', 95, 35), ...arm('right', -60, 45) },
  ...{ leftX: 30, leftY: -40, rightX: -22, rightY: -34 },
};
const DROPPING = {
  ...{ hipX: 0, hipY: -134, torso: radians(4), head: radians(12) },
  ...{ ...arm('left', 125, 25), ...arm('right', -105, -20) },
  ...{ leftX: 24, leftY: -3, rightX: -14, rightY: -5 },
};

function flying(state: LocomotionState, flight: Flight, gravity: number): Stance {
  const { fall, peak, startled, somersault } = flight;
  // Seconds from the top of its arc, so that a slow fall on the Moon has the same shapes.
  const time = fall / Math.sqrt(gravity * 2000);
  const stance = blendInto(wholeStance(state.rest), FLOATING);
  blendInto(stance, time < 0 && !startled ? RISING : DROPPING, smooth(Math.abs(time) / 0.3));
  const panic = startled ? 1 : smooth((state.position.y - peak - 120) / 200);
  const flail = sin(state.age * 0.45) * panic;
  stance.left_arm += radians(22) * flail;
  stance.right_arm += radians(22) * flail;
  stance.leftX += 16 * flail;
  stance.rightX -= 16 * flail;
  // A giant keeps its feet together, or one would come down on a ledge that its body falls past.
  if (state.scale > 1.5) {
    stance.leftX /= state.scale;
    stance.rightX /= state.scale;
  }
  if (somersault) laySomersault(stance, somersault);
  return stance;
}

const CROUCH: Partial<Stance> = {
  ...{ hipX: -22, hipY: -58, torso: radians(52), head: radians(-22) },
  ...{ ...arm('left', 78, 14), ...arm('right', 58, 18) },
};

const SKID: Partial<Stance> = {
  ...{ hipX: -4, hipY: -122, torso: radians(-9), head: radians(8), leftX: 46, rightX: -30 },
  ...{ ...arm('left', 80, 25), ...arm('right', -85, -15) },
};

/** px of height that a full crouch saves. */
const CROUCH_SAVES = 125;

/** From 0 to 1: how far it must duck, having got up or been put under a low ceiling. */
function stoopOf(
  { position, scale, striding, skeleton }: LocomotionState,
  solids: readonly Solid[],
): number {
  const short = skeleton.headroom - roomAbove(solids, position) / scale;
  return clamp(short / CROUCH_SAVES, 0, 1 - 0.45 * striding);
}

export function carriageOf(
  state: LocomotionState,
  gait: Gait,
  { gravity, solids }: Surroundings,
): Stance {
  if (state.flight?.dives) return diving(state, state.flight.fall);
  if (state.flight) return flying(state, state.flight, gravity);
  const stance = wholeStance(state.rest);
  if (state.afloat) return stance;
  if (state.phase !== undefined)
    blendInto(stance, striding(state, gait, state.phase), smooth(state.striding));
  if (state.phase !== undefined && state.sneaking)
    layTiptoe(stance, state.phase, state.sneaking * smooth(state.striding));
  if (state.depth) layWading(stance, state);
  if (state.skidding) {
    blendInto(stance, SKID);
    stance.torso += radians(6) * sin(state.age * 0.35) * mirrorOf(state.facing);
  }
  if (state.balancing) layBalance(stance, state);
  if (state.lean) layLean(stance, state);
  if (state.stagger) layStagger(stance, state, state.stagger);
  if (state.pushing) blendInto(stance, pushing(stance, state), smooth(state.pushing));
  const stoop = stoopOf(state, solids);
  if (stoop) blendInto(stance, CROUCH, stoop);
  if (state.landing) {
    const { left, ticks, depth } = state.landing;
    blendInto(stance, CROUCH, depth * smooth((left / ticks) * 1.7));
  }
  return stance;
}
