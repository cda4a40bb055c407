import type { Editor } from '../../editor/editor.ts';
import { watch } from '../../state/signals.ts';
import type { MyCast } from '../../storage/my-cast.ts';
import type { Settings } from '../../storage/settings.ts';
import type { CastRoom } from './room.ts';

/** Keeps Edit's tray stocked with My cast, and opens the shelf and the figure maker when asked. */
export function connectCast(editor: Editor, cast: MyCast, settings: Settings): void {
  // Where the database fails the saver has said so already, and the ready-made figures remain.
  const restock = async () => {
    editor.edit.myCast = await cast.list().catch(() => editor.edit.myCast);
  };

  watch(
    () => editor.edit.brush.kind === 'figure',
    (trayIsOpen) => trayIsOpen && void restock(),
  );

  let room: Promise<CastRoom> | undefined;
  editor.edit.castRequests.listen(({ figure }) => {
    room ??= import('./room.ts').then(
      ({ CastRoom }) => new CastRoom(editor, cast, settings, restock),
    );
    void Promise.all([room, restock()]).then(([opened]) =>
      figure ? opened.dressUp(figure) : opened.showShelf(),
    );
  });
}
