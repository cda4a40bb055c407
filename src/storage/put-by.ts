/** Work that the database would not take waits in localStorage, where the next start finds it. */
import { parse, stringify } from 'devalue';
import * as v from 'valibot';
import type { Library } from './library.ts';
import { pack, unpack, withoutParts } from './packing.ts';
import { readPictures } from './pictures.ts';
import { PUT_BY_PREFIX, putByKeys, type Store } from './put-by-keys.ts';
import { AttachmentRecord, checked, newId, PictureRecord, RecordingRecord } from './records.ts';
import { SummaryRecord, VersionRecord, type Attachment } from './records.ts';
import { StoryHandle } from './story-handle.ts';
import { readRecordings } from './versions.ts';

const UnsavedStory = v.object({
  summary: SummaryRecord,
  version: VersionRecord,
  /** Those that the database lacks. There is little room here. */
  recordings: v.array(RecordingRecord),
  pictures: v.optional(v.array(PictureRecord), []),
  base: v.optional(v.number()),
  tried: v.array(v.number()),
});
type UnsavedStory = v.InferOutput<typeof UnsavedStory>;

type Work = StoryHandle | Attachment;

function recordOf(work: Work): UnsavedStory | Attachment {
  if (!(work instanceof StoryHandle)) return structuredClone(work);
  const { summary, story, base, tried, storedParts } = work;
  const { version, recordings, pictures } = withoutParts(
    pack(summary, story, Date.now()),
    storedParts,
  );
  return {
    summary,
    version,
    recordings: [...recordings],
    pictures: [...pictures],
    base,
    tried: [...tried],
  };
}

export class PutBy {
  /** A key for each piece of work, so that two windows never write over each other's. */
  private readonly keys = new Map<Work, string>();

  constructor(
    private readonly library: Library,
    private readonly store: () => Store = () => localStorage,
  ) {}

  /** Puts by all that is unsaved, and says whether all of it fitted. */
  write(): boolean {
    this.dropSaved();
    const fitted = this.unsaved.map((work) => {
      const key = this.keys.get(work) ?? PUT_BY_PREFIX + newId();
      try {
        this.store().setItem(key, stringify(recordOf(work)));
        this.keys.set(work, key);
        return true;
      } catch {
        return false;
      }
    });
    return fitted.every(Boolean);
  }

  /** Lets go of what has been saved or erased since. */
  dropSaved(): void {
    const unsaved = new Set(this.unsaved);
    for (const [work, key] of this.keys) {
      if (unsaved.has(work)) continue;
      this.store().removeItem(key);
      this.keys.delete(work);
    }
  }

  /** Hands what an earlier page put by to the saver. It stays here until it is saved. */
  async takeUp(): Promise<void> {
    for (const key of putByKeys(this.store)) {
      const record = parsed(this.store().getItem(key) ?? '');
      const attachment = checked(AttachmentRecord, record);
      const story = checked(UnsavedStory, record);
      const work = attachment ?? (story && (await this.reopen(story).catch(() => undefined)));
      if (!work) continue;
      this.keys.set(work, key);
      if (work instanceof StoryHandle) this.library.saver.changed(work);
      else void this.library.attachments.store(work);
    }
  }

  private get unsaved(): Work[] {
    return [...this.library.saver.unsaved, ...this.library.attachments.unsaved];
  }

  /** Rejects while its stored voices and pictures cannot be read, and so leaves it for the next start. */
  private async reopen({ summary, version, recordings, pictures, base, tried }: UnsavedStory) {
    const { database } = this.library;
    const inHand = new Set(recordings.map(({ fingerprint }) => fingerprint));
    const missing = version.recordings.filter(([, fingerprint]) => !inHand.has(fingerprint));
    const stored = await readRecordings(database, summary.id, [
      { ...version, recordings: missing },
    ]);
    const unseen = (version.pictures ?? []).filter(
      (key) => !pictures.some((each) => each.key === key),
    );
    const kept = await readPictures(database, summary.id, unseen);
    const story = unpack({
      version,
      recordings: [...recordings, ...stored],
      pictures: [...pictures, ...kept],
    });
    if (!story) return undefined;
    const handle = new StoryHandle(database, summary, story);
    handle.base = base;
    for (const savedAt of tried) handle.tried.add(savedAt);
    for (const { fingerprint } of stored) handle.storedParts.add(fingerprint);
    for (const { key } of kept) handle.storedParts.add(key);
    return handle;
  }
}

function parsed(text: string): unknown {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}
