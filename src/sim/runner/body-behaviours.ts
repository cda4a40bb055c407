/** The actions that the body performs. The rig animates them; these only start, watch and stop it. */
import type { ActType } from '../../scene/actions/registry.ts';
import { isArmGesture } from '../../scene/choices.ts';
import { RAGDOLL, ticksIn } from '../tuning.ts';
import type { Behaviour } from './behaviour.ts';

/** Serves every act that has no behaviour of its own. */
export const task: Behaviour<ActType> = {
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

/** One for the arms alone is no task, so it can go on beside a walk. */
const gesture: Behaviour<'gesture'> = {
  start({ action }, { performer }) {
    if (isArmGesture(action.gesture)) performer.gesture(action.gesture, action.duration);
    else performer.begin(action);
  },
  tick({ action, ticks }, { performer }) {
    if (!isArmGesture(action.gesture)) return performer.taskStatus;
    return ticks < ticksIn(action.duration) ? 'running' : 'finished';
  },
  cancel: ({ action }, { performer }) =>
    isArmGesture(action.gesture) ? performer.gesture() : performer.cancelTask(),
};

export const BODY_BEHAVIOURS = { gesture, ragdoll, recover };
