/** Which deeds a card of the camera's is about. */
import { perObject, remembered } from '../../maths/memory.ts';
import type { Id, Scene } from '../types.ts';
import { CREW } from './rows.ts';
import { firstOfTurn, scriptOf, type Entry, type Script } from './script.ts';

export interface Covered {
  readonly deeds: readonly Entry[];
  /** They are at the same time as the card, and not after it. */
  readonly isBeside: boolean;
}

/** The cards of each turn, and the turns that come straight after it, by the id of its first card. */
const turnsIn = perObject((script: Script) => {
  const turns = new Map<Id, { cards: Entry[]; next: Id[] }>();
  const turnOf = (id: Id) =>
    remembered(turns, firstOfTurn(script, id)?.card.id ?? id, () => ({ cards: [], next: [] }));
  for (const [id, entry] of script) {
    turnOf(id).cards.push(entry);
    if (entry.link?.how === 'after') turnOf(entry.link.leadId).next.push(id);
  }
  return { turnOf };
});

export const isDeed = ({ row, card }: Entry): boolean =>
  row.id !== CREW.camera.id && card.type !== 'wait_for_message' && card.type !== 'repeat';

/** Those at the same time as it or, if there are none, the first that come after it. */
export function coveredBy(scene: Scene, cardId: Id): Covered {
  const script = scriptOf(scene);
  if (!script.has(cardId)) return { deeds: [], isBeside: false };
  const { turnOf } = turnsIn(script);
  const turns = new Set([turnOf(cardId)]);
  for (const { cards, next } of turns) {
    const deeds = cards.filter(isDeed);
    if (deeds.length > 0) return { deeds, isBeside: cards === turnOf(cardId).cards };
    for (const id of next) turns.add(turnOf(id));
  }
  return { deeds: [], isBeside: false };
}

/** The scene's very first moment is a fade from black. */
export function opensInTheDark(scene: Scene): boolean {
  const [card] = scene.camera?.queue ?? [];
  return card?.type === 'fade' && card.way === 'in' && !firstOfTurn(scriptOf(scene), card.id)?.link;
}
