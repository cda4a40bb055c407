/** A story for every shelf, and the shelf on which release 0.1 collected a class's stories. */
import { writeStory } from '../../scene/file/write.ts';
import type { Story } from '../../scene/types.ts';
import type { Catalogue, Library } from '../../storage/library.ts';
import type { Summary } from '../../storage/records.ts';
import { CLASS_SHELF_ID } from '../../storage/shelves.ts';

const onShelf = ({ stories }: Catalogue, id: string): Summary[] =>
  stories.filter(({ shelfId, removedAt }) => shelfId === id && removedAt === undefined);

export const classStories = (catalogue: Catalogue): Summary[] =>
  onShelf(catalogue, CLASS_SHELF_ID).sort((a, b) => a.name.localeCompare(b.name));

export async function loadClassStories(library: Library): Promise<Story[]> {
  const listed = classStories(await library.catalogue());
  const opened = await Promise.all(listed.map(({ id }) => library.open(id)));
  return opened.flatMap((each) => each?.handle.story ?? []);
}

/** So that doing it twice leaves one copy. */
async function addUnlessThere(library: Library, story: Story, shelfId: string): Promise<void> {
  const textOf = (each: Story) => writeStory({ ...each, recordings: {}, pictures: undefined });
  const text = textOf(story);
  for (const { id, name } of onShelf(await library.catalogue(), shelfId)) {
    const there = name === story.name && (await library.glimpse(id));
    if (there && textOf(there) === text) return;
  }
  library.add(story, shelfId);
}

export async function handOut(library: Library, story: Story): Promise<void> {
  const { shelves } = await library.catalogue();
  for (const { id } of shelves) if (id !== CLASS_SHELF_ID) await addUnlessThere(library, story, id);
}
