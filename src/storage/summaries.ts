import type { Story } from '../scene/types.ts';
import type { Database } from './database.ts';
import { checked, soundOnes, SummaryRecord, type Summary } from './records.ts';
import { loadStory } from './versions.ts';

/** The id of each hand-in starts so. It sorts after all others, so Home never reads them. */
export const HAND_IN = '~';

/** What a summary repeats of its story. */
export const listingOf = ({ name, task }: Story) => ({ name, ...(task && { task: task.key }) });

export const readSummaries = async (
  database: Database,
  range = IDBKeyRange.upperBound(HAND_IN),
): Promise<Summary[]> =>
  soundOnes(SummaryRecord, await database.read((db) => db.getAll('summaries', range)));

export const readSummary = async (database: Database, id: string): Promise<Summary | undefined> =>
  checked(SummaryRecord, await database.read((db) => db.get('summaries', id)));

/** Changes part of a stored summary. A story that is not stored is left so. */
export function amendSummary(
  database: Database,
  id: string,
  change: (summary: Summary) => Partial<Summary>,
): Promise<void> {
  return database.write(async (writing) => {
    const summaries = writing.objectStore('summaries');
    const summary = checked(SummaryRecord, await summaries.get(id));
    if (summary) await summaries.put({ ...summary, ...change(summary) });
  });
}

/** Gives each story whose summary is damaged a new one. Says whether there were any. */
export async function rebuildSummaries(
  database: Database,
  range = IDBKeyRange.upperBound(HAND_IN),
): Promise<boolean> {
  const records = await database.read((db) => db.getAll('summaries', range));
  const lost = records.filter((record) => !checked(SummaryRecord, record));
  for (const { id } of lost) {
    const loaded = await loadStory(database, id, { silent: true });
    if (!loaded) continue;
    const { shelfId, savedAt: usedAt } = loaded.version;
    const summary = { id, shelfId, ...listingOf(loaded.story), usedAt };
    await database.write((writing) => writing.objectStore('summaries').put(summary));
  }
  return lost.length > 0;
}
