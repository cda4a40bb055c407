import { add, type Point } from '../../../maths/point.ts';
import { SIDES } from '../skeleton.ts';
import { carry } from './flight.ts';
import type { LocomotionState } from './state.ts';

/** Goes along with a floor that moves, planted feet and half-made steps included. */
export function ride(state: LocomotionState, shift: Point): void {
  state.position = add(state.position, shift);
  carry(state, shift);
  if (state.pivot) state.pivot = { ...state.pivot, fromHip: add(state.pivot.fromHip, shift) };
  for (const side of SIDES) {
    const { swing } = state.feet[side];
    if (!swing) continue;
    state.feet[side].swing = { ...swing, from: add(swing.from, shift), to: add(swing.to, shift) };
  }
}
