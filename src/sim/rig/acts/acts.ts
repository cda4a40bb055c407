import type { TaskType } from '../../runner/performer.ts';
import type { Act } from './act.ts';
import { gesture } from './body-gestures.ts';
import { drop, pickUp, throwLoad } from './handling.ts';
import { jump } from './jump.ts';
import { kick } from './kick.ts';
import { move } from './move.ts';
import { pose } from './pose.ts';
import { turn } from './turn.ts';

const ACTS: { readonly [Type in TaskType]: Act<Type> } = {
  move_to: move,
  jump,
  turn,
  gesture,
  pose,
  pick_up: pickUp,
  throw: throwLoad,
  drop,
  kick,
};

export const actFor = (type: TaskType): Act<TaskType> => ACTS[type];
