/** Stories going out to a class, and coming back. */
import type { RefusedFile } from '../../../components/teacher/lesson-page.ts';
import { msg } from '../../i18n/words.ts';
import { notOurs, type FileError } from '../../scene/file/error.ts';
import type { LostPictures } from '../../scene/file/pictures.ts';
import { asStory } from '../../scene/file/story.ts';
import { writeStory } from '../../scene/file/write.ts';
import { lostPictureWords } from '../../scene/lost-pictures.ts';
import { failure, success, type Result } from '../../scene/result.ts';
import type { Story } from '../../scene/types.ts';
import { openBlob } from '../../share/files/open.ts';
import type { Catalogue, Library } from '../../storage/library.ts';
import type { Summary } from '../../storage/records.ts';

const CLASS_SHELF_ID = 'class';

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

async function storyIn(file: File): Promise<Result<LostPictures & { story: Story }, FileError>> {
  const read = await openBlob(file);
  if (!read.ok) return read;
  if (read.value.kind === 'figure') return failure(notOurs('it holds one figure and no stage'));
  return success({ story: asStory(read.value), lostPictures: read.value.lostPictures });
}

/** A file that does not open holds back no other. */
export async function collect(library: Library, files: readonly File[]): Promise<RefusedFile[]> {
  const refused: RefusedFile[] = [];
  let opened = 0;
  for (const file of files) {
    const read = await storyIn(file);
    if (!read.ok) {
      refused.push({ name: file.name, error: read.error });
      continue;
    }
    const { story, lostPictures } = read.value;
    await addUnlessThere(library, story, CLASS_SHELF_ID);
    opened++;
    if (!lostPictures) continue;
    const error = { cause: 'invalid', detail: lostPictures.join('; ') } as const;
    refused.push({ name: file.name, error, text: lostPictureWords(story) });
  }
  const hasShelf = (await library.shelves.stored()).some(({ id }) => id === CLASS_SHELF_ID);
  if (!hasShelf && opened > 0) {
    await library.shelves.put({ id: CLASS_SHELF_ID, name: msg('Our class'), animal: 'bird' });
  }
  return refused;
}
