/** A hand-in or a note that comes by the app's ordinary ways in: Open a file, a drop or a beam. */
import { showToast } from '../../../components/kit/toast.ts';
import { msg, str } from '../../i18n/words.ts';
import type { Story } from '../../scene/types.ts';
import { HandIns } from '../../storage/hand-ins/hand-ins.ts';
import { asOwnStory, ownSummary, takeBack } from '../../storage/hand-ins/returning.ts';
import type { Library } from '../../storage/library.ts';
import { TEACHER_SHELF_ID } from '../../storage/shelves.ts';
import type { Autosave } from '../keeping/autosave.ts';
import type { Keeping } from '../keeping/connect.ts';
import { noteCame } from './connect.ts';

/** Whether this is a tablet on which the teacher has set the story's task. */
export async function holdsTaskOf(library: Library, { task }: Story): Promise<boolean> {
  const { stories } = await library.catalogue();
  return stories.some(
    (each) => each.shelfId === TEACHER_SHELF_ID && task && each.task === task.key,
  );
}

async function takeNote(story: Story, autosave: Autosave, keeping: Keeping, open: boolean) {
  await keeping.shelfKnown();
  const { library, shelfId } = autosave;
  const add = (own: Story, home: string) => autosave.add(own, { shelfId: home });
  const id = await takeBack(library, story, { shelfId, add });
  const home = (await ownSummary(library, id))?.shelfId;
  if (open && home === shelfId) {
    if (id === keeping.storyId && keeping.isStageShown) return noteCame.send();
    await autosave.open(id);
    return keeping.showStage();
  }
  const owner = (await library.shelves.stored()).find((shelf) => shelf.id === home)?.name;
  const text = owner
    ? msg(str`The note is on the shelf of ${owner}.`)
    : msg('The note is with its story.');
  showToast({ icon: 'ph:chat-teardrop-text', text });
}

/** Gives what is left to put on the shelf as any other story, if it was for nobody here. */
export async function arrive(
  story: Story,
  autosave: Autosave,
  keeping: Keeping,
  open = false,
): Promise<Story | undefined> {
  if (story.teacher_note) return void (await takeNote(story, autosave, keeping, open));
  const { library } = autosave;
  if (!(await holdsTaskOf(library, story))) return asOwnStory(story);
  await (await new HandIns(library).intake()).take(story);
  showToast({ icon: 'ph:tray-arrow-down', text: msg('It is handed in. See Grown-ups, Lesson.') });
  return undefined;
}
