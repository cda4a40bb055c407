import { FIGURE, ticksIn } from '../../tuning.ts';
import { nextPart, type Act } from './act.ts';
import { isOnLevelOf, newJourney, reviewJourney, steerTo } from './journey.ts';

const TRAVELLING = 0;

export const move: Act<'move_to'> = {
  direct: ({ part, action: { target, style } }, { locomotion }) =>
    part === TRAVELLING ? { steering: steerTo(locomotion, target.x, style) } : {},

  review(task, { id, locomotion }, world) {
    const { target } = task.action;
    if (task.part !== TRAVELLING)
      return task.tick < ticksIn(FIGURE.settle) ? 'running' : 'finished';
    const progress = reviewJourney((task.journey ??= newJourney(locomotion)), locomotion, target.x);
    if (progress !== 'there') return progress;
    if (!isOnLevelOf(target, locomotion, world)) return 'blocked';
    locomotion.speed = 0;
    world.emit({ type: 'arrived', id, target });
    return nextPart(task);
  },
};
