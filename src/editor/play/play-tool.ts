import { thingShownAt } from '../../camera/aim.ts';
import type { Touches } from '../../player/touches.ts';
import type { Overlay } from '../../render/shot.ts';
import type { Id, Scene } from '../../scene/types.ts';
import type { Frame } from '../../sim/frame.ts';
import type { Tool } from '../tool.ts';
import type { PlayHost } from './host.ts';

interface Playing {
  readonly scene: Scene;
  readonly frame: Frame;
  readonly paused: boolean;
  readonly mayGrab: boolean;
  readonly touches: Touches;
  setPaused(paused: boolean): void;
  overlays(): Overlay[];
}

/** While it plays, fingers poke and pick up. Tapping a figure also shows its cards. */
export function playTool(playback: Playing, editor: Pick<PlayHost, 'camera' | 'direct'>): Tool {
  function showCardsOf(id: Id | undefined) {
    if (id !== undefined && playback.frame.figures.some((figure) => figure.id === id))
      editor.direct.chooseRow(id);
  }
  return {
    claim: (at) =>
      playback.paused ? undefined : playback.touches.claim(at, editor.camera, showCardsOf),
    // On a paused picture, taps and pinches keep their meanings. Only a pull on a thing sets it going.
    drag(from) {
      const { paused, mayGrab, touches } = playback;
      const drag = paused && mayGrab ? touches.claim(from, editor.camera) : undefined;
      if (drag) playback.setPaused(false);
      return drag;
    },
    tap(at) {
      const { scene, frame, paused, touches } = playback;
      const { view, reach } = editor.camera;
      if (paused) return;
      const isCarrying = touches.carrying !== 'off';
      const id = touches.tap(at, view);
      if (!isCarrying) showCardsOf(id ?? thingShownAt(scene, frame, at, reach));
    },
    takesQuickTaps: true,
    overlays: () => playback.overlays(),
  };
}
