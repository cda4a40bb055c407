import type { Database } from './database.ts';
import { checked, soundOnes, SummaryRecord, type Summary } from './records.ts';
import { loadStory } from './versions.ts';

export const readSummaries = async (database: Database): Promise<Summary[]> =>
  soundOnes(SummaryRecord, await database.read((db) => db.getAll('summaries')));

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
export async function rebuildSummaries(database: Database): Promise<boolean> {
  const records = await database.read((db) => db.getAll('summaries'));
  const lost = records.filter((record) => !checked(SummaryRecord, record));
  for (const { id } of lost) {
    const loaded = await loadStory(database, id, { silent: true });
    if (!loaded) continue;
    const { shelfId, savedAt: usedAt } = loaded.version;
    const summary = { id, shelfId, name: loaded.story.name, usedAt };
    await database.write((writing) => writing.objectStore('summaries').put(summary));
  }
  return lost.length > 0;
}
