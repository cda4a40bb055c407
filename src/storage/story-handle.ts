import type { Story } from '../scene/types.ts';
import { copyAttachments } from './attachments.ts';
import { censusOf, censusOfStored, type Census } from './census.ts';
import { under, type Database, type Writing } from './database.ts';
import { keyOf, pack, partsOf, withoutParts, type Packed } from './packing.ts';
import { newId, type Summary, type VersionKey } from './records.ts';
import { versionsToDrop } from './thinning.ts';
import { readVersion, type Loaded } from './versions.ts';

function put(writing: Writing, summary: Summary, { version, recordings, pictures }: Packed) {
  return [
    writing.objectStore('summaries').put(summary),
    writing.objectStore('versions').put(version),
    ...recordings.map((recording) => writing.objectStore('recordings').put(recording)),
    ...pictures.map((picture) => writing.objectStore('pictures').put(picture)),
  ];
}

interface Appended {
  readonly packed: Packed;
  /** What was stored of the story just before. */
  readonly keys: readonly VersionKey[];
  readonly before?: Summary;
}

/** One window's hold on one story: what it is now, and which stored version that grew from. */
export class StoryHandle {
  /** When the version that this grew from was saved. Undefined until it is first stored. */
  base?: number;
  /** The times of our own writes since `base`, which may have arrived though they seemed to fail. */
  readonly tried = new Set<number>();
  /** The recordings and pictures that need not be written again: see `partsOf`. */
  storedParts = new Set<string>();
  /** Of each stored version, by its time. */
  private censuses = new Map<number, Census | undefined>();
  private toDrop: VersionKey[] = [];
  private ahead?: { readonly summary: Summary; readonly appended: Promise<Appended> };
  private forking = false;

  constructor(
    private readonly database: Database,
    public summary: Summary,
    public story: Story,
    loaded?: Loaded,
  ) {
    this.base = loaded?.newest;
    if (loaded && !loaded.damaged && !loaded.lostAPicture)
      this.storedParts = new Set(partsOf(loaded.version));
  }

  get id(): string {
    return this.summary.id;
  }

  /** Whether, given its stored versions, another window has changed or erased it. */
  isOvertaken(keys: readonly VersionKey[]): boolean {
    const { base } = this;
    if (base === undefined) return false;
    return keys.length === 0 || keys.some(([, at]) => at > base && !this.tried.has(at));
  }

  /** Sends the present state to the disk now, for `save` to take up when its turn comes. */
  saveAhead(): void {
    if (this.forking) return;
    this.ahead = { summary: this.summary, appended: this.append() };
    // If it still matters by then, `save` meets the failure.
    this.ahead.appended.catch(() => undefined);
  }

  /** Stores it. If another window got there first, this becomes a new story beside that one. */
  async save(): Promise<'saved' | 'forked'> {
    const { summary, story, ahead } = this;
    this.ahead = undefined;
    // Each change makes a new summary, so the same summary means the same story.
    const { packed, keys, before } = await (ahead?.summary === summary
      ? ahead.appended
      : this.append());
    const forked = this.isOvertaken(keys);
    if (forked) {
      this.forking = true;
      await this.fork(summary, story, packed.version.savedAt, before).finally(
        () => (this.forking = false),
      );
    }
    const history = new Map([...keys, keyOf(packed.version)].map((key) => [key[1], key]));
    this.base = packed.version.savedAt;
    this.storedParts = new Set(partsOf(packed.version));
    for (const at of this.tried) if (at <= this.base) this.tried.delete(at);
    this.censuses.set(this.base, censusOf(story));
    // If the past cannot be read just now, none of it is dropped.
    this.toDrop = forked ? [] : await this.thin([...history.values()]).catch(() => []);
    return forked ? 'forked' : 'saved';
  }

  /** Each earlier version is read once, after the first edit. */
  private async thin(keys: readonly VersionKey[]): Promise<VersionKey[]> {
    const censuses = new Map<number, Census | undefined>();
    for (const key of keys) {
      const [, savedAt] = key;
      const version = this.censuses.has(savedAt)
        ? undefined
        : await readVersion(this.database, key);
      censuses.set(savedAt, version ? censusOfStored(version.text) : this.censuses.get(savedAt));
    }
    this.censuses = censuses;
    return versionsToDrop(keys, ([, savedAt]) => censuses.get(savedAt));
  }

  /**
   * Adds a version without waiting for any answer first, so that it reaches the disk even if the
   * page is busy or closing. Adding overwrites nothing, and a clash can be sorted out afterwards.
   */
  private append(): Promise<Appended> {
    const { summary, toDrop } = this;
    // The fraction keeps two windows' keys apart, even on a tablet whose clock was set back.
    const savedAt =
      Math.max(Date.now(), Math.max(this.base ?? 0, ...this.tried) + 1) + Math.random();
    this.tried.add(savedAt);
    const packed = pack(summary, this.story, savedAt);
    const unstored = withoutParts(packed, this.storedParts);
    return this.database.write(async (writing) => {
      const versions = writing.objectStore('versions');
      const requests = Promise.all([
        Promise.all(toDrop.map((key) => versions.delete(key))),
        versions.getAllKeys(under(summary.id)),
        writing.objectStore('summaries').get(summary.id),
        ...put(writing, summary, unstored),
      ]);
      writing.commit();
      const [, keys, before] = await requests;
      return { packed, keys, before };
    });
  }

  private async fork(old: Summary, story: Story, savedAt: number, before?: Summary): Promise<void> {
    const summary = { ...old, id: newId() };
    await this.database.write(async (writing) => {
      const summaries = writing.objectStore('summaries');
      const versions = writing.objectStore('versions');
      const ours = (at: number) => IDBKeyRange.bound([old.id, at], [old.id, at, []]);
      await Promise.all([
        ...[...this.tried].map((at) => versions.delete(ours(at))),
        before ? summaries.put(before) : summaries.delete(old.id),
        before ?? writing.objectStore('recordings').delete(under(old.id)),
        before ?? writing.objectStore('pictures').delete(under(old.id)),
        ...put(writing, summary, pack(summary, story, savedAt)),
        copyAttachments(writing, old.id, summary.id),
      ]);
    });
    this.summary = { ...this.summary, id: summary.id };
  }
}
