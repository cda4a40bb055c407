import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { PIP } from '../../../src/scene/cast.ts';
import { backUp } from '../../../src/storage/backup/back-up.ts';
import { restore } from '../../../src/storage/backup/restore.ts';
import { Database } from '../../../src/storage/database.ts';
import { Library } from '../../../src/storage/library.ts';
import { MyCast } from '../../../src/storage/my-cast.ts';
import { DAY } from '../../../src/storage/thinning.ts';
import { everyRecord, keep, memorySettings, onBlankTablet } from './shelf-rig.ts';
import { wipe, withBalls, withVoice } from './shelf-rig.ts';
import { howMany } from '../sim/support/scenes.ts';

onBlankTablet();

const tablets = () => ['a', 'b'].map((name) => new Library(new Database(name)));
const backupOf = (library) => backUp(library, memorySettings());

async function bring(file, library) {
  const { stories } = (await restore(file, library, memorySettings())).value;
  return Object.fromEntries(Object.entries(stories).filter(([, names]) => names.length > 0));
}

async function edit(library, id, story, pause = 60_000) {
  vi.advanceTimersByTime(pause);
  library.change((await library.open(id)).handle, story);
  await library.saver.flush();
}

/** The number of balls in each story outside the bin, by name. */
async function shelf(library) {
  const listed = (await library.catalogue()).stories.filter(({ removedAt }) => !removedAt);
  const stories = await Promise.all(listed.map(({ id }) => library.glimpse(id)));
  expect(stories.map(({ name }) => name)).toEqual(listed.map(({ name }) => name));
  return Object.fromEntries(stories.map(({ name, scenes }) => [name, scenes[0].props.length]));
}

describe('a story that is on both sides', () => {
  test.each([
    ['before', 60_000],
    ['after', -30_000],
  ])('is kept twice if the backup’s was edited %s the tablet’s', async (_when, pause) => {
    const [a, b] = tablets();
    const { id } = await keep(a, 'ana', withBalls(1));
    await bring(await backupOf(a), b);
    await edit(b, id, withVoice(withBalls(2)));
    vi.setSystemTime(Date.now() + pause);
    await edit(a, id, withBalls(3), 0);

    const file = await backupOf(b);
    expect(await bring(file, a)).toEqual({ kept_both: ['Balls'] });
    expect(await shelf(a)).toEqual({ Balls: 3, 'Balls (from the backup)': 2 });
    const copy = (await a.catalogue()).stories.find((each) => each.id !== id);
    expect((await a.open(copy.id)).handle.story.recordings.hello.data).toBe('SGVsbG8h');

    expect(await bring(file, a)).toEqual({ already_here: ['Balls'] });
    await edit(b, id, withBalls(4));
    await bring(await backupOf(b), a);
    expect(await shelf(a)).toEqual({ Balls: 3, 'Balls (from the backup)': 4 });
  });

  test('stays one if only one side went on, even when history has let go of where they parted', async () => {
    const [a, b] = tablets();
    const { id } = await keep(a, 'ana', withBalls(1), withBalls(2));
    const [[parted], old] = [await a.moments(id), await backupOf(a)];
    await bring(old, b);
    const { handle } = await a.open(id);
    for (let balls = 3; balls <= 9; balls++) {
      vi.advanceTimersByTime(balls > 4 ? 5 * DAY : 1);
      a.change(handle, withBalls(balls));
      await a.saver.flush();
    }
    expect(await a.moments(id)).not.toContain(parted);

    expect(await bring(await backupOf(a), b)).toEqual({ added: ['Balls'] });
    expect(await bring(old, a)).toEqual({ already_here: ['Balls'] });
    expect([await shelf(a), await shelf(b)]).toEqual([{ Balls: 9 }, { Balls: 9 }]);
  });

  test('comes back from the tablet’s bin, and is never put there by a backup', async () => {
    const [a] = tablets();
    const { id } = await keep(a, 'ana', withBalls(1));
    const before = await backupOf(a);
    await edit(a, id, withBalls(2));
    await a.remove(id);
    const after = await backupOf(a);
    expect(await bring(after, a)).toEqual({ already_here: ['Balls'] });
    expect(await shelf(a)).toEqual({});
    expect(await bring(before, a)).toEqual({ back_from_bin: ['Balls'] });
    await bring(after, a);
    expect(await shelf(a)).toEqual({ Balls: 2 });
  });

  test('loses neither side’s last edit, however edits and backups interleave', async () => {
    const steps = fc.array(fc.tuple(fc.nat(1), fc.boolean()), { minLength: 3, maxLength: 8 });
    const play = async (turns) => {
      wipe();
      const sides = tablets();
      const { id } = await keep(sides[0], 'ana', withBalls(0));
      await bring(await backupOf(sides[0]), sides[1]);
      for (const [index, [side, edits]] of turns.entries()) {
        const [from, to] = [sides[side], sides[1 - side]];
        if (edits) {
          await edit(from, id, withBalls(index + 1));
          const file = await backupOf(from);
          await bring(file, to);
          expect(Object.values(await shelf(to))).toContain(index + 1);
          expect(Object.keys(await bring(file, to))).toEqual(['already_here']);
        } else {
          await edit(to, id, withBalls(index + 1));
          await bring(await backupOf(from), to);
          expect((await shelf(to)).Balls).toBe(index + 1);
        }
      }
    };
    await fc.assert(fc.asyncProperty(steps, play), { seed: 13, numRuns: howMany(5, 10) });
  });
});

