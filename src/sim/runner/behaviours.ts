import type { ActionType } from '../../scene/actions/registry.ts';
import type { Behaviour, Behaviours } from './behaviour.ts';
import { speak } from './behaviours/speak.ts';
import { wait } from './behaviours/wait.ts';
import { BODY_BEHAVIOURS } from './body-behaviours.ts';

const BEHAVIOURS: Partial<Behaviours<ActionType>> = { ...BODY_BEHAVIOURS, speak, wait };

const MISSING: Behaviour<ActionType> = { tick: () => 'missing' };

export const behaviourOf = (type: ActionType): Behaviour<ActionType> =>
  (BEHAVIOURS[type] as Behaviour<ActionType> | undefined) ?? MISSING;
