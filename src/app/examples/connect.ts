import type { SmApp } from '../../../components/shell/app.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg } from '../../i18n/words.ts';
import type { Keeping } from '../keeping/connect.ts';

/** Puts a door to the examples on Home and in the stage's menu. They load when it is first opened. */
export function connectExamples(app: SmApp, editor: Editor, keeping: Keeping): void {
  const door = {
    icon: 'ph:sparkle',
    label: () => msg('Examples'),
    open: () => void import('./gallery.ts').then(({ showGallery }) => showGallery(keeping, editor)),
  } as const;
  keeping.addHomeDoor(door);
  app.addDoor({ ...door, key: 'examples', side: 'menu' });
}
