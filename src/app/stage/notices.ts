import { showToast } from '../../../components/kit/toast.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg } from '../../i18n/words.ts';
import { ruleText } from '../../scene/summary.ts';

const RULES_LISTED = 4;

/** Shows the editor's notices as toasts. */
export function connectNotices(editor: Editor): void {
  editor.document.notices.listen((notice) => {
    if (notice.kind === 'refused') return showToast({ icon: 'ph:hand-palm', text: notice.why() });
    const setting = { story: editor.story, scene: notice.scene };
    const lines = notice.rules.slice(0, RULES_LISTED).map((rule) => ruleText(setting, rule));
    if (notice.rules.length > RULES_LISTED) lines.push('…');
    if (notice.kind === 'rule_paused') {
      const text = msg('This rule went round and round, so it is having a rest:');
      return showToast({ icon: 'ph:spiral', text, lines });
    }
    const story = editor.story;
    // After a later edit, Undo would take back the wrong thing.
    const run = () => editor.story === story && editor.undo();
    showToast({
      icon: 'ph:lightning-slash',
      text: msg('These rules went with it:'),
      lines,
      action: { icon: 'ph:arrow-u-up-left', label: msg('Bring it back'), run },
    });
  });
}
