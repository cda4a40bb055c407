import { ticksIn } from '../../tuning.ts';
import type { Behaviour } from '../behaviour.ts';

export const speak: Behaviour<'speak'> = {
  start({ action: { text, duration, recording } }, cast) {
    cast.say({ kind: 'speak', text, duration, recording });
  },
  tick: ({ action, ticks }) => (ticks < ticksIn(action.duration) ? 'running' : 'finished'),
};
