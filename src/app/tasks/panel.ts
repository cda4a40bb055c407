import { html } from 'lit';
import '../../../components/task/panel.ts';
import { button } from '../../../components/kit/tile.ts';
import { clipIn, loadRecordings } from '../../audio/recording/clips.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg } from '../../i18n/words.ts';
import type { Story } from '../../scene/types.ts';
import type { Settings } from '../../storage/settings.ts';
import { TEACHER_SHELF_ID } from '../../storage/shelves.ts';
import type { Keeping } from '../keeping/connect.ts';
import { Layer } from '../layer.ts';
import { loudspeaker, reader } from '../sound/loudspeaker.ts';

const layer = new Layer();

function hush(): void {
  reader.stop();
  loudspeaker.sample();
}

/** In the teacher's voice if it came along, and otherwise in the tablet's. */
function say({ task, recordings }: Story): void {
  hush();
  const clip = clipIn(recordings, task?.recording);
  if (clip) loudspeaker.sample({ clip, from: 0, speed: 1 });
  else reader.read(task?.words ?? '');
}

export function hideTask(): void {
  if (layer.isShown) hush();
  layer.hide();
}

/** Play waits behind it. Only a story that is just opening says its instructions unasked. */
export async function showTask(
  editor: Editor,
  keeping: Keeping,
  settings: Settings,
  { isOpening = false } = {},
): Promise<void> {
  const { story, playback } = editor;
  await loadRecordings(story.recordings);
  if (!story.task || editor.story.task?.key !== story.task.key) return;
  const wasRunning = playback?.paused === false;
  if (wasRunning) playback.setPaused(true);
  const close = () => {
    hideTask();
    if (wasRunning && editor.playback === playback) playback.setPaused(false);
  };
  const listen = () => {
    settings.set('mute', false);
    say(editor.story);
  };
  const backToForm = () => {
    hideTask();
    void keeping.openHome();
  };
  reader.findVoices();
  const hasVoice = clipIn(story.recordings, story.task.recording) !== undefined;
  layer.show(
    html`<sm-task-panel
      .editor=${editor}
      .canListen=${hasVoice || (reader.hasVoice && Boolean(story.task.words?.trim()))}
      @sm-listen=${listen}
      @sm-close=${close}
    >
      ${
        keeping.shelfId === TEACHER_SHELF_ID
          ? button('ph:pencil-simple', msg('Change the task'), backToForm, { slot: 'hand-in' })
          : html`<sm-hand-in slot="hand-in"></sm-hand-in>`
      }
      <sm-teacher-note slot="note"></sm-teacher-note>
    </sm-task-panel>`,
  );
  if (isOpening && !settings.get('mute')) say(story);
}
