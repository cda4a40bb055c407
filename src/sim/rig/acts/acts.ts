import type { ActType } from '../../../scene/actions/registry.ts';
import type { Act, Acts } from './act.ts';
import { ALONE_ACTS } from './alone/acts.ts';
import { gesture } from './body-gestures.ts';
import { ENTRANCE_ACTS } from './entrances.ts';
import { FURNITURE_ACTS } from './furniture/acts.ts';
import { drop, pickUp, throwLoad } from './handling.ts';
import { jump } from './jump.ts';
import { kick } from './kick.ts';
import { move } from './move.ts';
import { pose } from './pose.ts';
import { TOGETHER_ACTS } from './together/acts.ts';
import { turn } from './turn.ts';

/** Every `defineAct` has its row, so one with no animation does not compile. */
const ACTS: Acts<ActType> = {
  move_to: move,
  jump,
  turn,
  gesture,
  pose,
  pick_up: pickUp,
  throw: throwLoad,
  drop,
  kick,
  ...ALONE_ACTS,
  ...TOGETHER_ACTS,
  ...ENTRANCE_ACTS,
  ...FURNITURE_ACTS,
};

export const actFor = (type: ActType): Act<ActType> => ACTS[type];
