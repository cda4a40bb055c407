import type { Editor } from '../editor.ts';
import type { Tool } from '../tool.ts';
import { thingShownAt } from '../../camera/aim.ts';
import type { Playback } from './playback.ts';

/** While the show runs, a tap is part of the run. Tapping a figure also shows its cards. */
export const playTool = (playback: Playback, editor: Editor): Tool => ({
  tap(at) {
    const id = thingShownAt(playback.scene, playback.frame, at, editor.camera.reach);
    if (id === undefined || playback.paused) return;
    playback.input({ type: 'tap', id });
    if (playback.frame.figures.some((figure) => figure.id === id)) editor.direct.chooseFigure(id);
  },
  takesQuickTaps: true,
  overlays: () => playback.overlays(),
});
