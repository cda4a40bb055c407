import { firstShotOf } from '../camera/first-shot.ts';
import type { Overlay, Shot } from '../render/shot.ts';
import type { Editor } from './editor.ts';
import { stillFrame } from './ghosts.ts';

/** The picture that the editor's state calls for. Outside Play and the script it is the authored scene. */
export function shotOf(editor: Editor): Shot {
  const { playback, tool, edit, mode, camera } = editor;
  const moment = editor.directIfLoaded?.moment;
  const filmed = mode === 'edit' ? firstShotOf(editor.document.shown) : moment?.filmed;
  const overlays: Overlay[] = [
    ...(mode === 'edit' ? edit.overlays() : []),
    ...(filmed ? [{ kind: 'viewfinder', box: filmed } as const] : []),
    ...(tool.overlays?.() ?? []),
  ];
  const seen = { view: camera.view, clear: camera.clear, overlays };
  if (playback && !editor.errand?.onAuthoredScene) {
    const { scene, frame, run, tick } = playback;
    return { ...seen, scene, frame, audience: true, recent: run.recent(tick) };
  }
  const live = editor.errand?.live;
  if (live)
    return { ...seen, scene: live.scene, frame: live.frame, recent: live.recent, audience: true };
  if (moment) return { ...seen, ...moment, audience: true };
  const scene = editor.document.shown;
  return { ...seen, scene, frame: stillFrame(scene), audience: false };
}
