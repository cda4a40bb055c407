import { patched } from '../../scene/commands/things.ts';
import type { Story } from '../../scene/types.ts';
import type { Shelf } from '../../storage/records.ts';
import { ifPossible, type Autosave } from '../keeping/autosave.ts';

/**
 * Stores a child's shelf. A new name also reaches the copies and remixes of their work on this
 * tablet, except where a namesake may be the one who is meant.
 */
export async function putChild(autosave: Autosave, shelf: Shelf): Promise<void> {
  const { library } = autosave;
  const { shelves, stories } = await library.catalogue();
  const old = shelves.find(({ id }) => id === shelf.id)?.name;
  await autosave.putShelf(shelf);
  if (!old || old === shelf.name) return;
  const hasNamesake = shelves.some(({ id, name }) => id !== shelf.id && name === old);
  if (hasNamesake) return;
  const swap = (name?: string) => (name === old ? shelf.name : name);
  const renamed = (story: Story) =>
    patched(story, { author: swap(story.author), remix_of: swap(story.remix_of) });
  for (const { id, removedAt } of stories) {
    // Saving a story would take it out of the bin.
    const seen = removedAt === undefined ? await ifPossible(library.glimpse(id)) : undefined;
    if (seen?.author !== old && seen?.remix_of !== old) continue;
    const handle = await autosave.load(id);
    if (handle) autosave.rewrite(handle, renamed);
  }
  await library.saver.flush();
}
