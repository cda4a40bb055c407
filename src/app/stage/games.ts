import '../../../components/game/controls.ts';
import type { SmApp } from '../../../components/shell/app.ts';
import type { Editor } from '../../editor/editor.ts';
import type { GameInput } from '../../sim/events.ts';
import { effect } from '../../state/signals.ts';

/** A game's buttons over the stage in Play. */
export function connectGames(app: SmApp, editor: Editor): void {
  const controls = document.createElement('sm-game-controls');
  controls.slot = 'over';
  app.append(controls);

  effect(() => {
    const { playback, camera } = editor;
    controls.run = playback?.run;
    controls.frame = playback?.frame.game && !playback.paused ? playback.frame : undefined;
    if (controls.frame)
      controls.style.setProperty('--lift', `${camera.view.size.y - camera.clear.bottom}px`);
  });
  controls.addEventListener('sm-input', (event) =>
    editor.playback?.input((event as CustomEvent<GameInput>).detail),
  );
  controls.addEventListener('sm-again', () => editor.playback?.again());
}
