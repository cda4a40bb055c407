import { thingShownAt } from '../../camera/aim.ts';
import { toScreen } from '../../maths/view.ts';
import { targetAt } from '../../player/targets.ts';
import type { Overlay } from '../../render/shot.ts';
import { tappableIn } from '../../scene/takes.ts';
import type { Scene } from '../../scene/types.ts';
import type { Input } from '../../sim/events.ts';
import type { Frame } from '../../sim/frame.ts';
import type { Tool } from '../tool.ts';
import type { PlayHost } from './host.ts';

interface Playing {
  readonly scene: Scene;
  readonly frame: Frame;
  readonly paused: boolean;
  input(input: Input): void;
  overlays(): Overlay[];
}

/** While it plays, a tap means what it would in the show. Tapping a figure also shows its cards. */
export const playTool = (playback: Playing, editor: Pick<PlayHost, 'camera' | 'direct'>): Tool => ({
  tap(at) {
    const { scene, frame, paused } = playback;
    const { view, reach } = editor.camera;
    if (paused) return;
    const target = targetAt({ scene, frame, view }, tappableIn(scene), toScreen(view, at));
    if (target !== undefined) playback.input({ type: 'tap', id: target });
    const id = target ?? thingShownAt(scene, frame, at, reach);
    if (id !== undefined && frame.figures.some((figure) => figure.id === id))
      editor.direct.chooseRow(id);
  },
  takesQuickTaps: true,
  overlays: () => playback.overlays(),
});
