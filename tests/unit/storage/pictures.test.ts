import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { openDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { byKey, pictureKey } from '../../../src/scene/pictures.ts';
import { backUp } from '../../../src/storage/backup/back-up.ts';
import { restore } from '../../../src/storage/backup/restore.ts';
import { Library } from '../../../src/storage/library.ts';
import { MyCast } from '../../../src/storage/my-cast.ts';
import { MyPictures } from '../../../src/storage/my-pictures.ts';
import { PutBy } from '../../../src/storage/put-by.ts';
import { DAY } from '../../../src/storage/thinning.ts';
import { dropUnused } from '../../../src/storage/versions.ts';
import { FACE, FACED, HOUSE, paintedStory, png, SKY } from '../../support/pictures.ts';
import { everyRecord, fillDisk, keep, memorySettings, onBlankTablet } from './shelf-rig.ts';
import { reopened, webStorage, wipe, withBalls } from './shelf-rig.ts';

onBlankTablet();

const STORY = paintedStory();
const REPAINTED = paintedStory(png(4, 4, () => [9, 9, 9]));
const shelfOf = (library, id = 'ana') => new MyPictures(library.database, () => id);
const linesOf = async (backup) =>
  gunzipSync(await backup.arrayBuffer())
    .toString()
    .trimEnd()
    .split('\n');

async function paintersTablet() {
  const library = new Library();
  await library.shelves.put({ id: 'ana', name: 'Ana', animal: 'fish' });
  await new MyCast(library.database, () => 'ana').put(FACED);
  for (const picture of [FACE, SKY]) await shelfOf(library).put(picture);
  const handle = await keep(library, 'ana', REPAINTED, STORY);
  await shelfOf(library).remove(pictureKey(SKY));
  return { library, handle };
}

describe("a story's pictures", () => {
  test('are written once, however many edits and openings follow', async () => {
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    const { id } = await keep(new Library(), 'ana', STORY, { ...STORY, name: 'Second' });
    const library = new Library();
    library.change((await library.open(id)).handle, STORY);
    await library.saver.flush();
    expect(put.mock.contexts.filter(({ name }) => name === 'pictures')).toHaveLength(3);
    expect(JSON.stringify((await everyRecord(library)).versions)).not.toContain(HOUSE.data);
    expect(await reopened(id)).toEqual(STORY);
    expect(await library.glimpse(id)).toEqual(STORY);
  });

  test('stay while history needs them, and are stored again if Undo brings one back', async () => {
    const library = new Library();
    const handle = await keep(library, 'ana', STORY, REPAINTED);
    const [, then] = await library.moments(handle.id);
    await dropUnused(library.database, handle.id);
    expect(await library.asItWas(handle.id, then)).toEqual(STORY);

    const past = IDBKeyRange.upperBound([handle.id, then, []]);
    await library.database.read((db) => db.delete('versions', past));
    await dropUnused(library.database, handle.id);
    expect(JSON.stringify(await everyRecord(library))).not.toContain(HOUSE.data);
    library.change(handle, STORY);
    await library.saver.flush();
    expect(await reopened(handle.id)).toEqual(STORY);
  });

  test('go with both stories when two windows edit one', async () => {
    const first = new Library();
    const handle = await keep(first, 'ana', STORY);
    const second = new Library();
    const other = (await second.open(handle.id)).handle;
    first.change(handle, REPAINTED);
    await first.saver.flush();
    second.change(other, { ...STORY, name: 'Mine' });
    await second.saver.flush();
    expect(await reopened(handle.id)).toEqual(REPAINTED);
    expect(await reopened(other.id)).toEqual({ ...STORY, name: 'Mine' });
  });

  test('cost only themselves when damaged, and a backup mends them', async () => {
    const { library, handle } = await paintersTablet();
    const backup = await backUp(library, memorySettings());
    await library.database.read(async (db) => {
      const record = await db.get('pictures', [handle.id, pictureKey(HOUSE)]);
      const data = `${HOUSE.data.slice(0, 56)}AAAA${HOUSE.data.slice(60)}`;
      await db.put('pictures', { ...record, picture: { ...HOUSE, data } });
    });
    const opened = await new Library().open(handle.id);
    expect(opened).toMatchObject({ damaged: false, lostAPicture: true });
    expect(opened.handle.story).toEqual({ ...STORY, pictures: byKey([FACE, SKY]) });
    await restore(backup, library, memorySettings());
    expect(await reopened(handle.id)).toEqual(STORY);
  });

  test('are put by when the disk refuses them, but for those that it has', async () => {
    const [library, storage] = [new Library(), webStorage()];
    const handle = await keep(library, 'ana', REPAINTED);
    const full = fillDisk();
    library.change(handle, STORY);
    await library.saver.flush();
    new PutBy(library, () => storage).write();
    expect(storage.getItem(storage.key(0))).not.toContain(FACE.data);
    full.mockRestore();
    const next = new Library();
    await new PutBy(next, () => storage).takeUp();
    await next.saver.flush();
    expect(await reopened(handle.id)).toEqual(STORY);
  });
});

describe("a child's shelf of pictures", () => {
  test('has the latest first, each once, and a bin of 30 days', async () => {
    const library = new Library();
    const shelf = shelfOf(library);
    for (const picture of [HOUSE, FACE, SKY, HOUSE]) {
      vi.advanceTimersByTime(1);
      await shelf.put(picture);
    }
    expect(await shelf.list()).toEqual([HOUSE, SKY, FACE]);
    expect(await shelfOf(library, 'bo').list()).toEqual([]);
    for (const picture of [SKY, FACE]) await shelf.remove(pictureKey(picture));
    await shelf.putBack(pictureKey(FACE));
    vi.advanceTimersByTime(29 * DAY);
    await library.sweep();
    expect([await shelf.list(), await shelf.list('bin')]).toEqual([[HOUSE, FACE], [SKY]]);
    expect((await library.catalogue()).picturesInBin).toBe(1);
    vi.advanceTimersByTime(DAY);
    await library.sweep();
    expect([await shelf.list(), await shelf.list('bin')]).toEqual([[HOUSE, FACE], []]);
  });

  test('stays in sight when a first child is added, and moves when it is given a name', async () => {
    const library = new Library();
    await shelfOf(library, 'everyone').put(FACE);
    await library.shelves.put({ id: 'bo', name: 'Bo', animal: 'dog' });
    expect((await library.catalogue()).shelves.map(({ id }) => id)).toEqual(['bo', 'everyone']);
    await library.shelves.takeOverCommon({ id: 'ana', name: 'Ana', animal: 'fish' });
    expect((await library.catalogue()).shelves.map(({ id }) => id)).toEqual(['ana', 'bo']);
    expect(await shelfOf(library).list()).toEqual([FACE]);
  });
});

test("Erase leaves no trace of a child's photo, and takes nothing of another's", async () => {
  const { library } = await paintersTablet();
  await library.remove((await keep(library, 'ana', STORY)).id);
  await shelfOf(library, 'bo').put(HOUSE);
  await library.eraseShelf('ana');
  expect(JSON.stringify(await everyRecord(library))).not.toContain(FACE.data);
  expect(await shelfOf(library, 'bo').list()).toEqual([HOUSE]);
});

describe('a backup', () => {
  test('gives back every picture of stories, history, cast, shelf and bin, once', async () => {
    const { library } = await paintersTablet();
    const backup = await backUp(library, memorySettings());
    const before = await everyRecord(library);
    wipe();
    const fresh = new Library();
    await restore(backup, fresh, memorySettings());
    await restore(backup, fresh, memorySettings());
    expect(await everyRecord(fresh)).toEqual(before);
    expect((await new MyCast(fresh.database, () => 'ana').list())[0].pictures).toEqual(
      byKey([FACE]),
    );
  });

  test('loses only a damaged picture, and is refused if its last pictures are cut off', async () => {
    const { library, handle } = await paintersTablet();
    const lines = await linesOf(await backUp(library, memorySettings()));
    wipe();
    const restoring = (text) => restore(new Blob([text]), new Library(), memorySettings());
    expect((await restoring(lines.slice(0, -1).join('\n'))).error).toBe('cut_off');
    expect((await restoring(lines.join('\n').replace(HOUSE.data, '?'))).ok).toBe(true);
    expect(await reopened(handle.id)).toEqual({ ...STORY, pictures: byKey([FACE, SKY]) });
  });

  test('needs the newer version only if it has a picture', async () => {
    const library = new Library();
    const version = async () =>
      JSON.parse((await linesOf(await backUp(library, memorySettings())))[0]).version;
    await keep(library, 'ana', withBalls(1));
    expect(await version()).toBe(1);
    await keep(library, 'ana', STORY);
    expect(await version()).toBe(1.1);
  });
});

test('a database of version 2 keeps every record, and takes pictures', async () => {
  const { name, stores } = JSON.parse(
    readFileSync('tests/fixtures/storage/database-1.json', 'utf8'),
  );
  const take = { ownerId: 'ana', name: 'takes', savedAt: 1, value: [] };
  const all = [...stores, { name: 'attachments', keyPath: ['ownerId', 'name'], records: [take] }];
  const old = await openDB(name, 2, {
    upgrade(db) {
      for (const { name, keyPath, records } of all) {
        const store = db.createObjectStore(name, { keyPath });
        for (const record of records) void store.put(record);
      }
    },
  });
  const before = await everyRecord({ database: { read: (work) => work(old) } });
  old.close();
  const library = new Library();
  expect(await everyRecord(library)).toEqual({ ...before, pictures: [] });
  expect(await reopened((await keep(library, 'ana', STORY)).id)).toEqual(STORY);
});

test('photos are off where the camera was switched off, until a teacher says otherwise', () => {
  const settings = memorySettings();
  expect(settings.get('photos')).toBe(true);
  settings.set('camera', false);
  expect(settings.get('photos')).toBe(false);
  settings.set('photos', true);
  expect([settings.get('photos'), settings.get('camera')]).toEqual([true, false]);
});
