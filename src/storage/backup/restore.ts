import * as v from 'valibot';
import { failure, success, type Result } from '../../scene/result.ts';
import type { Library } from '../library.ts';
import { checked, PictureRecord } from '../records.ts';
import type { Settings } from '../settings.ts';
import { restoreAttachment } from './attachments.ts';
import { CoverLine, FORMAT, StoryLine, VERSIONS } from './format.ts';
import type { Cover, Progress } from './format.ts';
import { linesOf } from './lines.ts';
import { restorePicture } from './restore-pictures.ts';
import { restoreFigure, restoreShelves } from './restore-shelves.ts';
import { restoreStory, type Outcome } from './restore-story.ts';

export type BackupError = 'empty' | 'not_a_backup' | 'too_new' | 'cut_off' | 'damaged';

export interface Restored {
  /** The names of the backup's stories, by what became of each. */
  readonly stories: Readonly<Record<Outcome, readonly string[]>>;
  /** How many joined My cast on some shelf. */
  readonly figures: number;
}

interface Contents {
  readonly cover: Cover;
  /** By story id. */
  readonly shelfOf: ReadonlyMap<string, string>;
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

const linesAfter = ({ stories, pictures }: Cover) => stories + pictures;

/** Reads to the end before anything is written, so that a bad file changes nothing. */
async function inspect(file: Blob, progress?: Progress): Promise<Result<Contents, BackupError>> {
  if (file.size === 0) return failure('empty');
  let cover: Cover | undefined;
  let lines = 0;
  const shelfOf = new Map<string, string>();
  try {
    for await (const { text, whole } of linesOf(file)) {
      if (!/\S/.test(text)) continue;
      const value = parsed(text);
      if (!whole && value === undefined) return failure('cut_off');
      if (cover) {
        const story = checked(StoryLine, value);
        if (story) shelfOf.set(story.summary.id, story.summary.shelfId);
        else if (!checked(PictureRecord, value)) return failure('damaged');
        lines++;
        progress?.(lines / linesAfter(cover));
        continue;
      }
      const marks = checked(v.object({ format: v.literal(FORMAT), version: v.number() }), value);
      if (marks && marks.version > VERSIONS.withPictures) return failure('too_new');
      cover = checked(CoverLine, value);
      if (!cover) return failure(marks ? 'damaged' : 'not_a_backup');
    }
  } catch {
    // Gzip checks its own length and checksum.
    return failure('cut_off');
  }
  if (!cover) return failure('not_a_backup');
  return lines === linesAfter(cover) ? success({ cover, shelfOf }) : failure('cut_off');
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
  const { cover, shelfOf } = inspected.value;
  await saver.flush();
  const { shelfIds, figures } = await database.write(async (writing) => {
    const shelfIds = await restoreShelves(writing, cover, shelfOf);
    let figures = 0;
    for (const figure of cover.cast) {
      if (await restoreFigure(writing, { ...figure, shelfId: shelfIds(figure.shelfId) })) figures++;
    }
    for (const each of cover.attachments) {
      await restoreAttachment(writing, each, shelfIds(each.ownerId));
    }
    return { shelfIds, figures };
  });
  const stories: Record<Outcome, string[]> = {
    added: [],
    added_to_bin: [],
    back_from_bin: [],
    kept_both: [],
    already_here: [],
  };
  let done = 0;
  for await (const { text } of linesOf(file)) {
    const value = parsed(text);
    const [story, picture] = [checked(StoryLine, value), checked(PictureRecord, value)];
    if (story) {
      const summary = { ...story.summary, shelfId: shelfIds(story.summary.shelfId) };
      const outcome = await database.write((writing) =>
        restoreStory(writing, { ...story, summary }),
      );
      stories[outcome].push(summary.name);
    } else if (picture) {
      const ownerId = shelfIds(picture.ownerId);
      await database.write((writing) => restorePicture(writing, { ...picture, ownerId }));
    } else continue;
    done++;
    progress?.((1 + done / linesAfter(cover)) / 2);
  }
  settings.restore(cover.settings);
  return success({ stories, figures });
}
