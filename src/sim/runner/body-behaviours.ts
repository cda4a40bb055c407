/** The actions that the body performs. The rig animates them; these only start, watch and stop it. */
import { RAGDOLL } from '../tuning.ts';
import type { TaskType } from '../rig/performer.ts';
import type { Behaviour, Behaviours } from './behaviour.ts';

const task: Behaviour<TaskType> = {
  start: ({ action }, { performer }) => performer.begin(action),
  tick: (_, { performer }) => performer.taskStatus,
  cancel: (_, { performer }) => performer.cancelTask(),
};

const ragdoll: Behaviour<'ragdoll'> = {
  start({ action }, { performer }) {
    performer.flop(action.knock_up ? { x: 0, y: -RAGDOLL.knockUp } : undefined);
  },
  tick: (_, { performer }) =>
    performer.isAtRest || performer.state !== 'ragdoll' ? 'finished' : 'running',
};

const recover: Behaviour<'recover'> = {
  tick(_, { performer }) {
    performer.recover();
    return performer.state === 'animated' ? 'finished' : 'running';
  },
};

export const BODY_BEHAVIOURS = { move_to: task, ragdoll, recover } satisfies Behaviours<
  TaskType | 'ragdoll' | 'recover'
>;
