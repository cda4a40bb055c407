/** Things done to the chosen things that take more than one command. */
import { msg } from '../../i18n/words.ts';
import { centreOf } from '../../maths/box.ts';
import { subtract } from '../../maths/point.ts';
import { copyThings } from '../../scene/commands/things.ts';
import { figureIn } from '../../scene/lookup.ts';
import { GRID } from '../../scene/terrain.ts';
import type { Editor } from '../editor.ts';
import { moveSelection } from './select-tool.ts';

/** What a drag does, in one tap: the middle of the choice, or a lone figure's feet, goes there. */
export function moveByTap(editor: Editor): void {
  const { selection, selectionBox } = editor.edit;
  if (!selectionBox) return;
  const figure = selection.length === 1 ? figureIn(editor.scene, selection[0]) : undefined;
  const grip = figure?.position ?? centreOf(selectionBox);
  editor.errands.start({
    hint: () => msg('Tap where it should go'),
    leave: () => editor.document.preview(undefined),
    hover: (at) =>
      editor.document.preview(at && moveSelection(editor, undefined, subtract(at, grip))),
    tap(at) {
      editor.errands.end();
      const move = moveSelection(editor, undefined, subtract(at, grip));
      if (move) editor.apply(move);
    },
  });
}

/** The copy lands just beside its original, and is chosen, so that Copy, Copy, Copy makes a row. */
export function copySelection({ edit, scene }: Editor): void {
  const box = edit.selectionBox;
  if (!box) return;
  const joinsUp = scene.terrain.some(({ id }) => edit.selection.includes(id));
  const width = box.right - box.left;
  const x = joinsUp ? width : (Math.ceil(width / GRID) + 2) * GRID;
  edit.applyAndSelect(copyThings(edit.selection, { x, y: 0 }));
}
