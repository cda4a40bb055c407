import type { TaskStatus } from '../../rig/performer.ts';
import { ticksIn } from '../../tuning.ts';
import type { Behaviour, Run } from '../behaviour.ts';

/** Seconds. A queue of cards that take no time goes round at this pace, and not flat out. */
const SHORTEST_LAP = 0.25;

const until = (isDone: boolean): TaskStatus => (isDone ? 'finished' : 'running');

export const wait = {
  tick: ({ action, ticks }: Run<'wait' | 'speak' | 'think'>) =>
    until(ticks >= ticksIn(action.duration)),
};

/** It hears neither its own messages nor those sent before it began to wait. */
export const waitForMessage: Behaviour<'wait_for_message'> = {
  passive: true,
  tick: ({ action, ticks }, { world, performer }) =>
    until(
      ticks > 0 &&
        world.messages().some(({ id, colour }) => colour === action.colour && id !== performer.id),
    ),
};

export const repeat: Behaviour<'repeat'> = {
  rewinds: true,
  tick: (_, { lapTicks }) => until(lapTicks >= ticksIn(SHORTEST_LAP)),
};
