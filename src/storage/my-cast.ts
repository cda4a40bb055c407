import { figureValue, writeFigure } from '../scene/file/write.ts';
import type { CastMember } from '../scene/types.ts';
import { under, type Database } from './database.ts';
import { readStored } from './packing.ts';
import { CastRecord, soundOnes, newId } from './records.ts';

/** The figures kept on whichever shelf is in use. Each call rejects if the database fails. */
export class MyCast {
  constructor(
    private readonly database: Database,
    private readonly shelfId: () => string,
  ) {}

  /** The latest first. */
  async list(): Promise<CastMember[]> {
    const records = await this.database.read((db) => db.getAll('cast', under(this.shelfId())));
    return soundOnes(CastRecord, records)
      .sort((a, b) => b.savedAt - a.savedAt)
      .map(({ text }) => readStored(text))
      .flatMap((opened) => (opened?.kind === 'figure' ? [opened.member] : []));
  }

  /** Replaces the member with the same key, if there is one. */
  async put(member: CastMember): Promise<void> {
    const text = JSON.stringify(figureValue(member));
    const record = { shelfId: this.shelfId(), key: member.key, savedAt: Date.now(), text };
    await this.database.write((writing) => writing.objectStore('cast').put(record));
  }

  /** Never replaces another figure, and never keeps the same one twice. */
  async add(member: CastMember): Promise<void> {
    const members = await this.list();
    const likeness = (each: CastMember) => writeFigure({ ...each, key: '' });
    if (members.some((each) => likeness(each) === likeness(member))) return;
    const isTaken = members.some(({ key }) => key === member.key);
    await this.put(isTaken ? { ...member, key: newId() } : member);
  }

  remove(key: string): Promise<void> {
    const shelfId = this.shelfId();
    return this.database.write((writing) => writing.objectStore('cast').delete([shelfId, key]));
  }
}
