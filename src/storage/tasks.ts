/** The teacher's tasks, and their way onto the children's shelves. */
import { recordingsUsed } from '../scene/file/write.ts';
import { withPicturesUsed } from '../scene/picture-uses.ts';
import { corrected, hasTask, type TaskStory } from '../scene/task/copies.ts';
import type { Task } from '../scene/task/task.ts';
import type { Story } from '../scene/types.ts';
import { sameData } from '../state/same-data.ts';
import type { Library } from './library.ts';
import type { Summary } from './records.ts';
import { TEACHER_SHELF_ID } from './shelves.ts';
import type { StoryHandle } from './story-handle.ts';

export interface SetTask {
  readonly id: string;
  /** The starter. */
  readonly story: TaskStory;
  readonly task: Task;
}

/** The last changed first. One that cannot be read holds back no other. */
export async function listTasks(
  library: Library,
  where: 'shelf' | 'bin' = 'shelf',
): Promise<SetTask[]> {
  const listed = (await library.catalogue()).stories.filter(
    ({ shelfId, removedAt }) =>
      shelfId === TEACHER_SHELF_ID && (removedAt === undefined) === (where === 'shelf'),
  );
  const opened = await Promise.all(
    listed.map(async ({ id }) => ({
      id,
      story: (await library.open(id).catch(() => undefined))?.handle.story,
    })),
  );
  return opened.flatMap(({ id, story }) => (hasTask(story) ? { id, story, task: story.task } : []));
}

/** The story on stage is changed there, or its window would save the old one over it. */
export interface OnStage {
  readonly handle: StoryHandle;
  change(story: Story): void;
}

const tidied = (story: Story): Story =>
  withPicturesUsed({ ...story, recordings: recordingsUsed(story, story.recordings) });

/**
 * Puts a child's `copy` of a task on each shelf. Where the task is there already, even in the bin,
 * that story is corrected instead. Gives the id of each shelf's story.
 */
export async function giveTask(
  library: Library,
  copy: TaskStory,
  shelfIds: readonly string[],
  onStage?: OnStage,
): Promise<string[]> {
  const { stories } = await library.catalogue();

  async function correct({ id }: Summary): Promise<boolean> {
    const handle = id === onStage?.handle.id ? onStage.handle : (await library.open(id))?.handle;
    if (!handle || !hasTask(handle.story)) return false;
    const story = tidied(corrected(handle.story, copy));
    if (sameData(story, tidied(handle.story))) return true;
    if (handle === onStage?.handle) onStage.change(story);
    else library.change(handle, story);
    return true;
  }

  const ids: string[] = [];
  for (const shelfId of shelfIds) {
    const theirs = stories.filter(
      (each) => each.shelfId === shelfId && each.task === copy.task.key,
    );
    const onShelf = theirs.filter(({ removedAt }) => removedAt === undefined);
    let id: string | undefined;
    for (const summary of onShelf.length > 0 ? onShelf : theirs.slice(0, 1)) {
      if (summary.removedAt !== undefined) await library.bin.takeOut(summary.id);
      if (await correct(summary)) id ??= summary.id;
    }
    ids.push(id ?? library.add(copy, shelfId).id);
  }
  return ids;
}
