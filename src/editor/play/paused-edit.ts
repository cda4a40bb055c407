import { rowsOf } from '../../scene/script/rows.ts';
import type { Scene } from '../../scene/types.ts';
import type { Frame } from '../../sim/frame.ts';
import { sameData } from '../../state/same-data.ts';
import { begunIn } from '../direct/progress.ts';

/** The scene without the cards that are still to come at the frame. */
function pastOf(scene: Scene, frame: Frame) {
  const { engine, stickmen, narrator, camera, ...stage } = scene;
  return {
    ...stage,
    stickmen: stickmen.map(({ queue, ...figure }) => figure),
    played: rowsOf(scene).map(({ id, queue }) => queue.slice(0, begunIn(frame, id))),
  };
}

/** Whether a run under way can take an edit in, and still be true to the cards that it has played. */
export const changesOnlyTheFuture = (before: Scene, after: Scene, frame: Frame): boolean =>
  sameData(pastOf(before, frame), pastOf(after, frame));
