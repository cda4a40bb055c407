import type { Scene } from '../../scene/types.ts';
import type { Frame } from '../../sim/frame.ts';
import { sameData } from '../../state/same-data.ts';

/** The scene without the cards that are still to come at the frame. */
const pastOf = ({ engine, stickmen, ...scene }: Scene, { figures }: Frame) => ({
  ...scene,
  stickmen: stickmen.map((stickman, index) => {
    const { queueIndex = 0, busy = false } = figures[index] ?? {};
    return { ...stickman, queue: stickman.queue.slice(0, queueIndex + Number(busy)) };
  }),
});

/** Whether a run under way can take an edit in, and still be true to the cards that it has played. */
export const changesOnlyTheFuture = (before: Scene, after: Scene, frame: Frame): boolean =>
  sameData(pastOf(before, frame), pastOf(after, frame));
