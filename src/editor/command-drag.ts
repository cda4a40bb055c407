import type { Point } from '../maths/point.ts';
import type { SceneCommand } from '../scene/commands/command.ts';
import type { Editor } from './editor.ts';
import type { Drag } from './tool.ts';

/** A drag that previews a command on a copy, and on release applies the very one that was shown. */
export function commandDrag(
  editor: Editor,
  commandFor: (to: Point) => SceneCommand | undefined,
): Drag {
  let shown: SceneCommand | undefined;
  return {
    move(to) {
      shown = commandFor(to);
      editor.document.preview(shown);
    },
    end() {
      if (shown) editor.apply(shown);
    },
    cancel() {
      editor.document.preview(undefined);
    },
  };
}
