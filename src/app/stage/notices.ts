import { wentAlongToast } from '../../../components/shell/went-along.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg } from '../../i18n/words.ts';
import { ruleText } from '../../scene/summary.ts';
import { watch } from '../../state/signals.ts';
import { stageToasts } from './stage-toasts.ts';

/** Shows the editor's notices as toasts, each only while it is true and the child is on that stage. */
export function connectNotices(editor: Editor): void {
  const { document } = editor;
  const { show, hide } = stageToasts(editor);

  document.notices.listen((notice) => {
    if (notice.kind === 'refused') return show({ icon: 'ph:hand-palm', text: notice.why() });
    const setting = { story: editor.story, scene: notice.scene };
    show({
      icon: 'ph:spiral',
      text: msg('This rule went round and round, so it is having a rest:'),
      lines: notice.rules.map((rule) => ruleText(setting, rule)),
    });
  });
  watch(
    () => document.wentAlong,
    (losses) => (losses ? show(wentAlongToast(losses, () => editor.bringBack())) : hide()),
  );
}

/** Gives the function that shows it. */
export function olderEngineNotice(editor: Editor): () => void {
  const { show } = stageToasts(editor);
  return () =>
    show({
      icon: 'ph:sparkle',
      text: msg(
        'The app has learnt more about falling. Things may tumble a little differently now!',
      ),
    });
}
