import { putSceneBackdrop } from '../../art/backdrops/scene-backdrop.ts';
import { blankPen, putOnCanvas, release, type Put } from '../../art/drawing.ts';
import { putThings } from '../../art/world.ts';
import { ORIGIN } from '../../maths/point.ts';
import { STAGE_SIZE } from '../../scene/new-scene.ts';
import type { Story } from '../../scene/types.ts';
import { restingFrame } from '../../sim/resting.ts';
import { untilWhole } from '../../state/on-demand.ts';

/** Paints all that the stories have, seen or hidden, where nobody looks, so that none of it comes late. */
export async function loadArtFor(stories: readonly Story[]): Promise<void> {
  const pen = blankPen(1, 1);
  const view = { centre: ORIGIN, zoom: 1, size: STAGE_SIZE };
  const worlds = stories.flatMap(({ scenes }) =>
    scenes.map((scene) => ({ scene, frame: restingFrame(scene), audience: false })),
  );
  await untilWhole(() => {
    const painted = new Set<string>();
    const put: Put = (drawing, placement) => {
      if (!painted.has(drawing.key)) putOnCanvas(pen)(drawing, placement);
      painted.add(drawing.key);
    };
    for (const world of worlds) {
      putSceneBackdrop(put, world.scene, view, 0);
      putThings(put, world);
    }
  }).finally(() => release(pen.canvas));
}
