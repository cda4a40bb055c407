import type { Stickman } from '../../scene/types.ts';
import { partOf } from '../../state/draft.ts';
import type { PoseState } from '../drafts/states.ts';
import type { EditorParts } from '../parts.ts';
import { Posing } from './posing.ts';

/** Asks how a figure stands when the scene begins. */
export function poseFigure(parts: EditorParts, figure: Stickman): void {
  const { document, drafts, errands } = parts;
  const draft = drafts.begin<PoseState>({
    kind: 'pose',
    sceneKey: document.scene.key,
    figureId: figure.id,
    pose: figure.pose,
  });
  const pose = partOf(
    draft,
    (state) => state.pose,
    (state, made) => ({ ...state, pose: made }),
  );
  const posing = new Posing(parts, {
    figure,
    pose,
    chosen(made) {
      pose.change(made);
      drafts.settle();
    },
    cancelled: () => drafts.discard(),
  });
  errands.start(posing);
}
