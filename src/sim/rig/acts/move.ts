import type { Move } from '../../../scene/actions/registry.ts';
import { FIGURE, ticksIn } from '../../tuning.ts';
import type { Act } from './act.ts';
import { isOnLevelOf, reviewJourney, steerTo } from './journey.ts';

/** Going to a flag on foot. */
export const move: Act<Move['type']> = {
  travels: true,
  parts: [
    {
      direct: ({ action }, { locomotion }) =>
        steerTo(locomotion, action.target.x, action.type === 'sneak' ? 'sneak' : action.style),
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
