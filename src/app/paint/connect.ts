import '../../../components/paint/draw-tiles.ts';
import type { SmApp } from '../../../components/shell/app.ts';
import type { Editor } from '../../editor/editor.ts';
import { watch } from '../../state/signals.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Keeping } from '../keeping/connect.ts';
import { attempt } from '../keeping/notices.ts';
import { storedPaintDraft } from './paint-draft.ts';
import { notePaintIsReady } from './ready.ts';
import type { PaintRoom } from './room.ts';

/** Opens the paint box when it is asked for, and again when a painting was left unfinished. */
export function connectPaint(
  app: SmApp,
  editor: Editor,
  keeping: Keeping,
  settings: Settings,
): void {
  let room: PaintRoom | undefined;
  const inRoom = (work: (entered: PaintRoom) => Promise<unknown>) =>
    void attempt(async () => {
      const { PaintRoom } = await import('./room.ts');
      room ??= new PaintRoom({
        editor,
        keeping,
        allowsPhotos: () => settings.get('photos'),
        async bringAlive(picture, signal, figure) {
          const { bringAlive } = await import('../alive/room.ts');
          return bringAlive({ editor, keeping, picture, signal, figure });
        },
      });
      await work(room);
    });

  editor.edit.paintRequests.listen((request) => inRoom((entered) => entered.open(request)));
  notePaintIsReady();

  const trayIsOpen = () => ['paint', 'draw'].includes(editor.edit.brush.kind);
  const welcome = () => inRoom((entered) => Promise.all([entered.restock(), entered.takeUp()]));
  watch(trayIsOpen, (isOpen) => isOpen && welcome());
  if (trayIsOpen()) welcome();

  async function arrive() {
    // The next child must not see the last one's pictures, even for a moment.
    editor.edit.myPictures = [];
    if (trayIsOpen()) inRoom((entered) => entered.restock());
    const draft = await storedPaintDraft(keeping.attachments, keeping.shelfId);
    if (draft?.screen && !app.inert) inRoom((entered) => entered.takeUp());
  }
  void keeping.shelfKnown().then(arrive);
  keeping.subscribe(() => void arrive());
}
