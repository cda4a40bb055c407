import { expect, test } from 'vitest';
import { BLANK_DRAFT, linesOf, newcomers } from '../../../src/register/draft.ts';
import { readRegister } from '../../../src/register/read.ts';
import { HandIns } from '../../../src/storage/hand-ins/hand-ins.ts';
import { stampFor } from '../../../src/storage/hand-ins/stamping.ts';
import { Library } from '../../../src/storage/library.ts';
import { onBlankTablet, wipe, withBalls } from '../storage/shelf-rig.ts';

onBlankTablet();

const task = { key: 'ramp', name: 'The ramp' };
const REGISTER = 'Ana\nBen\nCai\nSam\nSam\nZoë';

/** A shelf's id is `prefix` and its place in the register. */
async function paste(library: Library, prefix: string, text = REGISTER) {
  const lines = linesOf(readRegister(text).value.entries, BLANK_DRAFT, []);
  await library.shelves.put(
    ...newcomers(lines).map(({ key, name, animal }, at) => ({
      id: prefix + at,
      name,
      animal,
      listed: key,
    })),
  );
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
