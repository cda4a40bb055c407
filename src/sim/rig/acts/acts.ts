import type { TaskType } from '../performer.ts';
import type { Act } from './act.ts';
import { move } from './move.ts';

const ACTS: { readonly [Type in TaskType]: Act<Type> } = { move_to: move };

export const actFor = (type: TaskType): Act<TaskType> => ACTS[type] as Act<TaskType>;
