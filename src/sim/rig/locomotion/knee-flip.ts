/** A knee changes sides only through a straight leg, so that leg alone stretches out, and comes back. */
import { distance, type Point } from '../../../maths/point.ts';
import type { Side } from '../../frame.ts';
import { isInside, type Solid } from '../../terrain/solid.ts';
import { angleTo, hang, LEG_LENGTH, SIDES, type Bend } from '../skeleton.ts';
import type { LocomotionState } from './state.ts';

/** px short of straight at which a knee can change sides unseen. */
const STRAIGHT = 0.4;
/** Radians between looks for room. */
const LOOK = 0.02;

/** The foot of a straight leg that points as nearly at `foot` as the ground allows. */
export function stretched(hip: Point, foot: Point, reach: number, solids: readonly Solid[]): Point {
  const angle = angleTo(hip, foot);
  const outward = Math.sign(angle) || 1;
  for (let turn = 0; turn < Math.PI / 2; turn += LOOK) {
    for (const way of [outward, -outward]) {
      const place = hang(hip, angle + way * turn, reach);
      if (!isInside(solids, place)) return place;
    }
  }
  return foot;
}

/** Flips each knee that is ready to, and sends the foot of any other to where it will be. */
export function flipKnees(
  state: LocomotionState,
  knees: Readonly<Record<Side, Bend>>,
  hip: Point,
  goals: Record<Side, Point>,
  solids: readonly Solid[],
): void {
  if (state.pelvis) return void (state.knees = knees);
  const reach = LEG_LENGTH * state.scale;
  for (const side of SIDES) {
    const foot = state.feet[side];
    if (state.knees[side] === knees[side]) continue;
    if (distance(state.hip, foot.at) > reach - STRAIGHT) {
      state.knees = { ...state.knees, [side]: knees[side] };
    } else {
      Object.assign(foot, { planted: false, swing: undefined });
      goals[side] = stretched(hip, goals[side], reach, solids);
    }
  }
}
