import * as v from 'valibot';
import { storyValue } from '../scene/file/write.ts';
import { fingerprint } from '../scene/fingerprint.ts';
import type { KeptMachine } from '../scene/machines/kept.ts';
import type { Story } from '../scene/types.ts';
import { MACHINE, type Attachments } from './attachments.ts';
import { readStored } from './packing.ts';
import { checked } from './records.ts';

const MachineRecord = v.object({ text: v.string(), removedAt: v.optional(v.number()) });

/** The machines kept on whichever shelf is in use. Each is an attachment of it, so backups hold them. */
export class MyMachines {
  constructor(
    private readonly attachments: Pick<Attachments, 'recordsOf' | 'put'>,
    private readonly shelfId: () => string,
  ) {}

  /** The latest first. A damaged one hides no other. */
  async list(where: 'shelf' | 'bin' = 'shelf'): Promise<KeptMachine[]> {
    const records = await this.attachments.recordsOf(this.shelfId());
    return records
      .filter(({ name }) => name.startsWith(MACHINE))
      .sort((a, b) => b.savedAt - a.savedAt)
      .flatMap(({ name: key, value }) => {
        const record = checked(MachineRecord, value);
        if (!record || (record.removedAt === undefined) !== (where === 'shelf')) return [];
        const opened = readStored(record.text);
        return opened?.kind === 'story' ? [{ key, story: opened.story }] : [];
      });
  }

  /** One that is there already, or in the bin, comes to the front. */
  async put(story: Story): Promise<void> {
    const text = JSON.stringify(storyValue(story));
    await this.attachments.put(this.shelfId(), MACHINE + fingerprint(text), { text });
  }

  /** To the bin. */
  remove(key: string): Promise<void> {
    return this.setRemovedAt(key, Date.now());
  }

  putBack(key: string): Promise<void> {
    return this.setRemovedAt(key, undefined);
  }

  private async setRemovedAt(key: string, removedAt: number | undefined): Promise<void> {
    const shelfId = this.shelfId();
    const found = (await this.attachments.recordsOf(shelfId)).find(({ name }) => name === key);
    const record = checked(MachineRecord, found?.value);
    if (record) await this.attachments.put(shelfId, key, { ...record, removedAt });
  }
}
