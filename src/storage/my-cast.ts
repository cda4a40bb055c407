import { isSameFigure } from '../scene/cast.ts';
import { figureValue } from '../scene/file/write.ts';
import { withPicturesUsed } from '../scene/picture-uses.ts';
import type { CastMember } from '../scene/types.ts';
import { under, type Database, type Writing } from './database.ts';
import { readStored } from './packing.ts';
import { CastRecord, checked, newId, soundOnes, type StoredCastMember } from './records.ts';

/** The record's key is the one that counts: a figure that was replaced has a new one. */
export function memberIn({ key, text }: StoredCastMember): CastMember | undefined {
  const opened = readStored(text, { key });
  return opened?.kind === 'figure' ? opened.member : undefined;
}

export function holdSameFigure(a: StoredCastMember, b: StoredCastMember): boolean {
  const [first, second] = [memberIn(a), memberIn(b)];
  return first !== undefined && second !== undefined && isSameFigure(first, second);
}

/** The figures kept on whichever shelf is in use. Each call rejects if the database fails. */
export class MyCast {
  constructor(
    private readonly database: Database,
    private readonly shelfId: () => string,
  ) {}

  /** The latest first. */
  async list(where: 'shelf' | 'bin' = 'shelf'): Promise<CastMember[]> {
    const records = await this.database.read((db) => db.getAll('cast', under(this.shelfId())));
    return soundOnes(CastRecord, records)
      .filter(({ removedAt }) => (removedAt === undefined) === (where === 'shelf'))
      .sort((a, b) => (b.removedAt ?? b.savedAt) - (a.removedAt ?? a.savedAt))
      .flatMap((record) => memberIn(record) ?? []);
  }

  /** Takes the place of the member with the same key, which goes to the bin if it looks different. */
  put(member: CastMember): Promise<void> {
    const text = JSON.stringify(figureValue(withPicturesUsed(member)));
    const record = { shelfId: this.shelfId(), key: member.key, savedAt: Date.now(), text };
    return this.change(member.key, async (writing, old) => {
      const cast = writing.objectStore('cast');
      if (old && !holdSameFigure(old, record)) {
        await cast.put({ ...old, key: newId(), removedAt: old.removedAt ?? Date.now() });
      }
      await cast.put(record);
    });
  }

  /** Never replaces another figure, and never keeps the same one twice. */
  async add(member: CastMember): Promise<void> {
    const [members, removed] = await Promise.all([this.list(), this.list('bin')]);
    if (members.some((each) => isSameFigure(each, member))) return;
    const inBin = removed.find((each) => isSameFigure(each, member));
    if (inBin) return this.putBack(inBin.key);
    const isTaken = members.some(({ key }) => key === member.key);
    await this.put(isTaken ? { ...member, key: newId() } : member);
  }

  /** To the bin. */
  remove(key: string): Promise<void> {
    return this.setRemovedAt(key, Date.now());
  }

  putBack(key: string): Promise<void> {
    return this.setRemovedAt(key, undefined);
  }

  private setRemovedAt(key: string, removedAt: number | undefined): Promise<void> {
    return this.change(key, async (writing, record) => {
      if (record) await writing.objectStore('cast').put({ ...record, removedAt });
    });
  }

  private change(
    key: string,
    work: (writing: Writing, record?: StoredCastMember) => Promise<void>,
  ): Promise<void> {
    const shelfId = this.shelfId();
    return this.database.write(async (writing) => {
      const record = await writing.objectStore('cast').get([shelfId, key]);
      await work(writing, checked(CastRecord, record));
    });
  }
}
