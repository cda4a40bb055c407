import { provideBooth } from '../../../components/sound/voice-field.ts';
import { mouthsOf } from '../../audio/mouths.ts';
import type { Editor } from '../../editor/editor.ts';
import { watch } from '../../state/signals.ts';
import type { Settings } from '../../storage/settings.ts';
import type { StageLoop } from '../stage/loop.ts';
import { boothFor } from './booth.ts';
import { loudspeaker, reader } from './loudspeaker.ts';
import { ReadAloud } from './read-aloud.ts';
import { connectTasters } from './tasters.ts';

function connectPlay(editor: Editor): void {
  editor.played.listen((report) => {
    const { playback, story, camera } = editor;
    if (!playback || playback.paused) return;
    const { scene, frame, speed } = playback;
    const moment = { scene, frame, speed, report, view: camera.view, recordings: story.recordings };
    loudspeaker.follow(moment);
  });
  watch(
    () => editor.playback?.paused === false,
    (isRunning) => isRunning || loudspeaker.hush(),
  );
}

/** Sound for Play, the recording control and reading aloud. */
export function wireSound(editor: Editor, loop: StageLoop, settings: Settings): void {
  loudspeaker.muted = settings.get('mute');
  settings.subscribe(({ mute }) => (loudspeaker.muted = mute));
  loudspeaker.readAloud = new ReadAloud(reader, settings, editor);
  connectPlay(editor);
  connectTasters(editor, loudspeaker);
  provideBooth(boothFor(editor, settings));
  loop.retouches.push((shot) =>
    editor.playback ? { ...shot, mouths: mouthsOf(shot.frame, editor.story.recordings) } : shot,
  );
}
