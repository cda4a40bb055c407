/** Which deeds a card of the camera's is about. */
import type { Id, Scene } from '../types.ts';
import { CREW } from './rows.ts';
import { turnOf } from './same-time.ts';
import { firstOfTurn, followersIn, scriptOf, type Entry } from './script.ts';

export interface Covered {
  readonly deeds: readonly Entry[];
  /** They are at the same time as the card, and not after it. */
  readonly isBeside: boolean;
}

export const isDeed = ({ row, card }: Entry): boolean =>
  row.id !== CREW.camera.id && card.type !== 'wait_for_message' && card.type !== 'repeat';

/** Those at the same time as it or, if there are none, the first that come after it. */
export function coveredBy(scene: Scene, cardId: Id): Covered {
  const script = scriptOf(scene);
  const own = turnOf(script, cardId);
  const turns = new Set([own]);
  for (const turn of turns) {
    const deeds = turn.filter(isDeed);
    if (deeds.length > 0) return { deeds, isBeside: turn === own };
    for (const { card } of turn)
      for (const id of followersIn(script).get(card.id) ?? [])
        if (script.get(id)?.link?.leadId === card.id) turns.add(turnOf(script, id));
  }
  return { deeds: [], isBeside: false };
}

/** The scene's very first moment is a fade from black. */
export function opensInTheDark(scene: Scene): boolean {
  const [card] = scene.camera?.queue ?? [];
  return card?.type === 'fade' && card.way === 'in' && !firstOfTurn(scriptOf(scene), card.id)?.link;
}
