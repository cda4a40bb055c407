/** Heel to toe: how each shoe rolls about its foot's fixed point. */
import { radians, unwind } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { clamp, mix } from '../../../maths/number.ts';
import type { Side } from '../../frame.ts';
import { floorAt, type Solid } from '../../terrain/solid.ts';
import type { Gait } from '../../tuning.ts';
import { angleTo, LIMBS, SIDES } from '../skeleton.ts';
import { mirrorOf } from '../stance.ts';
import { tiltOn } from './standing.ts';
import type { LocomotionState } from './state.ts';
import { phaseOf } from './stride.ts';

const HEEL_STRIKE = radians(-20);
const TOE_OFF = radians(34);
const TIPTOE = radians(40);
const POINTED = radians(30);

function tiltFor(state: LocomotionState, side: Side, gait: Gait, solids: readonly Solid[]): number {
  const { at, planted, swing } = state.feet[side];
  const mirror = mirrorOf(state.facing);
  const floor = floorAt(solids, at.x, at.y - 1);
  const strike =
    mix(HEEL_STRIKE * (1 - 0.6 * state.running), TIPTOE, state.sneaking) * state.striding;
  const shin = angleTo(state.joints[LIMBS[side].knee], at);
  if (planted) {
    // Kneeling, the heel comes up with the shin.
    const kneeling = mirror * Math.max(0, shin * mirror - radians(62));
    if (state.phase === undefined) return tiltOn(floor) + kneeling;
    const through = phaseOf(state.phase, side) / gait.contact;
    const roll = strike * (1 - smooth(through / 0.2)) + TOE_OFF * smooth((through - 0.6) / 0.4);
    return tiltOn(floor) + mix(roll, TIPTOE, state.sneaking) * mirror * state.striding;
  }
  // In the air a shoe hangs square to its shin, until it reaches for the ground.
  if (state.flight?.somersault) return shin;
  if (state.afloat || state.flight?.dives) return shin + POINTED * mirror;
  const hanging = shin * 0.85 + TIPTOE * mirror * state.sneaking * state.striding;
  if (swing && state.phase !== undefined) {
    return mix(hanging, tiltOn(floor) + strike * mirror, smooth((swing.progress - 0.55) / 0.35));
  }
  const height = (floor?.y ?? Infinity) - at.y;
  const stretchedOut = smooth((-shin * mirror - radians(50)) / radians(25));
  return mix(tiltOn(floor), hanging, Math.max(stretchedOut, clamp(height / 30, 0, 1)));
}

export function rollShoes(state: LocomotionState, gait: Gait, solids: readonly Solid[]): void {
  for (const side of SIDES) {
    const foot = state.feet[side];
    const wanted = tiltFor(state, side, gait, solids);
    if (state.flight?.somersault) foot.tilt = unwind(foot.tilt, wanted);
    foot.tilt += clamp((wanted - foot.tilt) * 0.7, -0.35, 0.35);
  }
}
