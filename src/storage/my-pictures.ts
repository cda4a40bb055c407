import { pictureKey, pictureOf, type Picture } from '../scene/pictures.ts';
import type { Database } from './database.ts';
import { pictureIn, pictureKeys, readPictures } from './pictures.ts';
import { checked, PictureRecord } from './records.ts';

/**
 * The pictures kept on whichever shelf is in use. A story has its own copy of any that it uses.
 * Each call rejects if the database fails.
 */
export class MyPictures {
  constructor(
    private readonly database: Database,
    private readonly shelfId: () => string,
  ) {}

  /** The latest first. */
  async list(where: 'shelf' | 'bin' = 'shelf'): Promise<Picture[]> {
    const { database } = this;
    const shelfId = this.shelfId();
    const records = await readPictures(database, shelfId, await pictureKeys(database, shelfId));
    return records
      .filter(({ removedAt }) => (removedAt === undefined) === (where === 'shelf'))
      .sort((a, b) => (b.removedAt ?? b.savedAt) - (a.removedAt ?? a.savedAt))
      .flatMap((record) => pictureOf(record.key) ?? pictureIn(record) ?? []);
  }

  /** One that is there already, or in the bin, comes to the front. */
  async put(picture: Picture): Promise<void> {
    const record = { ownerId: this.shelfId(), key: pictureKey(picture), picture };
    await this.database.write((writing) =>
      writing.objectStore('pictures').put({ ...record, savedAt: Date.now() }),
    );
  }

  /** To the bin. */
  remove(key: string): Promise<void> {
    return this.setRemovedAt(key, Date.now());
  }

  putBack(key: string): Promise<void> {
    return this.setRemovedAt(key, undefined);
  }

  private setRemovedAt(key: string, removedAt: number | undefined): Promise<void> {
    const shelfId = this.shelfId();
    return this.database.write(async (writing) => {
      const pictures = writing.objectStore('pictures');
      const record = checked(PictureRecord, await pictures.get([shelfId, key]));
      if (record) await pictures.put({ ...record, removedAt });
    });
  }
}
