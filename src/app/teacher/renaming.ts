import { patched } from '../../scene/commands/things.ts';
import type { Story } from '../../scene/types.ts';
import type { Shelf } from '../../storage/records.ts';
import { uncredit } from '../../storage/uncredit.ts';
import { ifPossible, type Autosave } from '../keeping/autosave.ts';

const names = ({ author, remix_of }: Story, name: string) => [author, remix_of].includes(name);

function renaming(old: string, now?: string): (story: Story) => Story {
  const swap = (name?: string) => (name === old ? now : name);
  return (story) => patched(story, { author: swap(story.author), remix_of: swap(story.remix_of) });
}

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
  for (const { id, removedAt } of stories) {
    // Saving a story would take it out of the bin.
    const seen = removedAt === undefined ? await ifPossible(library.glimpse(id)) : undefined;
    if (!seen || !names(seen, old)) continue;
    const handle = await autosave.load(id);
    if (handle) autosave.rewrite(handle, renaming(old, shelf.name));
  }
  await library.saver.flush();
}

/** Once a child is erased, friends' copies and remixes no longer name them, unless a namesake remains. */
export async function forgetName(autosave: Autosave, name: string): Promise<void> {
  const { library, onStage } = autosave;
  if (!name || (await library.shelves.stored()).some((shelf) => shelf.name === name)) return;
  if (names(onStage.story, name)) autosave.rewrite(onStage, renaming(name, undefined));
  await library.saver.flush();
  await uncredit(library.database, name);
}
