import type { Editor } from '../../editor/editor.ts';
import { watch } from '../../state/signals.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Keeping } from '../keeping/connect.ts';
import { storedFigureDraft } from './figure-draft.ts';
import type { CastRoom } from './room.ts';

/** Keeps Edit's tray stocked with My cast, and opens the shelf and the figure maker when asked. */
export function connectCast(editor: Editor, keeping: Keeping, settings: Settings): void {
  // Where the database fails the saver has said so already, and the ready-made figures remain.
  const restock = async () => {
    editor.edit.myCast = await keeping.cast.list().catch(() => editor.edit.myCast);
  };

  watch(
    () => editor.edit.brush.kind === 'figure',
    (trayIsOpen) => trayIsOpen && void restock(),
  );

  let room: Promise<CastRoom> | undefined;
  async function enterRoom() {
    room ??= import('./room.ts').then(
      ({ CastRoom }) => new CastRoom(editor, keeping, settings, restock),
    );
    await restock();
    return room;
  }

  editor.edit.castRequests.listen(({ figure }) => {
    void enterRoom().then((opened) => (figure ? opened.dressUp(figure) : opened.showShelf()));
  });

  let takingUp = keeping.shelfKnown();
  async function takeUpDraft() {
    const draft = await storedFigureDraft(keeping);
    if (draft) await (await enterRoom()).takeUp(draft);
  }
  // One after another, or a draft would be kept twice.
  const takeUpNext = () => void (takingUp = takingUp.then(takeUpDraft));
  takeUpNext();
  keeping.subscribe(takeUpNext);
}
