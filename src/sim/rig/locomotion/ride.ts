/** A figure goes along with a floor that moves, and keeps its balance there. */
import { radians } from '../../../maths/angle.ts';
import { approach, smooth } from '../../../maths/easing.ts';
import { sin } from '../../../maths/exact.ts';
import { clamp, mix } from '../../../maths/number.ts';
import { add, length, type Point } from '../../../maths/point.ts';
import { TICK } from '../../tuning.ts';
import { arm, blendInto, mirrorOf, type Stance } from '../stance.ts';
import { carry } from './flight.ts';
import { feetOf, type LocomotionState } from './state.ts';

/** px/s of the floor at which it begins to balance, and does so as hard as it can. */
const [STIRRING, RACING] = [25, 220];
/** Seconds for its arms to go out, and to come down again. */
const [ALARM, CALM] = [0.15, 0.9];
/** px/s² of the floor into which it leans as far as it can. */
const SURGE = 700;

/** Planted feet and half-made steps go along too. */
export function ride(state: LocomotionState, shift: Point): void {
  state.position = add(state.position, shift);
  carry(state, shift);
  if (state.pivot) state.pivot = { ...state.pivot, fromHip: add(state.pivot.fromHip, shift) };
  for (const foot of feetOf(state)) {
    const { swing } = foot;
    if (!swing) continue;
    foot.swing = { ...swing, from: add(swing.from, shift), to: add(swing.to, shift) };
  }
}

/** On each tick, with the px that its floor has carried it. */
export function keepBalance(state: LocomotionState, shift: Point): void {
  const wanted = smooth((length(shift) / TICK - STIRRING) / (RACING - STIRRING));
  const seconds = wanted > state.balancing ? ALARM : CALM;
  const surge = clamp((shift.x - state.carried.x) / (SURGE * TICK * TICK), -1, 1);
  state.balancing = approach(state.balancing, wanted, TICK / seconds);
  state.sway = state.balancing && mix(state.sway, surge, 0.15);
  state.carried = shift;
}

/** Knees bent and arms out, like a surfer, it leans into each change of speed. */
export function layBalance(stance: Stance, state: LocomotionState): void {
  const { balancing, sway, facing, striding, age } = state;
  const size = smooth(balancing) * (1 - striding);
  const forward = sway * mirrorOf(facing);
  const torso = 6 + 16 * forward;
  const seesaw = 9 * sin(age * 0.13) - torso / 2;
  const surfing = {
    hipX: -6 + 16 * forward,
    hipY: -122,
    torso: radians(torso),
    head: radians(-0.7 * torso),
    ...arm('left', torso + 68 + seesaw, 22),
    ...arm('right', torso - 68 + seesaw, -14),
  };
  blendInto(stance, surfing, size);
}
