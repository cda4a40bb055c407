import { clamp } from '../../../maths/number.ts';
import type { Move } from '../../../scene/actions/registry.ts';
import { FIGURE, GAITS, TICK, ticksIn } from '../../tuning.ts';
import { paceAcross } from '../locomotion/gait.ts';
import type { Direction, LocomotionState } from '../locomotion/state.ts';
import type { Task } from '../task.ts';
import type { Act } from './act.ts';
import { isOnLevelOf, reviewJourney, steerTo } from './journey.ts';

/** The least share of its pace to which a `duration` slows it. */
const DAWDLE = 0.08;

/** With a `duration` it goes only as fast as gets it there by then. */
function steer({ action, tick }: Task<Move['type']>, locomotion: LocomotionState): Direction {
  const { x } = action.target;
  if (action.type === 'sneak') return steerTo(locomotion, x, 'sneak');
  const { style, duration = 0 } = action;
  const seconds = duration - FIGURE.settle - tick * TICK;
  if (seconds < TICK / 2) return steerTo(locomotion, x, style);
  const needed = Math.abs(x - locomotion.position.x) / seconds;
  const pace = clamp(needed / paceAcross(locomotion, GAITS[style].pace, 0), DAWDLE, 1);
  const { steering } = steerTo(locomotion, x, style);
  return { steering: steering && { ...steering, pace } };
}

/** Going to a flag on foot. */
export const move: Act<Move['type']> = {
  travels: true,
  phases: [
    {
      direct: (task, { locomotion }) => steer(task, locomotion),
      review(task, { id, locomotion }, world) {
        const { target } = task.action;
        const progress = reviewJourney(task, locomotion, target.x);
        if (progress !== 'next') return progress;
        if (!isOnLevelOf(target, locomotion, world)) return 'blocked';
        world.emit({ type: 'arrived', id, target });
        return 'next';
      },
    },
    { doneAt: 0, review: ({ tick }) => (tick < ticksIn(FIGURE.settle) ? 'running' : 'next') },
  ],
};
