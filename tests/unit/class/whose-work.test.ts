import { expect, test } from 'vitest';
import { BLANK_DRAFT, linesOf, shelvesFor } from '../../../src/register/draft.ts';
import { readRegister } from '../../../src/register/read.ts';
import { backUp } from '../../../src/storage/backup/back-up.ts';
import { restore } from '../../../src/storage/backup/restore.ts';
import { HandIns } from '../../../src/storage/hand-ins/hand-ins.ts';
import { takeBack } from '../../../src/storage/hand-ins/returning.ts';
import { stampFor } from '../../../src/storage/hand-ins/stamping.ts';
import { Library } from '../../../src/storage/library.ts';
import { memorySettings, onBlankTablet, wipe, withBalls } from '../storage/shelf-rig.ts';

onBlankTablet();

const task = { key: 'ramp', name: 'The ramp' };
const REGISTER = 'Ana\nBen\nCai\nSam\nSam\nZoë';

/** A shelf's id is `prefix` and its place in the register. */
async function paste(library: Library, prefix: string, text = REGISTER) {
  const lines = linesOf(readRegister(text).value.entries, BLANK_DRAFT, []);
  await library.shelves.put(...shelvesFor(lines).map((each, at) => ({ ...each, id: prefix + at })));
}

async function tablet(prefix: string, text?: string) {
  wipe();
  const library = new Library();
  await library.catalogue();
  await paste(library, prefix, text);
  const handIns = new HandIns(library);
  return {
    library,
    handIns,
    async handIn(shelfId: string, author?: string, balls = 1, storyId = `${shelfId}s`) {
      const stamp = await stampFor(library, { shelfId, storyId, name: author });
      return { ...withBalls(balls), author, task, hand_in: stamp };
    },
    take: async (story) => (await (await handIns.intake()).take(story)).handIn,
    async owners() {
      const { children, strangers } = await handIns.ofTask(task.key);
      const piles = [...children, ...strangers].filter(({ handIns }) => handIns.length > 0);
      return piles.map(({ child }) => child?.id ?? 'nobody');
    },
  };
}

test('undoing Add a class keeps the work that had come before it', async () => {
  const story = await (await tablet('c')).handIn('c1', 'Ben');
  const teacher = await tablet('t', '');
  await teacher.take(story);
  await paste(teacher.library, 't');
  expect(await teacher.owners()).toEqual(['t1']);
  await teacher.library.shelves.erase('t1');
  expect(await teacher.owners()).toEqual(['nobody']);
});

test('work with no name finds its child after one has left and another is renamed', async () => {
  const child = await tablet('c');
  const stories = [await child.handIn('c1'), await child.handIn('c4')];
  const teacher = await tablet('t');
  await teacher.library.shelves.erase('t0');
  const [ben] = await teacher.handIns.children();
  await teacher.library.shelves.put({ ...ben, name: 'Benny' });
  for (const story of stories) await teacher.take(story);
  expect(await teacher.owners()).toEqual(['t1', 't4']);
});

test('work that may be either Sam’s does not fall to one when the other is erased', async () => {
  const story = await (await tablet('c', '')).handIn('everyone', 'Sam');
  const teacher = await tablet('t');
  await teacher.take(story);
  await teacher.handIns.eraseChild('t3');
  await teacher.library.shelves.erase('t3');
  expect(await teacher.owners()).toEqual(['nobody']);
});

test('a note is still sent when a newer hand-in has come, once for each story', async () => {
  const { handIns, handIn, take } = await tablet('t');
  const pile = [];
  for (const [balls, storyId] of ['a', 'a', 'a', 'b'].entries())
    pile.push(await take(await handIn('t1', 'Ben', balls, storyId)));
  for (const at of [0, 1, 3]) await (await handIns.notePad(pile[at]))({ words: 'Good' });
  expect(new Set(await handIns.lastNoted(pile))).toEqual(new Set([pile[1], pile[3]]));
});

test('a note that is opened on a classmate’s shelf goes to its own child’s', async () => {
  const story = await (await tablet('c')).handIn('c4');
  const { library } = await tablet('other');
  const add = (own, shelfId) => library.add(own, shelfId).id;
  const back = { ...story, teacher_note: { words: 'Good', at: 1 } };
  for (const shelfId of ['other0', 'other1']) await takeBack(library, back, { shelfId, add });
  expect((await library.catalogue()).stories).toMatchObject([{ shelfId: 'other4' }]);
});

test('a backup’s strangers do not all go to the child who was given one of them', async () => {
  const first = await tablet('a', '');
  const stories = [await first.handIn('everyone', 'X'), await first.handIn('everyone', 'Y', 2)];
  for (const story of stories) await first.take(story);
  const backup = await backUp(first.library, memorySettings());
  const { library, handIns, take, owners } = await tablet('t');
  await handIns.assign(await take(stories[0]), (await handIns.children())[0]);
  await restore(backup, library, memorySettings());
  expect(await owners()).toEqual(['t0', 'nobody']);
});
