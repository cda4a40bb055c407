import { copyAttachments } from './attachments.ts';
import { eraseStories, eraseStory } from './bin.ts';
import { under, type Database } from './database.ts';
import { movePictures } from './pictures.ts';
import { checked, ShelfRecord, soundOnes, SummaryRecord, VersionRecord } from './records.ts';
import type { Shelf, Summary } from './records.ts';
import { HAND_IN } from './summaries.ts';

/** Where a child alone keeps stories without ever hearing of shelves. It has no record. */
export const COMMON_SHELF_ID = 'everyone';

/** Holds the tasks. It is no child's, so it has no record and is in no list of shelves. */
export const TEACHER_SHELF_ID = 'teacher';

/** Where release 0.1 put the stories that a teacher collected. */
export const CLASS_SHELF_ID = 'class';

/** Whose the stories on a shelf are, where they name nobody themselves. */
export const authorOn = (shelf?: Shelf): string | undefined =>
  (shelf?.id !== CLASS_SHELF_ID && shelf?.name) || undefined;

const namelessShelf = (id: string): Shelf => ({ id, name: '', animal: 'cat' });

export class Shelves {
  constructor(private readonly database: Database) {}

  async stored(): Promise<Shelf[]> {
    return soundOnes(ShelfRecord, await this.database.read((db) => db.getAll('shelves')));
  }

  /** At least one. Work whose shelf has no sound record stands on a nameless one. */
  static inUse(stored: readonly Shelf[], work: readonly { shelfId: string }[]): Shelf[] {
    const nameless = new Set(work.map(({ shelfId }) => shelfId));
    nameless.delete(TEACHER_SHELF_ID);
    if (stored.length === 0 && nameless.size === 0) nameless.add(COMMON_SHELF_ID);
    for (const { id } of stored) nameless.delete(id);
    const named = [...stored].sort((a, b) => a.name.localeCompare(b.name));
    return [...named, ...[...nameless].map(namelessShelf)];
  }

  /** All of them or none. */
  async put(...shelves: Shelf[]): Promise<void> {
    await this.database.write((writing) =>
      Promise.all(shelves.map((shelf) => writing.objectStore('shelves').put(shelf))),
    );
  }

  /** Stores a new shelf, and moves everything on the common one to it. */
  takeOverCommon(shelf: Shelf): Promise<void> {
    return this.database.write(async (writing) => {
      for (const store of ['summaries', 'versions', 'cast'] as const) {
        for await (const cursor of writing.objectStore(store)) {
          const record = cursor.value as Partial<Summary> | null;
          if (record?.shelfId !== COMMON_SHELF_ID) continue;
          await writing.objectStore(store).put({ ...cursor.value, shelfId: shelf.id });
        }
      }
      await writing.objectStore('cast').delete(under(COMMON_SHELF_ID));
      await movePictures(writing, COMMON_SHELF_ID, shelf.id);
      await copyAttachments(writing, COMMON_SHELF_ID, shelf.id);
      await writing.objectStore('attachments').delete(under(COMMON_SHELF_ID));
      await writing.objectStore('shelves').put(shelf);
    });
  }

  /** For good: its stories, their history and recordings, its bin, its cast and all pictures. */
  erase(id: string): Promise<void> {
    return this.database.write(async (writing) => {
      // Hand-ins go only with their child, and not when the adding of a class is undone.
      await eraseStories(writing, (story) => story.shelfId === id && story.id < HAND_IN);
      // A story whose summary is damaged would come back from its versions.
      const listed = new Set(
        soundOnes(SummaryRecord, await writing.objectStore('summaries').getAll()).map((s) => s.id),
      );
      const versions = writing.objectStore('versions');
      for (const key of await versions.getAllKeys()) {
        const [storyId] = key;
        if (listed.has(storyId)) continue;
        if (checked(VersionRecord, await versions.get(key))?.shelfId !== id) continue;
        await eraseStory(writing, storyId);
      }
      await writing.objectStore('cast').delete(under(id));
      await writing.objectStore('pictures').delete(under(id));
      await writing.objectStore('attachments').delete(under(id));
      await writing.objectStore('shelves').delete(id);
    });
  }
}
