import { firstShotOf } from '../camera/first-shot.ts';
import type { Overlay, Shot } from '../render/shot.ts';
import type { Editor } from './editor.ts';
import { Posing } from './errands/posing.ts';
import { stillFrame } from './ghosts.ts';

/** The picture that the editor's state calls for. Outside Play and the script it is the authored scene. */
export function shotOf(editor: Editor): Shot {
  const { playback, tool, edit, mode, camera } = editor;
  const viewfinder = (): Overlay => ({
    kind: 'viewfinder',
    box: firstShotOf(editor.document.shown),
  });
  const overlays = [
    ...(mode === 'edit' ? [...edit.overlays(), viewfinder()] : []),
    ...(tool.overlays?.() ?? []),
  ];
  const seen = { view: camera.view, clear: camera.clear, overlays };
  // A pose is made on the standing figure, even while Play is paused.
  if (playback && !(editor.errand instanceof Posing)) {
    const { scene, frame, run, tick } = playback;
    return { ...seen, scene, frame, audience: true, recent: run.recent(tick) };
  }
  const { moment } = editor.direct;
  if (moment) return { ...seen, ...moment, audience: true };
  const scene = editor.document.shown;
  return { ...seen, scene, frame: stillFrame(scene), audience: false };
}