describe('children', () => {
  async function shelvesAfter(inBackup, here) {
    const [a, b] = tablets();
    for (const [index, [name, animal, listed]] of inBackup.entries()) {
      await a.shelves.put({ id: `old${index}`, name, animal, listed });
      await keep(a, `old${index}`, withBalls(1, `${name} ${animal}`));
    }
    for (const [index, [name, animal, listed]] of here.entries())
      await b.shelves.put({ id: `new${index}`, name, animal, listed });
    const file = await backupOf(a);
    await bring(file, b);
    await bring(file, b);
    const { shelves, stories } = await b.catalogue();
    return [shelves.length, Object.fromEntries(stories.map((each) => [each.name, each.shelfId]))];
  }

  test('who were added again with another animal or spelling are not doubled', async () => {
    expect(await shelvesAfter([['Zoë', 'cat']], [[' zoe\u0308', 'dog']])).toEqual([
      1,
      { 'Zoë cat': 'new0' },
    ]);
  });

  test('of one name never share a shelf', async () => {
    const anas = ['cat', 'dog', 'cow'].map((animal) => ['Ana', animal]);
    const here = ['dog', 'fish'].map((animal) => ['Ana', animal]);
    expect(await shelvesAfter(anas, here)).toEqual([
      4,
      { 'Ana cat': 'old0', 'Ana dog': 'new0', 'Ana cow': 'old2' },
    ]);
  });

  test.each([
    ['are known by their line in it', ['Annie', 'dog', 'first Ana'], 1, 'new0'],
    ['are not taken for a namesake', ['Ana', 'dog', 'second Ana'], 2, 'old0'],
  ])('out of a register %s', async (_, here, count, shelfId) => {
    const after = await shelvesAfter([['Ana', 'cat', 'first Ana']], [here]);
    expect(after).toEqual([count, { 'Ana cat': shelfId }]);
  });

  test('whose shelf got its name after the backup are known by their stories', async () => {
    const [a] = tablets();
    await keep(a, 'everyone', withBalls(1));
    await new MyCast(a.database, () => 'everyone').put(PIP);
    const file = await backupOf(a);
    await a.shelves.takeOverCommon({ id: 'ana', name: 'Ana', animal: 'fish' });
    const before = await everyRecord(a);
    await bring(file, a);
    expect(await everyRecord(a)).toEqual(before);
  });
});

test('a figure that differs is kept beside the tablet’s, and a removed one comes back', async () => {
  const [a, b] = tablets();
  const [mine, theirs] = [a, b].map(({ database }) => new MyCast(database, () => 'ana'));
  const names = async () => (await mine.list()).map(({ name }) => name).sort();
  await mine.put(PIP);
  vi.advanceTimersByTime(1000);
  await theirs.put({ ...PIP, name: 'Pippa' });
  const [own, other] = [await backupOf(a), await backupOf(b)];
  for (const file of [other, other]) await bring(file, a);
  expect(await names()).toEqual(['Pip', 'Pippa']);
  await mine.remove(PIP.key);
  expect((await restore(own, a, memorySettings())).value.figures).toBe(1);
  expect(await names()).toEqual(['Pip', 'Pippa']);
});

test.each([
  ['Windows line ends and a byte-order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['blank lines', (text) => `\n${text.replaceAll('\n', '\n\n')} `],
  ['no end to its last line', (text) => text.trimEnd()],
])('an unpacked backup restores with %s', async (_what, resave) => {
  const [a, b] = tablets();
  await keep(a, 'ana', withBalls(1));
  const text = gunzipSync(await (await backupOf(a)).arrayBuffer()).toString();
  expect(await bring(new Blob([resave(text)]), b)).toEqual({ added: ['Balls'] });
});
