import * as v from 'valibot';
import { failure, success, type Result } from '../../scene/result.ts';
import { under, type Writing } from '../database.ts';
import type { Library } from '../library.ts';
import { CastRecord, checked, ShelfRecord, soundOnes, SummaryRecord } from '../records.ts';
import type { Settings } from '../settings.ts';
import { restoreAttachment } from './attachments.ts';
import { CoverLine, FORMAT, StoryLine, VERSION } from './format.ts';
import type { BackedUpStory, Cover, Progress } from './format.ts';
import { linesOf } from './lines.ts';

export type BackupError = 'empty' | 'not_a_backup' | 'too_new' | 'cut_off' | 'damaged';

export interface Restored {
  /** Stories that the tablet lacked, or had only in an older state. */
  readonly added: number;
  readonly alreadyHere: number;
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Reads to the end before anything is written, so that a bad file changes nothing. */
async function inspect(file: Blob, progress?: Progress): Promise<Result<Cover, BackupError>> {
  if (file.size === 0) return failure('empty');
  let cover: Cover | undefined;
  let stories = 0;
  try {
    for await (const { text, whole } of linesOf(file)) {
      if (!whole) return failure('cut_off');
      const value = parsed(text);
      if (cover) {
        const story = checked(StoryLine, value);
        if (!story) return failure('damaged');
        stories++;
        progress?.(stories / cover.stories);
        continue;
      }
      const marks = checked(v.object({ format: v.literal(FORMAT), version: v.number() }), value);
      if (marks && marks.version > VERSION) return failure('too_new');
      cover = checked(CoverLine, value);
      if (!cover) return failure(marks ? 'damaged' : 'not_a_backup');
    }
  } catch {
    // Gzip checks its own length and checksum.
    return failure('cut_off');
  }
  if (!cover) return failure('not_a_backup');
  return stories === cover.stories ? success(cover) : failure('cut_off');
}

type ShelfIds = (idInBackup: string) => string;

/** A shelf that was made again by hand, with the same name and animal, is the same shelf. */
async function restoreShelves(writing: Writing, cover: Cover): Promise<ShelfIds> {
  const here = soundOnes(ShelfRecord, await writing.objectStore('shelves').getAll());
  const ids = new Map<string, string>();
  for (const shelf of cover.shelves) {
    const same =
      here.find(({ id }) => id === shelf.id) ??
      here.find(({ name, animal }) => name === shelf.name && animal === shelf.animal);
    if (same) ids.set(shelf.id, same.id);
    else await writing.objectStore('shelves').put(shelf);
  }
  const shelfIds: ShelfIds = (id) => ids.get(id) ?? id;
  const cast = writing.objectStore('cast');
  for (const member of cover.cast) {
    const shelfId = shelfIds(member.shelfId);
    const kept = checked(CastRecord, await cast.get([shelfId, member.key]));
    if (!kept || kept.savedAt < member.savedAt) await cast.put({ ...member, shelfId });
  }
  for (const each of cover.attachments)
    await restoreAttachment(writing, each, shelfIds(each.ownerId));
  return shelfIds;
}

/** Joins the two histories, so that the later state is the story. Says whether that is the backup's. */
async function restoreStory(writing: Writing, story: BackedUpStory, shelfIds: ShelfIds) {
  const { summary } = story;
  const versions = writing.objectStore('versions');
  const summaries = writing.objectStore('summaries');
  const newestHere = (await versions.getAllKeys(under(summary.id))).at(-1)?.[1] ?? -1;
  const isLater = story.versions.some(({ savedAt }) => savedAt > newestHere);
  const here = checked(SummaryRecord, await summaries.get(summary.id));
  const shelfId = shelfIds(summary.shelfId);
  // A story in the bin gets its days again, or an old backup's would be erased at once.
  const removed = summary.removedAt === undefined ? {} : { removedAt: Date.now() };
  await Promise.all([
    ...story.versions.map((version) => versions.put({ ...version, shelfId })),
    ...story.recordings.map((recording) => writing.objectStore('recordings').put(recording)),
    ...story.attachments.map((each) => restoreAttachment(writing, each, summary.id)),
    (isLater || !here) && summaries.put({ ...summary, shelfId, ...removed }),
  ]);
  return isLater;
}

/** Rejects if the disk fails. Each story is whole or absent then, and restoring again carries on. */
export async function restore(
  file: Blob,
  { database, saver }: Library,
  settings: Settings,
  progress?: Progress,
): Promise<Result<Restored, BackupError>> {
  const inspected = await inspect(file, (share) => progress?.(share / 2));
  if (!inspected.ok) return inspected;
  const cover = inspected.value;
  await saver.flush();
  const shelfIds = await database.write((writing) => restoreShelves(writing, cover));
  let [done, added] = [0, 0];
  for await (const { text } of linesOf(file)) {
    const story = checked(StoryLine, parsed(text));
    if (!story) continue;
    if (await database.write((writing) => restoreStory(writing, story, shelfIds))) added++;
    done++;
    progress?.((1 + done / cover.stories) / 2);
  }
  settings.restore(cover.settings);
  return success({ added, alreadyHere: done - added });
}
