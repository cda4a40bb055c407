import type { SmApp } from '../../../components/shell/app.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg } from '../../i18n/words.ts';
import { effect } from '../../state/signals.ts';
import type { Settings } from '../../storage/settings.ts';

async function openSettings(settings: Settings): Promise<void> {
  const [{ reader }] = await Promise.all([
    import('../sound/loudspeaker.ts'),
    import('../../../components/settings/settings-dialog.ts'),
  ]);
  const dialog = document.createElement('sm-settings-dialog');
  dialog.settings = settings;
  dialog.hasVoice = () => reader.hasVoice;
  dialog.addEventListener('sm-close', () => dialog.remove());
  reader.findVoices();
  document.body.append(dialog);
}

/** The children's Settings, and what they change in the editor. */
export function connectSettings(app: SmApp, editor: Editor, settings: Settings): void {
  effect(() => {
    editor.basicsOnly = settings.get('justTheBasics');
    editor.hideGames = settings.get('hideGames');
  });
  app.addDoor({
    key: 'settings',
    side: 'menu',
    icon: 'ph:gear-six',
    label: () => msg('Settings'),
    open: () => void openSettings(settings),
  });
}
