/** A story that comes back to a child's tablet with the teacher's note. */
import { fingerprint } from '../../scene/fingerprint.ts';
import type { Story } from '../../scene/types.ts';
import type { Library } from '../library.ts';
import type { Summary } from '../records.ts';
import { CLASS_SHELF_ID } from '../shelves.ts';
import { HAND_IN, readSummary } from '../summaries.ts';
import { matcher } from './matching.ts';
import { isBlank, noteIn, putNote, storedNote, withoutNote } from './notes.ts';
import { slipOf, STRANGERS } from './slips.ts';

/** Of a child's own story, saved yet or not. */
export async function ownSummary(library: Library, id: string): Promise<Summary | undefined> {
  if (id.startsWith(HAND_IN)) return undefined;
  const unsaved = library.saver.unsaved.find((handle) => handle.id === id);
  return unsaved?.summary ?? readSummary(library.database, id).catch(() => undefined);
}

/** Without what it carried on its way. */
export function asOwnStory(arrived: Story): Story {
  const { hand_in: stamp, ...story } = withoutNote(arrived);
  return stamp || arrived.teacher_note ? story : arrived;
}

export interface Shelver {
  /** For a story that is no child's here. */
  readonly shelfId: string;
  /** Stores a story as a new one, and gives its id. */
  add(story: Story, shelfId: string): string;
}

/** A note may be opened, or a neighbour's beam caught, on a classmate's shelf. */
async function shelfFor(library: Library, arrived: Story): Promise<string | undefined> {
  const shelves = await library.shelves.stored().catch(() => []);
  const children = shelves.filter(({ id }) => id !== CLASS_SHELF_ID);
  const id = matcher(children)(slipOf(arrived));
  return id === STRANGERS ? undefined : id;
}

/**
 * The note is laid beside the child's story as that is now. Only where the story is not on this
 * tablet does the one that came with the note go on the shelf, and then only once.
 */
export async function takeBack(
  library: Library,
  arrived: Story,
  shelver: Shelver,
): Promise<string> {
  const { attachments, bin } = library;
  const work = arrived.hand_in?.work ?? JSON.stringify(arrived.scenes);
  const alias = `came back ${fingerprint(work)}`;
  const shelfId = (await shelfFor(library, arrived)) ?? shelver.shelfId;
  const standIn = (await attachments.of(shelfId)).get(alias);
  const here =
    (await ownSummary(library, work)) ??
    (typeof standIn === 'string' ? await ownSummary(library, standIn) : undefined);
  const id = here?.id ?? shelver.add(asOwnStory(arrived), shelfId);
  if (!here) await attachments.put(shelfId, alias, id);
  if (here?.removedAt !== undefined) await bin.takeOut(id);
  const [note, held] = [noteIn(arrived), await storedNote(attachments, id)];
  if (!note || isBlank(note)) return id;
  // A beam may have brought the same note without its voice.
  const isNews = !held || note.at > held.at || (note.at === held.at && note.voice && !held.voice);
  if (isNews) await putNote(attachments, id, note);
  return id;
}
