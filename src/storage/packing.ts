/** A story is stored apart from its recordings, so that an edit never writes them again. */
import { perObject } from '../maths/memory.ts';
import { readValue } from '../scene/file/read.ts';
import { recordingsUsed, storyValue } from '../scene/file/write.ts';
import { fingerprint } from '../scene/fingerprint.ts';
import type { Recording, Story } from '../scene/types.ts';
import type { StoredRecording, Summary, Version, VersionKey } from './records.ts';

export interface Packed {
  readonly version: Version;
  readonly recordings: readonly StoredRecording[];
}

const fingerprintOf = perObject(({ mime, seconds, data }: Recording) =>
  fingerprint(`${mime} ${seconds} ${data}`),
);

export const keyOf = ({ storyId, savedAt, size }: Version): VersionKey => [storyId, savedAt, size];

export function pack({ id: storyId, shelfId }: Summary, story: Story, savedAt: number): Packed {
  const text = JSON.stringify(storyValue({ ...story, recordings: {} }));
  const used = Object.entries(recordingsUsed(story.scenes, story.recordings));
  const recordings = used.map(([key, recording]): [string, string] => [
    key,
    fingerprintOf(recording),
  ]);
  return {
    version: { storyId, savedAt, size: text.length, shelfId, text, recordings },
    recordings: used.map(([, recording]) => ({
      storyId,
      fingerprint: fingerprintOf(recording),
      recording,
    })),
  };
}

/** Stored text goes through the same reader as a file. Undefined when it is damaged. */
export function readStored(text: string, extra: object = {}) {
  try {
    const read = readValue({ ...(JSON.parse(text) as object), ...extra });
    return read.ok ? read.value : undefined;
  } catch {
    return undefined;
  }
}

/** A recording that is missing or damaged costs that voice, never the story. */
export function unpack({ version, recordings }: Packed): Story | undefined {
  const stored = new Map(recordings.map((each) => [each.fingerprint, each.recording]));
  const voices = version.recordings.flatMap(([key, fingerprint]) => {
    const recording = stored.get(fingerprint);
    return recording && fingerprintOf(recording) === fingerprint ? [[key, recording] as const] : [];
  });
  const opened = readStored(version.text, { recordings: Object.fromEntries(voices) });
  return opened?.kind === 'story' ? opened.story : undefined;
}
