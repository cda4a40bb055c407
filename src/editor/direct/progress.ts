/** How far each row has got in Play. */
import type { Id } from '../../scene/types.ts';
import type { Frame } from '../../sim/frame.ts';

export const progressIn = (frame: Frame, rowId: Id | undefined) =>
  frame.figures.find(({ id }) => id === rowId);

/** How many of the row's cards are done or running. */
export function begunIn(frame: Frame, rowId: Id | undefined): number {
  const { queueIndex = 0, busy = false } = progressIn(frame, rowId) ?? {};
  return queueIndex + Number(busy);
}
