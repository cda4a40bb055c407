import { mix } from '../../../maths/number.ts';
import { GAITS, type Gait } from '../../tuning.ts';
import { legScaleOf } from './proportions.ts';
import type { LocomotionState } from './state.ts';

/** The shares of its pace and of its cycle that a figure gives up on the steepest ground. */
const SLOPE_EASES = { pace: 0.25, cycle: 0.3 };

const steepness = ({ climb }: LocomotionState): number => Math.min(1, Math.abs(climb));

/** The gait for now: part walk, part run and part sneak, fitted to the figure's size and to the slope. */
export function gaitOf(state: LocomotionState): Gait {
  const { walk, run, sneak } = GAITS;
  const gait = { ...(state.running === 1 ? run : walk) };
  if (state.running % 1) {
    for (const key of Object.keys(walk) as (keyof Gait)[]) {
      gait[key] = mix(walk[key], run[key], state.running);
    }
  }
  if (state.sneaking) {
    for (const key of Object.keys(walk) as (keyof Gait)[]) {
      gait[key] = mix(gait[key], sneak[key], state.sneaking);
    }
  }
  const steep = steepness(state);
  gait.cycle *= legScaleOf(state) * (1 - SLOPE_EASES.cycle * steep) * (1 - 0.15 * state.pushing);
  gait.lift *= 1 - 0.45 * Math.max(steep, state.pushing) * state.running;
  return gait;
}

/** px/s along the x axis. Pace is measured along the surface. */
export function paceAcross(state: LocomotionState, pace: number, slope: number): number {
  const rise = Math.max(Math.abs(slope), Math.abs(state.climb));
  return (pace * (1 - SLOPE_EASES.pace * steepness(state))) / Math.sqrt(1 + rise * rise);
}
