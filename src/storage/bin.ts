import { MACHINE } from './attachments.ts';
import { under, type Database, type Writing } from './database.ts';
import { CastRecord, soundOnes, SummaryRecord, type Summary } from './records.ts';
import { amendSummary } from './summaries.ts';
import { DAY } from './thinning.ts';

export const DAYS_IN_BIN = 30;

/** Deletes a story with its history, recordings, pictures and attachments. */
export const eraseStory = (writing: Writing, id: string) =>
  Promise.all([
    writing.objectStore('summaries').delete(id),
    ...(['versions', 'recordings', 'pictures', 'attachments'] as const).map((store) =>
      writing.objectStore(store).delete(under(id)),
    ),
  ]);

export async function eraseStories(writing: Writing, matches: (summary: Summary) => boolean) {
  const summaries = soundOnes(SummaryRecord, await writing.objectStore('summaries').getAll());
  await Promise.all(summaries.filter(matches).map(({ id }) => eraseStory(writing, id)));
}

type Removable = Pick<Summary, 'removedAt'>;

/** Stories, figures, pictures and machines wait here. `MyCast` and its like put in and take out their own. */
export class Bin {
  constructor(private readonly database: Database) {}

  put(id: string): Promise<void> {
    return amendSummary(this.database, id, () => ({ removedAt: Date.now() }));
  }

  takeOut(id: string): Promise<void> {
    return amendSummary(this.database, id, () => ({ removedAt: undefined }));
  }

  empty(): Promise<void> {
    return this.eraseRemovedBy(Infinity);
  }

  eraseExpired(): Promise<void> {
    return this.eraseRemovedBy(Date.now() - DAYS_IN_BIN * DAY);
  }

  private eraseRemovedBy(time: number): Promise<void> {
    const isDue = ({ removedAt }: Removable) => removedAt !== undefined && removedAt <= time;
    return this.database.write(async (writing) => {
      await eraseStories(writing, isDue);
      const cast = writing.objectStore('cast');
      const figures = soundOnes(CastRecord, await cast.getAll()).filter(isDue);
      await Promise.all(figures.map(({ shelfId, key }) => cast.delete([shelfId, key])));
      const pictures = writing.objectStore('pictures');
      const due = await pictures.index('removedAt').getAllKeys(IDBKeyRange.upperBound(time));
      await Promise.all(due.map((key) => pictures.delete(key)));
      const attachments = writing.objectStore('attachments');
      for (const key of await attachments.getAllKeys()) {
        if (!String(key[1]).startsWith(MACHINE)) continue;
        if (isDue((await attachments.get(key))?.value ?? {})) await attachments.delete(key);
      }
    });
  }
}
