import { ticksIn } from '../../tuning.ts';
import type { Behaviour } from '../behaviour.ts';

export const wait: Behaviour<'wait'> = {
  tick: ({ action, ticks }) => (ticks < ticksIn(action.duration) ? 'running' : 'finished'),
};
