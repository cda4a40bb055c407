import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { openDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { PIP } from '../../../src/scene/cast.ts';
import { openBlob } from '../../../src/share/files/open.ts';
import { backUp } from '../../../src/storage/backup/back-up.ts';
import { restore } from '../../../src/storage/backup/restore.ts';
import { Library } from '../../../src/storage/library.ts';
import { MyCast } from '../../../src/storage/my-cast.ts';
import { everyRecord, keep, memorySettings, onBlankTablet, reopened } from './shelf-rig.ts';
import { fillDisk, wipe, withBalls, withVoice } from './shelf-rig.ts';

onBlankTablet();

async function usedTablet() {
  const [library, settings] = [new Library(), memorySettings()];
  settings.set('camera', false);
  await library.shelves.put({ id: 'ana', name: 'Ana', animal: 'fish' });
  await new MyCast(library.database, () => 'ana').put(PIP);
  const handle = await keep(
    library,
    'ana',
    withBalls(1, 'Zoë 🎈'),
    withVoice(withBalls(2, 'Zoë 🎈')),
  );
  await library.remove((await keep(library, 'everyone', withBalls(3))).id);
  return { library, handle, file: await backUp(library, settings) };
}

const NOTHING = { added: [], added_to_bin: [], back_from_bin: [], kept_both: [], already_here: [] };
const restored = (stories, figures = 0) => ({
  ok: true,
  value: { stories: { ...NOTHING, ...stories }, figures },
});
const ALL_NEW = restored({ added: ['Zoë 🎈'], added_to_bin: ['Balls'] }, 1);
const ALL_HERE = restored({ already_here: expect.arrayContaining(['Zoë 🎈', 'Balls']) });

test('backup, wipe, restore gives every record back, and restoring again adds none', async () => {
  const { library, file } = await usedTablet();
  const before = await everyRecord(library);
  wipe();
  const [fresh, settings] = [new Library(), memorySettings()];
  expect(await restore(file, fresh, settings)).toEqual(ALL_NEW);
  expect(await restore(file, fresh, settings)).toEqual(ALL_HERE);
  expect(await everyRecord(fresh)).toEqual(before);
  expect(settings.get('camera')).toBe(false);
});

test('an old backup does not undo later work', async () => {
  const { library, handle, file } = await usedTablet();
  vi.advanceTimersByTime(1000);
  library.change(handle, withBalls(9, 'Later'));
  expect(await restore(file, library, memorySettings())).toEqual(ALL_HERE);
  expect(await reopened(handle.id)).toEqual(withBalls(9, 'Later'));
});

test('a shelf made again by hand gets its stories back, and is not doubled', async () => {
  const { file, handle } = await usedTablet();
  wipe();
  const library = new Library();
  await library.shelves.put({ id: 'again', name: 'Ana', animal: 'fish' });
  await restore(file, library, memorySettings());
  expect(await library.shelves.stored()).toHaveLength(1);
  expect((await library.open(handle.id))?.handle.summary.shelfId).toBe('again');
});

test('a backup made on a full disk holds the work that could not be saved', async () => {
  const { library, handle } = await usedTablet();
  const disk = fillDisk();
  library.change(handle, withVoice(withBalls(7), 'TmV3'));
  const file = await backUp(library, memorySettings());
  disk.mockRestore();
  wipe();
  await restore(file, new Library(), memorySettings());
  expect(await reopened(handle.id)).toEqual(withVoice(withBalls(7), 'TmV3'));
});

const sorted = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
const rewritten = (text, indent) =>
  text.replace(/.+/g, (line) => JSON.stringify(JSON.parse(line), sorted, indent));

test.each([
  ['sorted keys', (text) => rewritten(text)],
  ['indents and CRLF', (text) => rewritten(text, 2).replaceAll('\n', '\r\n')],
  ['a BOM and no last line end', (text) => `\uFEFF${rewritten(text, '\t').trim()}`],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('a backup that an editor saved with %s restores the same', async (_how, resave) => {
  const { file, handle } = await usedTablet();
  const story = await reopened(handle.id);
  const resaved = new Blob([resave(gunzipSync(await file.arrayBuffer()).toString())]);
  expect((await openBlob(resaved)).error.cause).toBe('backup');
  const reports = [];
  for (const each of [file, resaved]) {
    wipe();
    reports.push(await restore(each, new Library(), memorySettings()));
  }
  expect(reports[1]).toEqual(reports[0]);
  expect(await reopened(handle.id)).toEqual(story);
});

test.each([
  ['empty', 'an empty file', () => ''],
  ['not_a_backup', 'a scene', () => readFileSync('tests/fixtures/scenes/good/tour.scene.json')],
  ['not_a_backup', 'a short note', () => 'hello\n'],
  ['not_a_backup', 'another gzip', () => gzipSync('x'.repeat(1e6))],
  ['too_new', 'a later format', (text) => text.replace('"version":1', '"version":2')],
  ['cut_off', 'half a gzip', (text) => gzipSync(text).subarray(0, 700)],
  ['cut_off', 'half a line', (text) => text.slice(0, -50)],
  ['cut_off', 'a missing line', (text) => text.replace(/.*\n$/, '')],
  ['damaged', 'a broken last story', (text) => text.replace(/.*\n$/, '{"summary":1}\n')],
])('says %s for %s, and changes nothing', async (error, _what, spoil) => {
  const text = gunzipSync(await (await usedTablet()).file.arrayBuffer()).toString();
  wipe();
  const [library, settings] = [new Library(), memorySettings()];
  expect(await restore(new Blob([spoil(text)]), library, settings)).toEqual({ ok: false, error });
  expect(Object.values(await everyRecord(library)).flat()).toEqual([]);
  expect(settings.chosen).toEqual({});
});

describe('what the first release wrote still opens', () => {
  const fixture = (name) => readFileSync(`tests/fixtures/storage/${name}`);

  async function expectAnasWork(library: Library) {
    const { shelves, stories } = await library.catalogue();
    expect(shelves.map(({ name }) => name)).toEqual(['Ana', '']);
    expect(stories.filter(({ removedAt }) => removedAt)).toMatchObject([{ name: 'Balls' }]);
    const { id } = stories.find(({ name }) => name === 'Zoë 🎈')!;
    const story = await reopened(id);
    expect(story?.scenes[0].props).toHaveLength(2);
    expect(story?.recordings.hello.data).toBe('SGVsbG8h');
    const [, then] = await library.moments(id);
    expect((await library.asItWas(id, then))?.scenes[0].props).toHaveLength(1);
    expect(await new MyCast(library.database, () => 'ana').list()).toMatchObject([{ name: 'Pip' }]);
  }

  test('database version 1', async () => {
    const { name, version, stores } = JSON.parse(fixture('database-1.json').toString());
    const old = await openDB(name, version, {
      upgrade(db) {
        for (const { name, keyPath, records } of stores) {
          const store = db.createObjectStore(name, { keyPath });
          for (const record of records) void store.put(record);
        }
      },
    });
    old.close();
    await expectAnasWork(new Library());
  });

  test('backup version 1', async () => {
    const library = new Library();
    const file = new Blob([fixture('backup-1.backup.gz')]);
    expect(await restore(file, library, memorySettings())).toEqual(ALL_NEW);
    await expectAnasWork(library);
  });
});
