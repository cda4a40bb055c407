import { perObject } from '../maths/memory.ts';
import type { Overlay, Tone } from '../render/shot.ts';
import type { Scene, Stickman } from '../scene/types.ts';
import type { FigureFrame, Frame } from '../sim/frame.ts';
import { restingFrame } from '../sim/resting.ts';

/** The scene as it was authored, worked out once for each version of it. */
export const stillFrame = perObject<Scene, Frame>(restingFrame);

/** Some figures and props, see-through, posed on the scene's terrain as they would be in it. */
export function ghostOf(
  scene: Scene,
  things: Partial<Pick<Scene, 'stickmen' | 'props'>>,
  tone?: Tone,
): Overlay {
  const alone = { ...scene, stickmen: [], props: [], ropes: [], joints: [], rules: [], ...things };
  return { kind: 'ghost', scene: { ...alone, terrain: [] }, frame: restingFrame(alone), tone };
}

/** A figure, see-through, as the simulation had it at some moment. */
export const ghostAt = (scene: Scene, figure: Stickman, frame: FigureFrame): Overlay => ({
  kind: 'ghost',
  scene: { ...scene, terrain: [], props: [], ropes: [], joints: [], stickmen: [figure] },
  frame: { tick: 0, figures: [frame], props: [] },
});
