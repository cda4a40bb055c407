/**
 * Whether one tablet's story grew from another's. History cannot say once it is thinned, so a story
 * keeps an attachment for each of its states that went into a backup, the only way a state travels.
 */
import { under, type Writing } from '../database.ts';
import type { Attachment } from '../records.ts';

const PREFIX = 'backed-up:';

export const markOf = (storyId: string, savedAt: number): Attachment => ({
  ownerId: storyId,
  name: `${PREFIX}${savedAt}`,
  savedAt,
  value: true,
});

/** When each state was saved that a story is known to have passed through. */
export function statesOf(versions: readonly number[], attachments: readonly string[]): Set<number> {
  const marks = attachments.filter((name) => name.startsWith(PREFIX));
  return new Set([...versions, ...marks.map((name) => Number(name.slice(PREFIX.length)))]);
}

export async function storedStates(writing: Writing, storyId: string): Promise<Set<number>> {
  const versions = await writing.objectStore('versions').getAllKeys(under(storyId));
  const attachments = await writing.objectStore('attachments').getAllKeys(under(storyId));
  return statesOf(
    versions.map(([, savedAt]) => savedAt),
    attachments.map(([, name]) => name),
  );
}
