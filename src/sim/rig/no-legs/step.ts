/** A tick of a figure with no legs. It plays a person's part as a sack of flour would: a crouch is a squash, and a kick a lunge. */
import { radians, unwind } from '../../../maths/angle.ts';
import { approach, smooth } from '../../../maths/easing.ts';
import { sin } from '../../../maths/exact.ts';
import { clamp, mix } from '../../../maths/number.ts';
import { between, distance, ORIGIN, subtract } from '../../../maths/point.ts';
import type { Joints } from '../../frame.ts';
import type { Solid } from '../../terrain/solid.ts';
import { FIGURE } from '../../tuning.ts';
import { carriageOf } from '../locomotion/carriage.ts';
import { gaitOf } from '../locomotion/gait.ts';
import {
  aimOf,
  beginTick,
  easeGait,
  facingFor,
  isStriding,
  moveOn,
  setOut,
} from '../locomotion/going.ts';
import { easeLean } from '../locomotion/lean.ts';
import { checkFootholds } from '../locomotion/legs.ts';
import { STAND_STILL } from '../locomotion/locomotion.ts';
import { easeTurn } from '../locomotion/pivot.ts';
import { flipRateOf } from '../locomotion/proportions.ts';
import { ageStagger } from '../locomotion/stagger.ts';
import { blendInto, mirrorOf, standingStance, UPPER_BONES, type Stance } from '../stance.ts';
import { bobbing } from '../water/paddle.ts';
import type { WayOfMoving } from '../way-of-moving.ts';
import { isHopper, jointsOf, seatAt, takeShape, type Hopper } from './body.ts';
import { moveBase, stretchOf } from './hops.ts';
import type { Shape } from './state.ts';

/** The shares of its height to which it can be squashed and stretched. */
const [FLATTEST, TALLEST] = [0.58, 1.26];
/** Its spring: the share of the way that it gains as speed in a tick, and of that speed that it keeps. */
const [STIFFNESS, KEEPS] = [0.3, 0.62];
const [MOST_LEAN, WOBBLE] = [radians(38), radians(20)];
/** The share of the way that all else goes in a tick. */
const EAGER = 0.4;
/** The point of a person's stride at which both arms hang. */
const MID_STRIDE = 0.25;

/** A person's hip, and hands that are thrown up or about. It has no arms to be seen, so all of it joins in. */
function heightFor(state: Hopper, stance: Stance): number {
  const { flight, rest } = state;
  if (flight?.somersault) return 0.9;
  if (flight) return 1 + Math.min(0.22, Math.abs(flight.fall) / 4500);
  const sunk = (stance.hipY - rest.hipY) / -rest.hipY;
  const raised = smooth(
    (Math.max(Math.abs(stance.left_arm), Math.abs(stance.right_arm)) - 1) / 1.6,
  );
  return (1 - 0.62 * sunk * (1 - state.striding)) * (1 + 0.1 * raised) * stretchOf(state);
}

function shapeFor(state: Hopper, stance: Stance, solids: readonly Solid[]): Shape {
  const { flight, feet, skeleton, scale, hopping } = state;
  const mirror = mirrorOf(state.facing);
  const side = approach(hopping.shape.side, mirror, flipRateOf(state));
  const { at, swing } = feet.left;
  const tall = heightFor(state, stance);
  if (flight?.somersault)
    return { tall, side, tilt: 0, lean: 0, spin: stance.torso * mirror, shift: ORIGIN };
  // Its unseen forearms lag behind a person's by as much as those are moving.
  const { left_forearm, right_forearm } = state.upper;
  const waving =
    stance.left_forearm + stance.right_forearm - (left_forearm + right_forearm) * mirror;
  const wobble = clamp(waving, -WOBBLE, WOBBLE) * (1 - state.striding);
  const bow =
    clamp(0.6 * stance.torso + 0.3 * stance.head + wobble, -MOST_LEAN, MOST_LEAN) * mirror;
  const loose = { tall, side, tilt: 0, lean: bow, spin: 0, shift: ORIGIN };
  if (flight) return loose;
  if (state.afloat) return bobbing(state, state.afloat, loose);
  const { slope, raised } = seatAt(state, swing?.to ?? at, solids);
  // It dives into a hop, and sits back to land.
  const dive = swing
    ? radians(13) * (1 - 2 * swing.progress) * Math.sign(swing.to.x - swing.from.x)
    : 0;
  const liftOf = (y: number) => smooth(-y / 40);
  const [left, right] = [liftOf(stance.leftY), liftOf(stance.rightY)];
  const rock = radians(9) * (right - left) * mirror;
  const lunge = 0.4 * (stance.leftX * left + stance.rightX * right) * mirror;
  // Rocking or bowing low, it is up on one edge.
  const tipped = Math.abs(rock) + 0.5 * Math.max(0, Math.abs(bow) - radians(12));
  const up = sin(tipped) * 0.45 * skeleton.girth + 26 * (1 - side * side);
  const shift = { x: lunge * scale, y: -up * scale - raised };
  return { tall, side, tilt: slope + rock + dive, lean: bow - slope / 2, spin: 0, shift };
}

