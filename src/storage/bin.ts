import { under, type Database, type Writing } from './database.ts';
import { CastRecord, soundOnes, SummaryRecord, type Summary } from './records.ts';
import { amendSummary } from './summaries.ts';
import { DAY } from './thinning.ts';

export const DAYS_IN_BIN = 30;

/** Deletes the stories that match, with their history, recordings and attachments. */
export async function eraseStories(writing: Writing, matches: (summary: Summary) => boolean) {
  const summaries = writing.objectStore('summaries');
  const doomed = soundOnes(SummaryRecord, await summaries.getAll()).filter(matches);
  await Promise.all(
    doomed.flatMap(({ id }) => [
      summaries.delete(id),
      writing.objectStore('versions').delete(under(id)),
      writing.objectStore('recordings').delete(under(id)),
      writing.objectStore('attachments').delete(under(id)),
    ]),
  );
}

type Removable = Pick<Summary, 'removedAt'>;

/** Stories and figures wait here. `MyCast` puts figures in and takes them out. */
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
    });
  }
}
