import { strToU8, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { collect } from '../../../src/app/teacher/class/collect.ts';
import { loadClassStories } from '../../../src/app/teacher/lesson.ts';
import { asStory } from '../../../src/scene/file/story.ts';
import { writeFigure, writeStory } from '../../../src/scene/file/write.ts';
import type { Story } from '../../../src/scene/types.ts';
import { storyFile } from '../../../src/share/files/export.ts';
import { openBlob } from '../../../src/share/files/open.ts';
import { backUp } from '../../../src/storage/backup/back-up.ts';
import { restore } from '../../../src/storage/backup/restore.ts';
import { HandIns } from '../../../src/storage/hand-ins/hand-ins.ts';
import { noteOn } from '../../../src/storage/hand-ins/notes.ts';
import { takeBack } from '../../../src/storage/hand-ins/returning.ts';
import { stampFor } from '../../../src/storage/hand-ins/stamping.ts';
import { Library } from '../../../src/storage/library.ts';
import { ANIMALS } from '../../../src/storage/records.ts';
import {
  everyRecord,
  fillDisk,
  keep,
  memorySettings,
  onBlankTablet,
  openReleasedDatabase,
  wipe,
  withBalls,
} from '../storage/shelf-rig.ts';

onBlankTablet();

const task = { key: 'ramp', name: 'The ramp' };
const REGISTER = ['Ana Silva', 'Ben', 'Sam', 'Sam', 'Zoë'];
const VOICE = { mime: 'audio/wav', data: 'V2VsbCBkb25l', seconds: 1 };

/** Each has a disk of its own, and ids of its own that start with `prefix`. */
async function tablet(prefix: string, names = REGISTER) {
  wipe();
  const library = new Library();
  await library.catalogue();
  for (const [index, name] of names.entries())
    await library.shelves.put({ id: `${prefix}${index}`, name, animal: ANIMALS[index] });
  return { library, handIns: new HandIns(library) };
}

async function handedIn(library: Library, shelfId: string, author, balls, storyId = `${shelfId}s`) {
  const stamp = await stampFor(library, { shelfId, storyId, name: author });
  return { ...withBalls(balls), author, task, hand_in: stamp };
}

async function take(handIns: HandIns, ...stories: Story[]) {
  const { receipts } = await collect(
    await handIns.intake(),
    stories.map((it) => storyFile(it)),
  );
  return receipts;
}

/** For each child by name, and then each stranger: the balls in their hand-ins, the newest first. */
async function piles(handIns: HandIns) {
  const { children, strangers } = await handIns.ofTask(task.key);
  const balls = async (each) => (await handIns.glimpse(each)).scenes[0].props.length;
  return Promise.all([...children, ...strangers].map((it) => Promise.all(it.handIns.map(balls))));
}

describe('whose a hand-in is', () => {
  test.each([
    ['with names', true],
    ['with names left out', false],
  ])('another tablet with the same register keeps two Sams apart, %s', async (_, isNamed) => {
    const { library } = await tablet('c');
    const stories = [];
    for (const index of [3, 2, 0])
      stories.push(
        await handedIn(library, `c${index}`, isNamed ? REGISTER[index] : undefined, index + 1),
      );
    const { handIns } = await tablet('t');
    await take(handIns, ...stories);
    expect(await piles(handIns)).toEqual([[1], [], [3], [4], []]);
  });

  test('two Sams on tablets of their own are nobody’s until the teacher says, once', async () => {
    const [one, other] = [await tablet('a', ['Sam']), await tablet('b', ['Sam'])];
    const { handIns } = await tablet('t', ['Sam', 'Sam', 'Ben']);
    const [first] = await take(
      handIns,
      await handedIn(one.library, 'a0', 'Sam', 1),
      await handedIn(other.library, 'b0', 'Sam', 2),
    );
    expect((await piles(handIns)).slice(0, 3)).toEqual([[], [], []]);
    expect((await handIns.tasks())[0]).toMatchObject({ children: 0, strangers: 2 });
    await handIns.assign(first.handIn, (await handIns.children())[2]);
    await take(handIns, await handedIn(one.library, 'a0', 'Sam', 3));
    expect(await piles(handIns)).toEqual([[], [], [3, 1], [2]]);
  });

  test('a story made on a friend’s shelf is given to its maker, and the friend keeps their own', async () => {
    const { library, handIns } = await tablet('t');
    const fromBen = (balls, storyId) => handedIn(library, 't1', 'Ben', balls, storyId);
    const [, anas] = await take(handIns, await fromBen(1, 'his'), await fromBen(2, 'hers'));
    await handIns.assign(anas.handIn, (await handIns.children())[0]);
    await take(handIns, await fromBen(3, 'hers'), await fromBen(4, 'new'));
    expect(await piles(handIns)).toEqual([[3, 2], [4, 1], [], [], []]);
  });

  test('children who type their names on one tablet with no shelves stay apart', async () => {
    const { library } = await tablet('c', []);
    const stories = [];
    for (const [index, name] of ['ana', 'zoe', 'Anabel'].entries())
      stories.push(await handedIn(library, 'everyone', name, index + 1, `story${index}`));
    const { handIns } = await tablet('t');
    await take(handIns, ...stories);
    expect(await piles(handIns)).toEqual([[1], [], [], [], [2], [3]]);
  });
});

test('the later hand-in is the newer whichever arrives first, and the same one twice is one', async () => {
  const { library, handIns } = await tablet('t');
  const earlier = await handedIn(library, 't1', 'Ben', 1);
  vi.setSystemTime(Date.now() - 3_600_000);
  const later = await handedIn(library, 't1', 'Ben', 2);
  const unchanged = await handedIn(library, 't1', 'Ben', 2);
  const receipts = await take(handIns, later, earlier, later, unchanged);
  expect(receipts.map(({ standing }) => standing)).toEqual(['first', 'older', 'again', 'again']);
  expect((await piles(handIns))[1]).toEqual([2, 1]);
  expect((await library.catalogue()).stories).toEqual([]);
});

test('a bad file holds back no other, and is named with its cause', async () => {
  const { library, handIns } = await tablet('t');
  const good = writeStory(await handedIn(library, 't1', 'Ben', 1));
  const files = Object.entries({
    blank: '',
    half: good.slice(0, 200),
    figure: writeFigure({ key: 'k', name: 'Pip', scale: 1, look: {} }),
    starter: writeStory({ ...withBalls(0), task: { ...task, starter: true } }),
    '.DS_Store': 'Bud1',
    'Ben.png': '\x89PNG',
    good,
  }).map(([name, text]) =>
    Object.assign(new File([text], name, { lastModified: 0 }), {
      webkitRelativePath: `4B/${name}`,
    }),
  );
  const { refused } = await collect(await handIns.intake(), files);
  expect(refused.map(({ name, error }) => [name, error.cause])).toEqual([
    ['blank', 'empty'],
    ['half', 'cut_off'],
    ['figure', 'not_ours'],
    ['starter', 'not_ours'],
    ['Ben.png', 'not_ours'],
  ]);
  expect(refused.at(-1).text).toBe('That file holds no story.');
  expect((await piles(handIns))[1]).toEqual([1]);
});

test('a zip opens as a folder does, and a broken one is named', async () => {
  const { library, handIns } = await tablet('t');
  const good = strToU8(writeStory(await handedIn(library, 't1', 'Ben', 1)));
  const zip = zipSync({
    Ben: { 'a.json': good, 'b.json': strToU8('') },
    __MACOSX: { '._a': good },
  });
  const files = [new File([zip], 'all.zip'), new File([zip.slice(0, 99)], 'half.zip')];
  const { refused, receipts } = await collect(await handIns.intake(), files);
  expect(refused.map(({ name, error }) => [name, error.cause])).toEqual([
    ['Ben/b.json', 'empty'],
    ['half.zip', 'cut_off'],
  ]);
  expect(receipts.map(({ child }) => child.name)).toEqual(['Ben']);
});

test('a hand-in that a full disk refuses is listed, and is stored once there is room', async () => {
  const { library, handIns } = await tablet('t');
  const story = await handedIn(library, 't1', 'Ben', 1);
  const full = fillDisk();
  await take(handIns, story);
  expect((await piles(handIns))[1]).toEqual([1]);
  full.mockRestore();
  await library.saver.flush();
  expect((await piles(new HandIns(new Library())))[1]).toEqual([1]);
});

describe('the teacher’s note', () => {
  async function noted(story: Story, ...notes) {
    const { handIns } = await tablet('t');
    const [{ handIn }] = await take(handIns, story);
    const [write, back] = [await handIns.notePad(handIn), []];
    for (const note of notes) {
      await write(note);
      back.push(asStory((await openBlob(storyFile(await handIns.goingBack(handIn)))).value));
    }
    return back;
  }
  const shelver = (library) => ({ shelfId: 'c1', add: (story) => library.add(story, 'c1').id });

  test('comes back beside newer work, and an older note does not replace it', async () => {
    const { library } = await tablet('c');
    const { id } = await keep(library, 'c1', withBalls(1), withBalls(7));
    const story = await handedIn(library, 'c1', 'Ben', 1, id);
    const [old, fresh] = await noted(story, { words: 'Goo' }, { words: 'Good', voice: VOICE });
    for (const each of [{ ...fresh, recordings: {} }, fresh, old])
      expect(await takeBack(library, each, shelver(library))).toBe(id);
    expect(await noteOn(library.attachments, id)).toMatchObject({ words: 'Good', voice: VOICE });
    expect((await library.open(id)).handle.story).toEqual(withBalls(7));
  });

  test('brings its story, once, to a tablet that lacks it', async () => {
    const story = await handedIn((await tablet('x')).library, 'x1', 'Ben', 3);
    const [back] = await noted(story, { voice: VOICE });
    const { library } = await tablet('c');
    const id = await takeBack(library, back, shelver(library));
    expect(await takeBack(library, back, shelver(library))).toBe(id);
    expect((await library.open(id)).handle.story).toEqual({ ...withBalls(3), author: 'Ben', task });
  });

  test('is on the child’s story at once on a shared tablet, and wiping it brings back the last', async () => {
    const { library, handIns } = await tablet('t');
    const { id } = await keep(library, 't1', withBalls(1));
    const pads = [];
    for (const balls of [1, 2]) {
      const [{ handIn }] = await take(handIns, await handedIn(library, 't1', 'Ben', balls, id));
      pads.push(await handIns.notePad(handIn));
      await pads.at(-1)({ words: `Note ${balls}` });
      expect((await noteOn(library.attachments, id)).words).toBe(`Note ${balls}`);
    }
    await pads[1]({ words: '' });
    expect((await noteOn(library.attachments, id)).words).toBe('Note 1');
  });
});

async function markedClass() {
  const { library, handIns } = await tablet('t');
  for (const [index, name] of [
    [0, 'Ana Silva'],
    [1, 'Ben'],
  ]) {
    const [{ handIn }] = await take(handIns, await handedIn(library, `t${index}`, name, index + 1));
    await (
      await handIns.notePad(handIn)
    )({ words: `For ${name}`, voice: VOICE });
  }
  return { library, handIns };
}

test('erasing a child leaves nothing of their hand-ins or notes, and all of the others’', async () => {
  const { library, handIns } = await markedClass();
  await handIns.eraseChild('t1');
  await library.eraseShelf('t1');
  const left = JSON.stringify(await everyRecord(library));
  expect([left.includes('For Ben'), left.includes('"author\\":\\"Ben')]).toEqual([false, false]);
  expect(left).toContain('For Ana Silva');
  expect(await piles(handIns)).toEqual([[1], [], [], []]);
});

test('a backup carries hand-ins and notes to a tablet with its own register, once', async () => {
  vi.useRealTimers();
  const backup = await backUp((await markedClass()).library, memorySettings());
  const { library, handIns } = await tablet('n');
  for (let time = 0; time < 2; time++) await restore(backup, library, memorySettings());
  await library.sweep();
  expect(await piles(handIns)).toEqual([[1], [2], [], [], []]);
  const [ben] = (await handIns.ofTask(task.key)).children[1].handIns;
  expect(await handIns.noteOn(ben)).toMatchObject({ words: 'For Ben', voice: VOICE });
});

test('a released database takes hand-ins, and keeps every story and its class shelf', async () => {
  const released = await openReleasedDatabase();
  const ids = await released.getAllKeys('summaries');
  released.close();
  const library = new Library();
  await library.shelves.put({ id: 'class', name: 'Our class', animal: 'bird' });
  const { id } = await keep(library, 'class', withBalls(4));
  const handIns = new HandIns(library);
  await take(handIns, await handedIn(library, 'everyone', 'Kim', 1));
  const { stories } = await library.catalogue();
  expect(stories.map((each) => each.id).sort()).toEqual([...ids, id].sort());
  expect(await loadClassStories(library)).toContainEqual(withBalls(4));
  expect((await handIns.children()).map((each) => each.id)).not.toContain('class');
  expect((await piles(handIns)).flat()).toEqual([1]);
});
