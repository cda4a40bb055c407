import type { ActType } from '../../../scene/actions/registry.ts';
import type { Expression } from '../../frame.ts';
import type { Phase } from './act.ts';
import { stanceAt, ticksOf, type Key } from './clip.ts';

/** Ticks from the last key back to how it stands. */
const RETURN = 12;

/** A phase that is only an animation: through the keys and back to rest. A stagger does not start it again. */
export const performing = (keys: readonly Key[], face?: Expression): Phase<ActType> => ({
  doneAt: 0,
  direct: ({ tick }, { locomotion: { rest } }) => ({
    wish: { stance: stanceAt(rest, [...keys, [RETURN, rest]], tick) },
    face,
  }),
  review: ({ tick }) => (tick < ticksOf(keys) + RETURN ? 'running' : 'next'),
});
