import { copyOf, hasTask, starterOf, type TaskStory } from '../../scene/task/copies.ts';
import type { Story } from '../../scene/types.ts';
import { newId } from '../../storage/records.ts';
import { TEACHER_SHELF_ID } from '../../storage/shelves.ts';
import { giveTask } from '../../storage/tasks.ts';
import type { Autosave } from '../keeping/autosave.ts';

/** Gives the id of each shelf's story. */
export const giveToShelves = (autosave: Autosave, starter: TaskStory, shelfIds: string[]) =>
  giveTask(autosave.library, copyOf(starter), shelfIds, {
    handle: autosave.onStage,
    change(story) {
      autosave.library.change(autosave.onStage, story);
      // Undo must not lead back to the task as it was.
      autosave.stage(autosave.onStage);
    },
  });

/**
 * A starter from a file or a beam becomes the child's copy, and whatever comes to the teacher's
 * shelf becomes a new task.
 */
export async function takeIn(autosave: Autosave, story: Story, { open = false } = {}) {
  if (autosave.shelfId === TEACHER_SHELF_ID || !hasTask(story))
    return void autosave.add(starterOf(story, newId()), { open });
  const [id] = await giveToShelves(autosave, story, [autosave.shelfId]);
  if (open && id) await autosave.open(id);
}
