import type { Editor } from '../../editor/editor.ts';
import type { MyCast } from '../../storage/my-cast.ts';
import type { Settings } from '../../storage/settings.ts';
import type { CastRoom } from './room.ts';

/** Keeps Edit's tray stocked with My cast, and opens the shelf and the figure maker when asked. */
export function connectCast(editor: Editor, cast: MyCast, settings: Settings): void {
  // Where the database fails the saver has said so already, and the ready-made figures remain.
  const restock = async () => {
    editor.edit.myCast = await cast.list().catch(() => editor.edit.myCast);
    editor.changed();
  };

  let trayWasOpen = false;
  editor.subscribe(() => {
    const trayIsOpen = editor.edit.brush.kind === 'figure';
    if (trayIsOpen && !trayWasOpen) void restock();
    trayWasOpen = trayIsOpen;
  });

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
