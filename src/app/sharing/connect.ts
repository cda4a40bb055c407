import type { SmApp } from '../../../components/shell/app.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg } from '../../i18n/words.ts';
import { isGame } from '../../scene/game/parts.ts';
import { rowsOf } from '../../scene/script/rows.ts';
import type { Scene } from '../../scene/types.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Keeping } from '../keeping/connect.ts';
import type { Sharing } from './sharing.ts';

const hasSomethingToWatch = (scene: Scene) =>
  scene.props.length + scene.rules.length > 0 ||
  rowsOf(scene).some(({ queue }) => queue.length > 0) ||
  isGame(scene);

/** Only the doors are in the first script. */
export function connectSharing(
  app: SmApp,
  editor: Editor,
  settings: Settings,
  keeping: Keeping,
): void {
  const doing = (deed: keyof Sharing) => () =>
    void import('./sharing.ts').then(({ sharingOf }) =>
      sharingOf(editor, settings, keeping)[deed](),
    );

  app.addDoor({
    key: 'show',
    side: 'end',
    folds: (width) => width < 1100 || !app.editor.story.scenes.some(hasSomethingToWatch),
    icon: 'ph:popcorn',
    label: () => msg('Cinema'),
    open: doing('showStory'),
  });
  app.addDoor({
    key: 'share',
    side: 'end',
    folds: (width) => width <= 440,
    icon: 'ph:share-fat',
    label: () => msg('Share'),
    open: doing('openMenu'),
    hidden: () => !settings.get('sharing'),
  });
  keeping.addHomeDoor({
    icon: 'ph:folder-open',
    label: () => msg('Open a file'),
    open: doing('pick'),
  });
  keeping.addHomeDoor({
    icon: 'ph:camera',
    label: () => msg('Catch a beam'),
    open: doing('catchBeam'),
    hidden: () => !settings.get('camera'),
  });
}
