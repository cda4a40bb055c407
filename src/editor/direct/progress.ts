import type { Id } from '../../scene/types.ts';
import { progressIn, type Frame } from '../../sim/frame.ts';

/** How many of a row's cards are done or running. */
export function begunIn(frame: Frame, rowId: Id): number {
  const { queueIndex, busy } = progressIn(frame, rowId);
  return queueIndex + Number(busy);
}
