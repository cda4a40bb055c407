import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Library } from '../../../src/storage/library.ts';
import { rebuildSummaries } from '../../../src/storage/summaries.ts';
import { dropUnused } from '../../../src/storage/versions.ts';
import {
  everyRecord,
  fillDisk,
  keep,
  onBlankTablet,
  reopened,
  withBalls,
  withVoice,
} from './shelf-rig.ts';

onBlankTablet();

describe('saving', () => {
  test('a story opens as it was saved, fields from a later version included', async () => {
    const story = { ...withVoice(withBalls(2)), stickers: ['star'] };
    expect(await reopened((await keep(new Library(), 'a', story)).id)).toEqual(story);
  });

  test('of a burst of edits, the last is the one that opens', async () => {
    const library = new Library();
    const handle = library.add(withBalls(0), 'a');
    for (let balls = 1; balls <= 20; balls++) library.change(handle, withBalls(balls));
    expect(await library.saver.flush()).toBe(true);
    expect(await reopened(handle.id)).toEqual(withBalls(20));
  });

  test('an edit goes to the disk without waiting for the answer to the one before', async () => {
    const library = new Library();
    const handle = await keep(library, 'a', withBalls(0));
    library.change(handle, withBalls(1));
    library.change(handle, withBalls(2));
    // This read queues behind only the writes that have already begun.
    expect((await everyRecord(library)).versions).toHaveLength(3);
    await library.saver.flush();
    expect((await library.catalogue()).stories).toHaveLength(1);
    expect(await library.moments(handle.id)).toHaveLength(3);
  });

  test('a clock that was set back does not bury new edits', async () => {
    const library = new Library();
    const handle = await keep(library, 'a', withBalls(1));
    vi.setSystemTime(0);
    library.change(handle, withBalls(2));
    await library.saver.flush();
    expect(await reopened(handle.id)).toEqual(withBalls(2));
  });

  test('a recording is written once, however many edits follow', async () => {
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    await keep(new Library(), 'a', ...[1, 2, 3].map((balls) => withVoice(withBalls(balls))));
    expect(put.mock.contexts.filter(({ name }) => name === 'recordings')).toHaveLength(1);
  });

  test('going back brings back the voice of that time, until history lets go of it', async () => {
    const library = new Library();
    const [old, current] = [withVoice(withBalls(1), 'T2xk'), withVoice(withBalls(1), 'TmV3')];
    const { id } = await keep(library, 'a', old, current);
    const [, then] = await library.moments(id);
    await dropUnused(library.database, id);
    expect(await library.asItWas(id, then)).toEqual(old);

    await library.database.read((db) =>
      db.delete('versions', IDBKeyRange.upperBound([id, then, []])),
    );
    await dropUnused(library.database, id);
    expect((await everyRecord(library)).recordings).toHaveLength(1);
    expect(await reopened(id)).toEqual(current);
  });

  test('300 edits leave a short history that still holds the stage before it was cleared', async () => {
    const library = new Library();
    const handle = library.add(withBalls(0), 'a');
    const counts = Array.from({ length: 300 }, (_, edit) => (edit <= 30 ? edit : edit % 2));
    for (const balls of counts) {
      vi.advanceTimersByTime(3000);
      library.change(handle, withBalls(balls));
      await library.saver.flush();
    }
    const moments = await library.moments(handle.id);
    expect(moments.length).toBeLessThan(40);
    const past = await Promise.all(moments.map((at) => library.asItWas(handle.id, at)));
    expect(past).toContainEqual(withBalls(30));
  });
});

describe('a failed save', () => {
  test('names a full disk, keeps the story in memory, and is retried by itself', async () => {
    const library = new Library();
    const handle = await keep(library, 'a', withBalls(1));
    const disk = fillDisk();
    library.change(handle, withBalls(2));
    expect(await library.saver.flush()).toBe(false);
    expect(library.saver.trouble).toBe('full');
    expect((await library.open(handle.id))?.handle.story).toEqual(withBalls(2));
    expect(await reopened(handle.id)).toEqual(withBalls(1));
    await expect(library.remove(handle.id)).rejects.toThrow();

    disk.mockRestore();
    const mended = new Promise((done) =>
      library.saver.subscribe((e) => e.type === 'trouble' && done(0)),
    );
    vi.advanceTimersByTime(10_000);
    await mended;
    expect(library.saver.trouble).toBeUndefined();
    expect(await reopened(handle.id)).toEqual(withBalls(2));
  });

  test('a dropped connection is made again unnoticed', async () => {
    const library = new Library();
    const handle = await keep(library, 'a', withBalls(1));
    await library.database.read(async (db) => db.close());
    library.change(handle, withBalls(2));
    expect(await library.saver.flush()).toBe(true);
    expect(await reopened(handle.id)).toEqual(withBalls(2));
  });

  test('with no IndexedDB at all, stories are listed and open from memory', async () => {
    vi.stubGlobal('indexedDB', undefined);
    const library = new Library();
    const { id } = await keep(library, 'a', withBalls(3));
    expect(library.saver.trouble).toBe('unavailable');
    expect((await library.catalogue()).stories.map((story) => story.id)).toEqual([id]);
    expect(await library.glimpse(id)).toEqual(withBalls(3));
  });
});

