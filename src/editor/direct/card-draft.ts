import { figureIn, propIn } from '../../scene/lookup.ts';
import type { Id, Scene, Stickman } from '../../scene/types.ts';
import type { FigureFrame } from '../../sim/frame.ts';
import { partOf, type Draft } from '../../state/draft.ts';
import { batch } from '../../state/signals.ts';
import { cardCommand } from '../drafts/commit.ts';
import type { CardState } from '../drafts/states.ts';
import type { Poser } from '../errands/posing.ts';
import type { EditorParts } from '../parts.ts';
import { ActionDraft } from './action-draft.ts';
import { stopsOf } from '../waypoints.ts';

/** The figure as the look ahead has it when a card is over. */
type After = (cardId: Id) => FigureFrame | undefined;

/** The figure where the card finds it, facing that way, with what it then holds. */
function poserAt(scene: Scene, figure: Stickman, cardId: Id | undefined, after: After): Poser {
  const index = figure.queue.findIndex(({ id }) => id === cardId);
  const earlier = index < 0 ? figure.queue : figure.queue.slice(0, index);
  const seen = earlier.map(({ id }) => after(id)).findLast((frame) => frame?.state === 'animated');
  const [stop = figure.position, stopBefore] = stopsOf(figure, cardId).reverse();
  const facing = stopBefore ? (stop.x < stopBefore.x ? 'left' : 'right') : figure.facing;
  const handling = earlier.findLast(({ type }) =>
    ['pick_up', 'throw', 'drop', 'ragdoll'].includes(type),
  );
  return {
    figure: { ...figure, position: seen?.position ?? stop, facing: seen?.facing ?? facing },
    previous: earlier.findLast((card) => card.type === 'pose')?.pose ?? figure.pose,
    held: handling?.type === 'pick_up' ? propIn(scene, handling.prop_id) : undefined,
  };
}

/** The action editor's view of a card for a row's queue. */
export function cardDraft(
  parts: EditorParts,
  draft: Draft<CardState>,
  { after, committed }: { after: After; committed: (state: CardState) => void },
): ActionDraft {
  const { document, drafts } = parts;
  return new ActionDraft(parts, {
    inRule: false,
    action: partOf(
      draft,
      ({ action }) => action,
      (state, action) => ({ ...state, action }),
    ),
    isOpen: () => drafts.open === draft,
    subject() {
      const { figureId: id, cardId } = draft.state;
      const figure = figureIn(document.scene, id);
      if (!figure) return {};
      const from = stopsOf(figure, cardId).at(-1);
      return { id, figure, from, poser: poserAt(document.scene, figure, cardId, after) };
    },
    commit: () =>
      batch(() => {
        // A card that is refused stays open, so that nothing in it is lost.
        if (document.apply(cardCommand(draft.state, document.scene))) return;
        drafts.discard();
        committed(draft.state);
      }),
    discard: () => drafts.discard(),
  });
}
