import { under, type Writing } from '../database.ts';
import { holdSameFigure } from '../my-cast.ts';
import { CastRecord, newId, ShelfRecord, soundOnes, SummaryRecord } from '../records.ts';
import type { Shelf, StoredCastMember } from '../records.ts';
import { COMMON_SHELF_ID } from '../shelves.ts';
import { HAND_IN } from '../summaries.ts';
import type { Cover } from './format.ts';

export type ShelfIds = (idInBackup: string) => string;

const spelling = ({ name }: Shelf) => name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();

/** The surest sign first, so that two children called Ana each find their own. */
const SIGNS: readonly ((a: Shelf, b: Shelf) => boolean)[] = [
  (a, b) => a.listed !== undefined && a.listed === b.listed,
  (a, b) => spelling(a) === spelling(b) && a.animal === b.animal,
];

const called = (shelves: readonly Shelf[], like: Shelf): Shelf[] =>
  shelves.filter((shelf) => spelling(shelf) === spelling(like));

/**
 * Finds each of the backup's shelves on the tablet, where it may have been named, renamed or made
 * again by hand, and adds those that are missing. `shelfOf` is by story id, as the backup has it.
 */
export async function restoreShelves(
  writing: Writing,
  cover: Cover,
  shelfOf: ReadonlyMap<string, string>,
): Promise<ShelfIds> {
  const stored = soundOnes(ShelfRecord, await writing.objectStore('shelves').getAll());
  const free = new Map(stored.map((shelf) => [shelf.id, shelf]));
  const ids = new Map<string, string>();
  const pair = (inBackup: string, here: string) => {
    if (!ids.has(inBackup) && free.delete(here)) ids.set(inBackup, here);
  };

  for (const { id } of cover.shelves) pair(id, id);
  const stories = soundOnes(SummaryRecord, await writing.objectStore('summaries').getAll());
  for (const { id, shelfId } of stories) {
    const inBackup = shelfOf.get(id);
    // A hand-in may be a stranger's on one side and a child's on the other.
    if (inBackup !== undefined && id < HAND_IN) pair(inBackup, shelfId);
  }
  for (const isSame of SIGNS) {
    for (const shelf of cover.shelves) {
      const same = [...free.values()].find((here) => isSame(shelf, here));
      if (same) pair(shelf.id, same.id);
    }
  }
  // A name alone is no sign where either side, or their register, has two children of that name.
  for (const shelf of cover.shelves) {
    const [here, namesake] = called(stored, shelf);
    const isAlone = here && !namesake && called(cover.shelves, shelf).length === 1;
    if (isAlone && !(here.listed && shelf.listed)) pair(shelf.id, here.id);
  }
  const missing = cover.shelves.filter(({ id }) => !ids.has(id) && id !== COMMON_SHELF_ID);
  await Promise.all(missing.map((shelf) => writing.objectStore('shelves').put(shelf)));
  return (id) => ids.get(id) ?? id;
}

/** Never overwrites a figure, and never doubles one. Says whether My cast has gained it. */
export async function restoreFigure(writing: Writing, figure: StoredCastMember): Promise<boolean> {
  const cast = writing.objectStore('cast');
  const here = soundOnes(CastRecord, await cast.getAll(under(figure.shelfId)));
  const isWanted = figure.removedAt === undefined;
  const alike = here.filter((each) => each.text === figure.text || holdSameFigure(each, figure));
  const [twin] = alike;
  if (twin) {
    if (!isWanted || alike.some(({ removedAt }) => removedAt === undefined)) return false;
    await cast.put({ ...twin, removedAt: undefined });
    return true;
  }
  const key = here.some((each) => each.key === figure.key) ? newId() : figure.key;
  await cast.put({ ...figure, key, ...(!isWanted && { removedAt: Date.now() }) });
  return isWanted;
}
