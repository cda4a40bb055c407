/** What is done with all of a task's work at once: the show, the book, the table and the notes. */
import type { Overview } from '../../../../components/class/overview.ts';
import { asShared } from '../../../scene/credits.ts';
import type { Story } from '../../../scene/types.ts';
import { saveFiles } from '../../../share/files/deliver.ts';
import { storyFile } from '../../../share/files/export.ts';
import type { HandIns } from '../../../storage/hand-ins/hand-ins.ts';
import type { Settings } from '../../../storage/settings.ts';

export type Deed = (overview: Overview, handIns: HandIns, settings: Settings) => Promise<void>;

const found = async (stories: Promise<Story | undefined>[]): Promise<Story[]> =>
  (await Promise.all(stories)).filter((story) => story !== undefined);

export const playAll: Deed = async ({ works }, handIns, settings) => {
  const { openShow } = await import('../../sharing/show-door.ts');
  const stories = await found(works.map(({ newest }) => handIns.open(newest)));
  if (stories.length > 0) await openShow(stories, settings);
};

export const makeBook: Deed = async ({ name: title, works }, handIns, settings) => {
  const { openBook } = await import('../../sharing/printing.ts');
  const entries = works.map(({ child, newest }) => ({
    name: settings.get('hideNames') ? '' : (child?.name ?? newest.author ?? ''),
    load: () => handIns.open(newest),
  }));
  openBook({ title, entries });
};

export const saveTable: Deed = async (overview) => {
  const [{ csvFile }, { tableOf }] = await Promise.all([
    import('../../../share/files/csv.ts'),
    import('./table.ts'),
  ]);
  await saveFiles(csvFile(overview.name, tableOf(overview)));
};

export const saveNotes: Deed = async ({ works }, handIns, settings) => {
  const noted = works.filter(({ note }) => note);
  const stories = await found(noted.map(({ newest }) => handIns.goingBack(newest)));
  const shared = stories.map((story) => asShared(story, undefined, settings.get('hideNames')));
  await saveFiles(...shared.map(storyFile));
};
