/** What is kept beside a story or a shelf and is no edit of it, such as a take or a draft. */
import { Emitter } from '../state/emitter.ts';
import { under, type Database, type Writing } from './database.ts';
import { AttachmentRecord, soundOnes, type Attachment } from './records.ts';
import { DAY } from './thinning.ts';

/** Attachments whose names start so go along with a copy of their story. */
const COPIED = 'take';

/** The start of the name of each machine that is kept on a shelf. */
export const MACHINE = 'machine ';

export const isDraft = (name: string): boolean => name.startsWith('draft');

const keyOf = ({ ownerId, name }: Attachment) => JSON.stringify([ownerId, name]);

/**
 * An owner is a story or a shelf, by its id. No call rejects: a change that the disk refuses stays
 * in memory, is read back as usual, and is tried again by the saver.
 */
export class Attachments {
  /** Changes that are not on the disk yet. One with no value is a removal. */
  private readonly waiting = new Map<string, Attachment>();
  private readonly writing = new Map<Attachment, Promise<void>>();
  /** Sent when a change has reached the disk, or been refused. */
  readonly outcomes = new Emitter<'stored' | 'refused'>();

  constructor(private readonly database: Database) {}

  get unsaved(): Attachment[] {
    return [...this.waiting.values()];
  }

  /** By name. Check a value before use: it may come from a backup or from another release. */
  async of(ownerId: string): Promise<Map<string, unknown>> {
    const records = await this.recordsOf(ownerId);
    return new Map(records.map(({ name, value }) => [name, value]));
  }

  async recordsOf(ownerId: string): Promise<Attachment[]> {
    const before = this.unsaved;
    const stored = await this.database
      .read((db) => db.getAll('attachments', under(ownerId)))
      .catch(() => []);
    const all = [...soundOnes(AttachmentRecord, stored), ...before, ...this.unsaved];
    const latest = new Map(all.map((record) => [keyOf(record), record]));
    return [...latest.values()].filter(
      (record) => record.ownerId === ownerId && record.value !== undefined,
    );
  }

  /** Plain data, maps, sets and typed arrays, but no Blob. Says whether it is on the disk. */
  put(ownerId: string, name: string, value: unknown): Promise<boolean> {
    return this.store({ ownerId, name, savedAt: Date.now(), value });
  }

  remove(ownerId: string, name: string): Promise<boolean> {
    return this.put(ownerId, name, undefined);
  }

  /** Gives a copy of a story the takes of its original. */
  async copy(fromId: string, toId: string): Promise<void> {
    const copied = (await this.recordsOf(fromId)).filter(({ name }) => name.startsWith(COPIED));
    await Promise.all(copied.map((record) => this.store({ ...record, ownerId: toId })));
  }

  /** Waits for the changes under way, and tries the others again. Rejects if the disk refuses. */
  async flush(): Promise<void> {
    await Promise.all(this.unsaved.map((record) => this.writing.get(record) ?? this.write(record)));
  }

  /** Gives up on changes, for an owner that is being erased. */
  forget(ownerId: string): void {
    for (const [key, record] of this.waiting) {
      if (record.ownerId === ownerId) this.waiting.delete(key);
    }
  }

  /** A story that was played but never edited is not stored, and leaves its takes behind. */
  eraseOrphans(otherOwners: readonly string[]): Promise<void> {
    return this.database.write(async (writing) => {
      const attachments = writing.objectStore('attachments');
      const owners = new Set([
        ...otherOwners,
        ...(await writing.objectStore('summaries').getAllKeys()),
        ...(await writing.objectStore('shelves').getAllKeys()),
      ]);
      for (const key of await attachments.getAllKeys()) {
        if (owners.has(key[0])) continue;
        // Another window may have that story on its stage.
        const isRecent = Number((await attachments.get(key))?.savedAt) > Date.now() - DAY;
        if (!isRecent) await attachments.delete(key);
      }
    });
  }

  async store(record: Attachment): Promise<boolean> {
    this.waiting.set(keyOf(record), record);
    const isStored = await this.write(record).then(
      () => true,
      () => false,
    );
    this.outcomes.send(isStored ? 'stored' : 'refused');
    return isStored;
  }

  private async write(record: Attachment): Promise<void> {
    const key = keyOf(record);
    const written = this.database
      .write(async (writing) => {
        // A second try must not overwrite what has been put since the first.
        if (this.waiting.get(key) !== record) return;
        const attachments = writing.objectStore('attachments');
        const request =
          record.value === undefined
            ? attachments.delete([record.ownerId, record.name])
            : attachments.put(record);
        writing.commit();
        await request;
      })
      .then(() => void (this.waiting.get(key) === record && this.waiting.delete(key)));
    this.writing.set(record, written);
    await written.finally(() => this.writing.delete(record));
  }
}

/** Within a larger change, such as a fork or a shelf that gets a name. */
export async function copyAttachments(writing: Writing, fromId: string, toId: string) {
  const attachments = writing.objectStore('attachments');
  const records = soundOnes(AttachmentRecord, await attachments.getAll(under(fromId)));
  await Promise.all(records.map((record) => attachments.put({ ...record, ownerId: toId })));
}
