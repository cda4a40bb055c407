import type { TaskStatus } from '../../runner/performer.ts';
import { ticksIn } from '../../tuning.ts';
import type { Behaviour, Running } from '../behaviour.ts';
import { useMessage } from '../messages.ts';

/** Seconds. A queue of cards that take no time goes round at this pace, and not flat out. */
const SHORTEST_LAP = 0.25;

const until = (isDone: boolean): TaskStatus => (isDone ? 'finished' : 'running');

export const wait = {
  tick: ({ action, ticks }: Running<'wait' | 'speak' | 'think' | 'narrate'>) =>
    until(ticks >= ticksIn(action.duration)),
};

/** It never hears its own messages and, unless it remembers, none sent before it began to wait. */
export const waitForMessage: Behaviour<'wait_for_message'> = {
  passive: true,
  tick: ({ action: { colour, remember = false }, ticks }, { world, performer }) =>
    until((remember || ticks > 0) && useMessage(world.messages, performer.id, colour, remember)),
};

export const repeat: Behaviour<'repeat'> = {
  rewinds: true,
  tick: (_, { lapTicks }) => until(lapTicks >= ticksIn(SHORTEST_LAP)),
};
