/** Reading a story's versions. Each is read by itself, so that a damaged one hides no other. */
import type { Story } from '../scene/types.ts';
import { under, type Database } from './database.ts';
import { unpack } from './packing.ts';
import {
  checked,
  RecordingRecord,
  VersionRecord,
  type StoredRecording,
  type Version,
  type VersionKey,
} from './records.ts';

export interface Loaded {
  readonly story: Story;
  readonly version: Version;
  /** When the newest version was saved, sound or not. */
  readonly newest: number;
  /** This is not all that was last saved. */
  readonly damaged: boolean;
}

/** Oldest first. */
export const versionKeys = (database: Database, storyId: string): Promise<VersionKey[]> =>
  database.read((db) => db.getAllKeys('versions', under(storyId)));

/** A browser keeps a large record in a file of its own, which can go missing. */
function unlessUnreadable(error: unknown): undefined {
  const { name, message } = error as Partial<DOMException>;
  if (name === 'NotReadableError' || name === 'DataError' || message?.includes('large')) return;
  throw error;
}

export async function readVersion(database: Database, key: VersionKey) {
  const record = await database.read((db) => db.get('versions', key)).catch(unlessUnreadable);
  return checked(VersionRecord, record);
}

export async function readRecordings(
  database: Database,
  storyId: string,
  versions: readonly Version[],
): Promise<StoredRecording[]> {
  const fingerprints = new Set(
    versions.flatMap((each) => each.recordings.map(([, print]) => print)),
  );
  const records = [...fingerprints].map((print) =>
    database.read((db) => db.get('recordings', [storyId, print])).catch(unlessUnreadable),
  );
  return (await Promise.all(records)).flatMap((each) => checked(RecordingRecord, each) ?? []);
}

export interface LoadOptions {
  /** Go back to this moment. */
  readonly at?: number;
  /** Leave the recordings out, as a picture can. */
  readonly silent?: boolean;
}

/** The newest version that opens. */
export async function loadStory(
  database: Database,
  storyId: string,
  { at = Infinity, silent = false }: LoadOptions = {},
): Promise<Loaded | undefined> {
  const keys = (await versionKeys(database, storyId)).filter(([, savedAt]) => savedAt <= at);
  const newest = keys.at(-1)?.[1] ?? 0;
  for (const key of keys.reverse()) {
    const version = await readVersion(database, key);
    if (!version) continue;
    const recordings = silent ? [] : await readRecordings(database, storyId, [version]);
    const story = unpack({ version, recordings });
    if (!story) continue;
    const lostAVoice = !silent && Object.keys(story.recordings).length < version.recordings.length;
    return { story, version, newest, damaged: version.savedAt !== newest || lostAVoice };
  }
  return undefined;
}

/** Deletes the recordings that no version uses any more. */
export function dropUnusedRecordings(database: Database, storyId: string): Promise<void> {
  return database.write(async (writing) => {
    const recordings = writing.objectStore('recordings');
    const keys = await recordings.getAllKeys(under(storyId));
    if (keys.length === 0) return;
    const versions = await writing.objectStore('versions').getAll(under(storyId));
    const lists = versions.flatMap((version) => checked(VersionRecord, version)?.recordings ?? []);
    const used = new Set(lists.map(([, fingerprint]) => fingerprint));
    await Promise.all(keys.filter((key) => !used.has(key[1])).map((key) => recordings.delete(key)));
  });
}
