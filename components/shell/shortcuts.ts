import type { Editor } from '../../src/editor/editor.ts';
import { removeThings } from '../../src/scene/commands/things.ts';
import { isComposing } from '../kit/composing.ts';
import { historyKey, inTextField } from '../kit/history-keys.ts';

const inDialog = (event: Event) =>
  event.composedPath().some((target) => target instanceof HTMLDialogElement);

/** Escape, undo, redo and delete, wherever the focus is on the stage's screen. */
export function handleShortcut(editor: Editor, event: KeyboardEvent): void {
  if (inDialog(event) || isComposing(event)) return;
  if (event.key === 'Escape') return editor.back();
  if (inTextField(event) || (editor.playback && !editor.playback.editable)) return;
  const way = historyKey(event);
  if (way) {
    event.preventDefault();
    editor[way]();
  } else if ((event.key === 'Delete' || event.key === 'Backspace') && editor.idle) {
    editor.apply(removeThings(editor.edit.selection));
  }
}

/** Two fingers on a trackpad are a right click too, so it must not discard a draft. */
const wouldDiscard = ({ errand, drafts }: Editor): boolean =>
  errand ? errand.canUndo !== undefined : drafts.open !== undefined;

/** A right click backs out of a question. A long press, which some tablets report alike, does nothing. */
export function handleContextMenu(editor: Editor, event: MouseEvent): void {
  if (inTextField(event)) return;
  event.preventDefault();
  const byFinger = 'pointerType' in event && event.pointerType === 'touch';
  if (event.button !== 2 || byFinger || inDialog(event) || editor.mode === 'play') return;
  if (!editor.idle && !wouldDiscard(editor)) editor.back();
}
