import type { SmApp } from '../../../components/shell/app.ts';
import { cheer } from '../../../components/task/cheer.ts';
import { NAMED_SOUNDS } from '../../audio/score/named-sounds.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg } from '../../i18n/words.ts';
import * as guard from '../../scene/task/guard.ts';
import { watch } from '../../state/signals.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Keeping } from '../keeping/connect.ts';
import { loudspeaker } from '../sound/loudspeaker.ts';
import { noteWhatPlayShows, watchTicks } from './following.ts';

const panel = () => import('./panel.ts');

/** The child's side of a task: its limits, its button, its instructions and its checklist. */
export function connectTasks(app: SmApp, editor: Editor, keeping: Keeping, settings: Settings) {
  const { document } = editor;
  document.guard = guard;
  app.addDoor({
    key: 'task',
    side: 'end',
    inPlay: true,
    icon: 'ph:clipboard-text',
    label: () => msg('Task'),
    hidden: () => !editor.story.task,
    open: () => void panel().then(({ showTask }) => showTask(editor, keeping, settings)),
  });
  noteWhatPlayShows(editor);
  watchTicks(editor, (tick, isLast) => {
    cheer(tick.text, isLast);
    // The microphone may be listening, or a voice just recorded be playing back.
    if (!editor.errand?.live)
      loudspeaker.sample({ notes: NAMED_SOUNDS[isLast ? 'fanfare' : 'ding'] });
  });

  const taskOnStage = () => {
    const { task } = editor.story;
    return keeping.isStageShown && task && !task.starter ? document.opening : undefined;
  };
  const greet = async () => {
    const { showTask, hideTask } = await panel();
    hideTask();
    if (taskOnStage() !== undefined) await showTask(editor, keeping, settings, { isOpening: true });
  };
  watch(taskOnStage, () => void greet());
  if (taskOnStage() !== undefined) void greet();
}
