import { Emitter } from '../state/emitter.ts';
import type { Attachments } from './attachments.ts';
import { isDiskFull } from './database.ts';
import type { StoryHandle } from './story-handle.ts';

export type SaveTrouble = 'full' | 'unavailable';

export type SaverEvent =
  | { readonly type: 'saved' | 'forked'; readonly handle: StoryHandle }
  /** `trouble` has changed. */
  | { readonly type: 'trouble' }
  /** A try has ended with work unsaved. */
  | { readonly type: 'failed' }
  /** Less is unsaved than before. */
  | { readonly type: 'settled' };

const RETRY_MS = { first: 500, longest: 10_000 };

/** Writes each change at once. What cannot be written stays in memory and is tried again. */
export class Saver {
  trouble?: SaveTrouble;
  /** Each story with changes that are not on the disk, and how many there have been. */
  private readonly changes = new Map<StoryHandle, number>();
  private readonly events = new Emitter<SaverEvent>();
  private writing?: Promise<void>;
  private retry?: ReturnType<typeof setTimeout>;
  private retryMs = RETRY_MS.first;

  constructor(private readonly attachments: Attachments) {
    attachments.outcomes.listen((outcome) =>
      outcome === 'refused' ? void this.flush() : this.events.send({ type: 'settled' }),
    );
  }

  get unsaved(): StoryHandle[] {
    return [...this.changes.keys()];
  }

  subscribe(listener: (event: SaverEvent) => void): void {
    this.events.listen(listener);
  }

  changed(handle: StoryHandle): void {
    this.changes.set(handle, (this.changes.get(handle) ?? 0) + 1);
    // The answer to a write under way can be many frames off, and the page may not live that long.
    if (this.writing && !this.trouble) handle.saveAhead();
    void this.flush();
  }

  /** Gives up on changes, for a story that is being erased. */
  forget(handle: StoryHandle): void {
    this.changes.delete(handle);
    this.events.send({ type: 'settled' });
  }

  /** Tries now, and says whether everything is on the disk. */
  async flush(): Promise<boolean> {
    this.writing ??= this.writeAll().finally(() => (this.writing = undefined));
    await this.writing;
    // A change may have come between the last write and this line.
    const isDone = this.changes.size === 0 && this.attachments.unsaved.length === 0;
    return this.trouble === undefined && (isDone || this.flush());
  }

  private async writeAll(): Promise<void> {
    clearTimeout(this.retry);
    let trouble: SaveTrouble | undefined;
    const fail = (error: unknown) => void (trouble = isDiskFull(error) ? 'full' : 'unavailable');
    // One story too large for the disk must not hold back the others.
    for (const handle of this.changes.keys()) {
      try {
        while (this.changes.has(handle)) await this.write(handle);
      } catch (error) {
        fail(error);
      }
    }
    await this.attachments.flush().catch(fail);
    this.events.send({ type: trouble ? 'failed' : 'settled' });
    if (trouble) this.retry = setTimeout(() => void this.flush(), this.retryMs);
    this.retryMs = trouble ? Math.min(this.retryMs * 2, RETRY_MS.longest) : RETRY_MS.first;
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.events.send({ type: 'trouble' });
  }

  private async write(handle: StoryHandle): Promise<void> {
    const count = this.changes.get(handle);
    const type = await handle.save();
    if (this.changes.get(handle) === count) this.changes.delete(handle);
    this.events.send({ type, handle });
  }
}