const toward = (from: Shape, to: Shape, share: number): Shape => ({
  tall: mix(from.tall, to.tall, share),
  tilt: mix(from.tilt, to.tilt, share * EAGER),
  lean: mix(from.lean, to.lean, share * EAGER),
  spin: mix(unwind(from.spin, to.spin), to.spin, share * 0.7),
  side: share === 1 ? to.side : mix(from.side, to.side, share),
  shift: between(from.shift, to.shift, share * EAGER),
});

/** px in a tick. Less than a person's, since acting adds to it unchecked. */
const STEP = 0.75 * FIGURE.jointStep;
const SEEN = ['head', 'neck', 'left_foot', 'right_foot'] as const;
const jumpBetween = (from: Joints, to: Joints): number =>
  Math.max(
    ...SEEN.map((name) => distance(subtract(from[name], from.hip), subtract(to[name], to.hip))),
  );

/** Never so fast that a joint seems to jump. */
function easeShape(state: Hopper, wanted: Shape): void {
  const { hopping } = state;
  const from = hopping.shape;
  hopping.springing = KEEPS * (hopping.springing + STIFFNESS * (wanted.tall - from.tall));
  const to = { ...wanted, tall: clamp(from.tall + hopping.springing, FLATTEST, TALLEST) };
  for (let share = 1, tries = 1; ; tries++) {
    const shape = toward(from, to, share);
    const joints = jointsOf(state, shape);
    const jump = jumpBetween(state.joints, joints);
    if (jump <= STEP || tries === 4) return takeShape(state, shape, joints);
    share *= (0.9 * STEP) / jump;
  }
}

export const stepOnBase: WayOfMoving['step'] = (state, around, asked, wish, layer) => {
  if (!isHopper(state)) return [];
  const { solids } = around;
  beginTick(state);
  const facing = facingFor(asked) ?? wish?.facing ?? state.facing;
  const isHeld = state.landing?.hard === true || state.stagger !== undefined;
  const isTurning =
    !state.flight && (facing !== state.facing || state.hopping.shape.side * mirrorOf(facing) < 0);
  const steering = isHeld || isTurning ? { ...STAND_STILL, style: asked.style } : asked;
  const moments = moveOn(state, around, steering, wish);
  checkFootholds(state, solids);
  if (isTurning && !isHeld && state.speed === 0 && !state.flight)
    [state.facing, state.rest] = [facing, standingStance(facing, state.bends)];
  if (isStriding(state) && state.phase === undefined) setOut(state, steering);
  state.phase = isStriding(state) ? MID_STRIDE : undefined;
  easeGait(state, steering);
  easeTurn(state);
  easeLean(state, around);
  moveBase(state, aimOf(state, steering, around), state.skidding, solids, moments);

  const stance = carriageOf(state, gaitOf(state), around);
  const acts = wish && !isTurning && (!state.flight || wish.hangsAt) && !state.stagger;
  if (acts) blendInto(stance, wish.stance);
  layer?.(stance);
  state.hopping.stance = stance;
  for (const bone of UPPER_BONES)
    state.upper[bone] =
      bone === 'head' ? 0 : mix(state.upper[bone], stance[bone] * mirrorOf(state.facing), EAGER);
  easeShape(state, shapeFor(state, stance, solids));
  if (state.stagger) ageStagger(state, state.stagger);
  return moments;
};
