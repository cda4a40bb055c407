/** Puts cards into the script and takes them out. The others keep their order, and no circle is made. */
import { clamp } from '../../maths/number.ts';
import type { Card } from '../actions/registry.ts';
import type { Id, Scene } from '../types.ts';
import { rowIn, withQueues, type Row } from './rows.ts';
import { cardsAfter, cardsBefore, firstOfTurn, linkOf, scriptOf } from './script.ts';
import type { Link, Script } from './script.ts';

type Links = Map<Id, Link | undefined>;

/** Where a card goes, by the turn of another. */
export interface Place {
  readonly how: 'before' | 'with' | 'after';
  readonly cardId: Id;
}

const linksIn = (script: Script): Links => new Map([...script].map(([id, { link }]) => [id, link]));

export function unlinked({ after_id, with_id, ...card }: Card): Card {
  return card;
}

/** The scene with these queues, in which each card is written so as to have its link. */
function written(scene: Scene, links: Links, queueOf: (row: Row) => Row['queue']): Scene {
  const isSame = (a?: Link, b?: Link) => a?.how === b?.how && a?.leadId === b?.leadId;
  const old = scriptOf(scene);
  const wasOrIsThere = (id: Id) => links.has(id) || old.has(id);
  return withQueues(scene, (row) =>
    queueOf(row).map((card, index, queue) => {
      const [link, before] = [links.get(card.id), queue[index - 1]];
      if (isSame(link, linkOf(card, before, wasOrIsThere))) return card;
      const bare = unlinked(card);
      if (!link || isSame(link, linkOf(bare, before, wasOrIsThere))) return bare;
      return { ...bare, [link.how === 'with' ? 'with_id' : 'after_id']: link.leadId };
    }),
  );
}

export const withLink = (scene: Scene, cardId: Id, link: Link | undefined): Scene =>
  written(scene, linksIn(scriptOf(scene)).set(cardId, link), ({ queue }) => queue);

/** By card id, those whose link names it. */
function linkedTo(links: Links): Map<Id, Set<Id>> {
  const linked = new Map([...links.keys()].map((id) => [id, new Set<Id>()]));
  for (const [id, link] of links) if (link) linked.get(link.leadId)?.add(id);
  return linked;
}

/** A card that was at the same time as a removed one takes its place. Otherwise the gap closes. */
export function withoutCards(scene: Scene, goes: (card: Card, row: Row) => boolean): Scene {
  const script = scriptOf(scene);
  const gone = [...script.values()].filter(({ card, row }) => goes(card, row));
  if (gone.length === 0) return scene;
  const links = linksIn(script);
  const linked = linkedTo(links);
  const relink = (id: Id, link: Link | undefined) => {
    links.set(id, link?.leadId === id ? undefined : link);
    if (link && link.leadId !== id) linked.get(link.leadId)?.add(id);
  };
  for (const { card } of gone) {
    const own = links.get(card.id);
    if (own) linked.get(own.leadId)?.delete(card.id);
    links.delete(card.id);
    for (const id of linked.get(card.id) ?? []) {
      const how = links.get(id)?.how === 'with' ? own?.how : 'after';
      relink(id, own && how && { how, leadId: own.leadId });
    }
  }
  return written(scene, links, ({ queue }) => queue.filter(({ id }) => links.has(id)));
}

function lastOfTurn(links: Links, cardId: Id): Id {
  const linked = linkedTo(links);
  const turn = new Set([cardId]);
  for (const id of turn) {
    const beside = [...(linked.get(id) ?? [])].find((each) => links.get(each)?.how === 'with');
    if (beside !== undefined) turn.add(beside);
  }
  return [...turn].at(-1) ?? cardId;
}

/** In its own row the card goes as near to `index` as its place allows. With no place, it waits for nobody else. */
export function withCard(scene: Scene, rowId: Id, card: Card, index: number, place?: Place): Scene {
  const script = scriptOf(scene);
  const links = linksIn(script);
  const queue = rowIn(scene, rowId)?.queue ?? [];
  let [earlier, later] = [new Set<Id>(), new Set<Id>()];
  const first = place && firstOfTurn(script, place.cardId);
  if (first && place.how === 'before') {
    const { id } = first.card;
    [earlier, later] = [cardsBefore(script, id), cardsAfter(script, id).add(id)];
    links.set(card.id, first.link).set(id, { how: 'after', leadId: card.id });
  } else if (first && place.how !== 'before') {
    const leadId = lastOfTurn(links, place.cardId);
    [earlier, later] = [cardsBefore(script, leadId).add(leadId), cardsAfter(script, leadId)];
    for (const [id, link] of links)
      if (link?.leadId === leadId) links.set(id, { ...link, leadId: card.id });
    links.set(card.id, { how: place.how, leadId });
  } else links.set(card.id, undefined);
  const soonest = queue.findLastIndex(({ id }) => earlier.has(id)) + 1;
  const firstLater = queue.findIndex(({ id }) => later.has(id));
  const at = clamp(index, soonest, Math.max(soonest, firstLater < 0 ? queue.length : firstLater));
  const changed = [...queue.slice(0, at), unlinked(card), ...queue.slice(at)];
  return written(scene, links, (row) => (row.id === rowId ? changed : row.queue));
}

/** The row's cards in another order. They change places, and each place keeps its turn in the script. */
export function withRowReordered(scene: Scene, { id: rowId, queue }: Row, order: Row['queue']) {
  const renamed = new Map(queue.map(({ id }, index) => [id, order[index]?.id ?? id]));
  const now = (id: Id) => renamed.get(id) ?? id;
  const links: Links = new Map();
  for (const [id, { link }] of scriptOf(scene))
    links.set(now(id), link && { ...link, leadId: now(link.leadId) });
  return written(scene, links, (row) => (row.id === rowId ? order : row.queue));
}
