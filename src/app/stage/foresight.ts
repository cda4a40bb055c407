import type { Editor } from '../../editor/editor.ts';

const SLICE_MS = 5;

/** Gives Direct's look ahead thin slices of time, with room between them for touches and drawing. */
export function connectForesight(editor: Editor): void {
  let waiting = false;

  function schedule() {
    if (waiting || !editor.direct.foresight.wantsTime) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      const deadline = performance.now() + SLICE_MS;
      editor.direct.foresight.think(() => performance.now() < deadline);
      schedule();
    });
  }

  editor.subscribe(schedule);
}
