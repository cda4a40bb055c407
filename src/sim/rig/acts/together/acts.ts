import type { TogetherType } from '../../../../scene/actions/together.ts';
import type { Acts } from '../act.ts';
import { chase } from './chase.ts';
import { give, highFive, hug } from './friendly.ts';
import { push, swingSword } from './rough.ts';

export const TOGETHER_ACTS: Acts<TogetherType> = {
  chase,
  push,
  high_five: highFive,
  hug,
  give,
  swing_sword: swingSword,
};
