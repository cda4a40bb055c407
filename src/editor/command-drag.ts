import type { Point } from '../maths/point.ts';
import type { SceneCommand } from '../scene/commands/command.ts';
import type { OpenDocument } from './document.ts';
import type { Drag } from './tool.ts';

export type EditedDocument = Pick<
  OpenDocument,
  | 'story'
  | 'scene'
  | 'shown'
  | 'preview'
  | 'apply'
  | 'locked'
  | 'tellIfLocked'
  | 'tryOut'
  | 'refuse'
>;

/** A drag that previews a command on a copy, and on release applies the very one that was shown. */
export function commandDrag(
  { document }: { readonly document: EditedDocument },
  commandFor: (to: Point) => SceneCommand | undefined,
): Drag {
  let shown: SceneCommand | undefined;
  return {
    move(to) {
      shown = commandFor(to);
      document.preview(shown);
    },
    end() {
      if (shown) document.apply(shown);
    },
    cancel() {
      document.preview(undefined);
    },
  };
}
