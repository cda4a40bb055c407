import { blankPen, release } from '../art/drawing.ts';
import { loadWholeFont } from '../art/font.ts';
import { openingView } from '../camera/framing.ts';
import { Stage } from '../render/stage.ts';
import { STAGE_SIZE } from '../scene/new-scene.ts';
import type { Scene } from '../scene/types.ts';
import { restingFrame } from '../sim/resting.ts';
import { untilWhole } from '../state/on-demand.ts';
import { EXPORT_SCREEN } from './export-screen.ts';
import { fileName } from './files/names.ts';

/** It draws without WebGL, which a tablet may take away in the middle of the work. */
export async function exportStage(width: number): Promise<Stage> {
  await loadWholeFont();
  return Stage.create({ renderer: 'canvas', resolution: width / EXPORT_SCREEN.size.x });
}

/** A PNG of the scene as it begins. */
export async function pictureFile(name: string, scene: Scene): Promise<File> {
  const stage = await exportStage(STAGE_SIZE.x);
  const pen = blankPen(STAGE_SIZE.x, STAGE_SIZE.y);
  try {
    const shot = {
      scene,
      frame: restingFrame(scene),
      view: openingView(scene, EXPORT_SCREEN.size),
      audience: true,
    };
    await untilWhole(() => stage.draw(shot));
    pen.drawImage(stage.canvas, 0, 0);
  } finally {
    stage.destroy();
  }
  const picture = await new Promise<Blob | null>((resolve) => pen.canvas.toBlob(resolve));
  release(pen.canvas);
  if (!picture) throw new Error('the browser could not make a PNG');
  return new File([picture], fileName(name, 'png'), { type: picture.type });
}