describe('two windows', () => {
  test('however their edits interleave, the last state of each opens', async () => {
    const turns = fc.array(fc.tuple(fc.nat(1), fc.nat(12)), { minLength: 2, maxLength: 10 });
    const play = async (edits) => {
      const libraries = [new Library(), new Library()];
      const first = await keep(libraries[0], 'a', withBalls(0));
      const held = [first, (await libraries[1].open(first.id))!.handle];
      for (const [index, [side, pause]] of edits.entries()) {
        libraries[side].change(held[side], withBalls(index + 1));
        for (let task = 0; task < pause; task++) await new Promise(setImmediate);
      }
      await Promise.all(libraries.map(({ saver }) => saver.flush()));
      for (const [side] of edits) expect(await reopened(held[side].id)).toEqual(held[side].story);
    };
    await fc.assert(fc.asyncProperty(turns, play), { seed: 6 });
  });

  test.each([
    ['one after the other', true],
    ['at the same instant', false],
  ])('editing one story %s each keep their work', async (_when, inTurn) => {
    const [first, second] = [new Library(), new Library()];
    const mine = await keep(first, 'a', withVoice(withBalls(1)));
    const theirs = (await second.open(mine.id))!.handle;
    first.change(mine, withVoice(withBalls(2, 'Mine')));
    if (inTurn) await first.saver.flush();
    second.change(theirs, withVoice(withBalls(2, 'Them')));
    await Promise.all([first.saver.flush(), second.saver.flush()]);

    expect(await reopened(mine.id)).toEqual(withVoice(withBalls(2, 'Mine')));
    expect(await reopened(theirs.id)).toEqual(withVoice(withBalls(2, 'Them')));
    const { stories } = await first.catalogue();
    expect(stories.map(({ name }) => name).sort()).toEqual(['Mine', 'Them']);
  });
});

describe('damage', () => {
  async function damageNewest(library: Library, change: object) {
    const newest = (await everyRecord(library)).versions.findLast(({ text }) =>
      text.includes('Hurt'),
    );
    await library.database.read((db) => db.put('versions', { ...newest, ...change }));
  }

  test.each([
    ['cut-off text', { text: '{"name":"Hu' }],
    ['text that is no story', { text: '{"format":"other"}' }],
    ['a broken record', { recordings: 7 }],
  ])('%s falls back by one version and hides no other story', async (_what, change) => {
    const library = new Library();
    const other = await keep(library, 'a', withBalls(5));
    const { id } = await keep(library, 'a', withBalls(1, 'Hurt'), withBalls(2, 'Hurt'));
    await damageNewest(library, change);

    const { handle, damaged } = (await library.open(id))!;
    expect([handle.story, damaged]).toEqual([withBalls(1, 'Hurt'), true]);
    expect(await reopened(other.id)).toEqual(withBalls(5));
    library.change(handle, withBalls(3, 'Hurt'));
    await library.saver.flush();
    expect(await reopened(id)).toEqual(withBalls(3, 'Hurt'));
  });

  test('a damaged recording costs only that voice', async () => {
    const library = new Library();
    const story = withVoice(withBalls(1));
    const { id } = await keep(library, 'a', story);
    const [record] = (await everyRecord(library)).recordings;
    const recording = { ...record.recording, data: '!!' };
    await library.database.read((db) => db.put('recordings', { ...record, recording }));
    const { handle, damaged } = (await library.open(id))!;
    expect([handle.story, damaged]).toEqual([{ ...story, recordings: {} }, true]);
  });

  test('a damaged summary is rebuilt from the story', async () => {
    const library = new Library();
    const { id } = await keep(library, 'a', withBalls(1, 'Lost'));
    await library.database.read((db) => db.put('summaries', { id, name: null }));
    expect(await rebuildSummaries(library.database)).toBe(true);
    expect((await library.catalogue()).stories).toMatchObject([{ id, name: 'Lost', shelfId: 'a' }]);
  });
});
