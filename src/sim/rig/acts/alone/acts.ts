import type { ALONE_ACTIONS } from '../../../../scene/actions/alone.ts';
import type { Acts } from '../act.ts';
import { move } from '../move.ts';
import { climb } from './climb.ts';
import { flip } from './flip.ts';
import { resize } from './resize.ts';

export const ALONE_ACTS: Acts<keyof typeof ALONE_ACTIONS> = {
  flip,
  sneak: move,
  climb,
  resize,
};
