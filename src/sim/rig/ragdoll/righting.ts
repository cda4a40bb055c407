/**
 * How a figure with four legs or none gets up. Its own way of moving has it standing already, unseen,
 * and what is shown goes over from how it lay to that.
 */
import { add, subtract, type Point } from '../../../maths/point.ts';
import type { Joints } from '../../frame.ts';
import type { Solid } from '../../terrain/solid.ts';
import type { Landing, LocomotionState, Righting } from '../locomotion/state.ts';
import { standAmong } from '../posture.ts';
import { jointsBy } from '../skeleton.ts';
import type { WayOfMoving } from '../way-of-moving.ts';
import { limpTiltOf } from './falling.ts';

/** The poses between which it goes, in the world. */
export interface Ends {
  readonly lying: Joints;
  readonly upright: Joints;
  /** What was shown on the tick before. */
  readonly last: Joints;
}

export interface Rise {
  ticks(ends: Ends, state: LocomotionState): number;
  pose(
    ends: Ends,
    time: Pick<Righting, 'tick' | 'ticks'>,
    state: LocomotionState,
    solids: readonly Solid[],
  ): Joints;
  breadth?(time: Pick<Righting, 'tick' | 'ticks'>, state: LocomotionState): number;
  /** At the end, makes the figure's own whatever of the last pose has not got to its place. */
  handOver?(state: LocomotionState, last: Joints, solids: readonly Solid[]): void;
  /** If it ends by coming down. */
  readonly landing?: Landing;
}

const moved = (joints: Joints, by: Point): Joints => jointsBy((name) => add(joints[name], by));

function show(state: LocomotionState, rise: Rise, joints: Joints): void {
  const { righting, joints: upright } = state;
  if (righting)
    Object.assign(righting, {
      upright,
      breadth: rise.breadth?.(righting, state),
      nod: limpTiltOf(joints, state) - limpTiltOf(upright, state),
    });
  state.joints = joints;
}

export const rightingItself = (step: WayOfMoving['step'], rise: Rise): WayOfMoving => ({
  anchor({ scale, bends, skeleton, age, takeOffs, breadth, facing }, lying, position, solids) {
    const way = breadth < 0 ? 'left' : facing === 'left' ? 'right' : facing;
    const state = standAmong(solids, { position, facing: way, scale, bends, skeleton });
    const upright = state.joints;
    const from = jointsBy((name) => subtract(lying[name], state.position));
    state.righting = {
      from,
      upright,
      tick: 0,
      ticks: rise.ticks({ lying, upright, last: lying }, state),
      nod: 0,
    };
    show(state, rise, lying);
    return Object.assign(state, { age, takeOffs });
  },
  getUp(progress, { righting }) {
    progress.tick++;
    return righting && { stance: {} };
  },
  step(state, around, steering, wish, layer) {
    const { righting } = state;
    if (!righting) return step(state, around, steering, wish, layer);
    const last = state.joints;
    state.joints = righting.upright;
    const moments = step(state, around, steering, wish, layer);
    const ends = { lying: moved(righting.from, state.position), upright: state.joints, last };
    if (++righting.tick < righting.ticks)
      show(state, rise, rise.pose(ends, righting, state, around.solids));
    else {
      state.righting = undefined;
      rise.handOver?.(state, last, around.solids);
      if (rise.landing) state.landing = { ...rise.landing };
    }
    return moments;
  },
});
