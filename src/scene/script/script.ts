/** Which card goes by which, across all the rows. The simulation and the editor both ask here. */
import { perObject } from '../../maths/memory.ts';
import type { Card } from '../actions/registry.ts';
import type { Id, Scene } from '../types.ts';
import { rowsOf, type Row } from './rows.ts';

/** A card starts when its lead has ended (`after`), or has begun (`with`). */
export interface Link {
  readonly how: 'after' | 'with';
  readonly leadId: Id;
}

export interface Entry {
  readonly card: Card;
  readonly row: Row;
  readonly index: number;
  /** None for a card that starts with the scene. */
  readonly link?: Link;
  /** It is not behind a Repeat. */
  readonly isPlayed: boolean;
  /** Its row ends in a Repeat. */
  readonly isRepeated: boolean;
}

/** By card id, row by row. */
export type Script = ReadonlyMap<Id, Entry>;

/** A card that names no other, or one that is not there, goes by the one before it in its row. */
export function linkOf(card: Card, before: Card | undefined, isThere: (id: Id) => boolean) {
  const names = (id: Id | undefined): id is Id => id !== undefined && id !== card.id && isThere(id);
  if (names(card.after_id)) return { how: 'after', leadId: card.after_id } satisfies Link;
  if (names(card.with_id)) return { how: 'with', leadId: card.with_id } satisfies Link;
  return before && ({ how: 'after', leadId: before.id } satisfies Link);
}

export const scriptOf = perObject((scene: Scene): Script => {
  const rows = rowsOf(scene);
  const ids = new Set(rows.flatMap(({ queue }) => queue.map(({ id }) => id)));
  const script = new Map<Id, Entry>();
  for (const row of rows) {
    const repeat = row.queue.findIndex(({ type }) => type === 'repeat');
    const isRepeated = repeat >= 0;
    row.queue.forEach((card, index) => {
      const link = linkOf(card, row.queue[index - 1], (id) => ids.has(id));
      const isPlayed = !isRepeated || index <= repeat;
      script.set(card.id, { card, row, index, link, isPlayed, isRepeated });
    });
  }
  return script;
});

/** The card, the one that it is at the same time as, and so on back to the first of their turn. */
export function turnUpTo(script: Script, id: Id): Entry[] {
  const turn = new Set<Entry>();
  for (let entry = script.get(id); entry && !turn.has(entry);) {
    turn.add(entry);
    entry = entry.link?.how === 'with' ? script.get(entry.link.leadId) : undefined;
  }
  return [...turn];
}

export const firstOfTurn = (script: Script, id: Id): Entry | undefined =>
  turnUpTo(script, id).at(-1);

/** The cards that have to begin before this one can. */
function leadsOf({ row, index, link }: Entry): Id[] {
  return [row.queue[index - 1]?.id, link?.leadId].filter((id) => id !== undefined);
}

/** By card id, the cards that have it among their leads. */
export const followersIn = perObject((script: Script): ReadonlyMap<Id, readonly Id[]> => {
  const followers = new Map<Id, Id[]>([...script.keys()].map((id) => [id, []]));
  for (const [id, entry] of script)
    for (const lead of leadsOf(entry)) followers.get(lead)?.push(id);
  return followers;
});

function reached(from: Id, next: (id: Id) => readonly Id[]): Set<Id> {
  const found = new Set(next(from));
  for (const id of found) for (const other of next(id)) found.add(other);
  return found;
}

/** All that have to begin before the card can. */
export const cardsBefore = (script: Script, cardId: Id): Set<Id> =>
  reached(cardId, (id) => {
    const entry = script.get(id);
    return entry ? leadsOf(entry) : [];
  });

/** All that cannot begin before the card has. */
export const cardsAfter = (script: Script, cardId: Id): Set<Id> =>
  reached(cardId, (id) => followersIn(script).get(id) ?? []);

/**
 * The card that a new one in the row comes after: the newest of those that nothing comes after.
 * Somebody else who repeats is never done, so it is then the card that set them off.
 */
export function lastCard(script: Script, rowId: Id): Entry | undefined {
  const followers = followersIn(script);
  const isPlayed = (id: Id) => script.get(id)?.isPlayed;
  let last: Entry | undefined;
  for (const [id, entry] of script) {
    if (entry.isPlayed && id > (last?.card.id ?? 0) && !followers.get(id)?.some(isPlayed))
      last = entry;
  }
  const passed = new Set<Entry>();
  while (last?.isRepeated && last.row.id !== rowId && !passed.has(last)) {
    passed.add(last);
    last = last.link && script.get(last.link.leadId);
  }
  return last;
}

/** Ids count up, so this is the card that was added last. */
export const newestIn = perObject((script: Script): Id =>
  [...script.keys()].reduce((a, b) => Math.max(a, b), 0),
);

/** Each card after its leads. Those in or behind a circle, which only a file can have, are left out. */
export const inOrder = perObject((script: Script): readonly Entry[] => {
  const left = new Map([...script].map(([id, entry]) => [id, leadsOf(entry).length]));
  const ordered = [...script.values()].filter(({ card }) => left.get(card.id) === 0);
  for (const { card } of ordered) {
    for (const id of followersIn(script).get(card.id) ?? []) {
      const [count, entry] = [(left.get(id) ?? 0) - 1, script.get(id)];
      left.set(id, count);
      if (count === 0 && entry) ordered.push(entry);
    }
  }
  return ordered;
});
