import { gunzipSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { backUp } from '../../../src/storage/backup/back-up.ts';
import { restore } from '../../../src/storage/backup/restore.ts';
import { Library } from '../../../src/storage/library.ts';
import { COMMON_SHELF_ID } from '../../../src/storage/shelves.ts';
import { DAY } from '../../../src/storage/thinning.ts';
import { everyRecord, fillDisk, keep, memorySettings, onBlankTablet } from './shelf-rig.ts';
import { openReleasedDatabase, reopened, wipe, withBalls } from './shelf-rig.ts';

onBlankTablet();

const ANA = { id: 'ana', name: 'Ana', animal: 'fish' } as const;
const RICH = { taps: new Map([[3, [1, 2]]]), sound: Uint8Array.of(1, 255), until: Infinity };
const stored = async (ownerId) => Object.fromEntries(await new Library().attachments.of(ownerId));

describe('an attachment', () => {
  test('is its owner’s alone, and the last change to it stands', async () => {
    const { attachments } = new Library();
    await Promise.all([
      attachments.put('a', 'take', 1),
      attachments.put('a', 'take', RICH),
      attachments.put('a', 'draft', 2),
      attachments.remove('a', 'draft'),
      attachments.put('ab', 'take', 3),
    ]);
    expect([await stored('a'), await stored('ab')]).toEqual([{ take: RICH }, { take: 3 }]);
  });

  test('is no edit, stays while its story is in the bin, and goes with it', async () => {
    const library = new Library();
    const { id } = await keep(library, 'ana', withBalls(1));
    await library.attachments.put(id, 'take', 1);
    expect(await library.moments(id)).toHaveLength(1);
    await library.remove(id);
    vi.advanceTimersByTime(29 * DAY);
    await library.sweep();
    expect(await stored(id)).toEqual({ take: 1 });
    await library.bin.empty();
    expect(await stored(id)).toEqual({});
  });

  test('follows a shelf that gets a name, and goes when that is erased', async () => {
    const library = new Library();
    const { id } = await keep(library, COMMON_SHELF_ID, withBalls(1));
    await library.attachments.put(id, 'take', 1);
    await library.attachments.put(COMMON_SHELF_ID, 'draft', 2);
    await library.shelves.takeOverCommon(ANA);
    expect([await stored('ana'), await stored(COMMON_SHELF_ID)]).toEqual([{ draft: 2 }, {}]);
    await library.eraseShelf('ana');
    expect(Object.values(await everyRecord(library)).flat()).toEqual([]);
  });

  test('goes along with a copy if it is a take, and with a fork whatever it is', async () => {
    const [first, second] = [new Library(), new Library()];
    const mine = await keep(first, 'ana', withBalls(1));
    await first.attachments.put(mine.id, 'take:1', 1);
    await first.attachments.put(mine.id, 'draft', 2);
    const copy = await first.addCopy(mine.id, mine.story, 'ben');
    expect(await stored(copy.id)).toEqual({ 'take:1': 1 });

    const theirs = (await second.open(mine.id))!.handle;
    first.change(mine, withBalls(2));
    await first.saver.flush();
    second.change(theirs, withBalls(3));
    await second.saver.flush();
    expect(theirs.id).not.toBe(mine.id);
    expect(await stored(theirs.id)).toEqual({ 'take:1': 1, draft: 2 });
  });

  test('of a story that was never stored is swept away after a day', async () => {
    const library = new Library();
    const [looked, drafted] = [0, 1].map(() => library.begin(withBalls(0), 'ana'));
    library.ensureStored(drafted);
    for (const id of [looked.id, drafted.id, COMMON_SHELF_ID])
      await library.attachments.put(id, 'draft', 1);
    await library.sweep();
    expect(await stored(looked.id)).toEqual({ draft: 1 });
    vi.advanceTimersByTime(DAY);
    await library.sweep();
    const owners = (await everyRecord(library)).attachments.map(({ ownerId }) => ownerId);
    expect(owners.sort()).toEqual([drafted.id, COMMON_SHELF_ID].sort());
  });

  test('that a full disk refuses is read from memory, and stored later', async () => {
    const { attachments, saver } = new Library();
    const disk = fillDisk();
    expect(await attachments.put('a', 'draft', 1)).toBe(false);
    expect(await attachments.of('a')).toEqual(new Map([['draft', 1]]));
    expect([await saver.flush(), saver.trouble]).toEqual([false, 'full']);
    disk.mockRestore();
    expect(await saver.flush()).toBe(true);
    expect(await stored('a')).toEqual({ draft: 1 });
  });

  test('that is a draft does not come back from a backup once the story has gone on', async () => {
    const library = new Library();
    const handle = await keep(library, 'ana', withBalls(1));
    vi.advanceTimersByTime(1000);
    await library.attachments.put(handle.id, 'drafts', 'half a rule');
    const file = await backUp(library, memorySettings());
    await library.attachments.remove(handle.id, 'drafts');
    await restore(file, library, memorySettings());
    expect((await stored(handle.id)).drafts).toBe('half a rule');

    vi.advanceTimersByTime(1000);
    library.change(handle, withBalls(2));
    await library.attachments.remove(handle.id, 'drafts');
    await restore(file, library, memorySettings());
    expect((await stored(handle.id)).drafts).toBeUndefined();
  });

  test('travels in a backup, where a damaged one is refused', async () => {
    const library = new Library();
    await library.shelves.put(ANA);
    const { id } = await keep(library, 'ana', withBalls(1));
    await library.attachments.put(id, 'take', RICH);
    await library.attachments.put('ana', 'draft', 'old');
    const file = await backUp(library, memorySettings());
    vi.advanceTimersByTime(1000);
    await library.attachments.put('ana', 'draft', 'new');
    await restore(file, library, memorySettings());
    expect(await stored('ana')).toEqual({ draft: 'new' });

    wipe();
    const text = gunzipSync(await file.arrayBuffer()).toString();
    const spoilt = new Blob([text.replace('Map', 'Mop')]);
    expect((await restore(spoilt, new Library(), memorySettings())).error).toBe('damaged');
    await restore(file, new Library(), memorySettings());
    expect([(await stored(id)).take, await stored('ana')]).toEqual([RICH, { draft: 'old' }]);
  });
});

describe('a database of version 1', () => {
  test('gains the store and keeps every record, with the older release still open', async () => {
    const old = await openReleasedDatabase({ blocking: () => old.close() });
    const names = [...old.objectStoreNames];
    const before = await Promise.all(names.map(async (name) => [name, await old.getAll(name)]));
    const library = new Library();
    expect(await everyRecord(library)).toEqual({
      ...Object.fromEntries(before),
      attachments: [],
      pictures: [],
    });
    expect(await library.attachments.put('a', 'take', 1)).toBe(true);
  });

  test('that a frozen window holds is waited for, and no edit is lost meanwhile', async () => {
    const old = await openReleasedDatabase();
    const library = new Library();
    const handle = library.add(withBalls(1), 'ana');
    await vi.advanceTimersByTimeAsync(15_000);
    expect(library.saver.unsaved).toEqual([handle]);
    old.close();
    await vi.waitFor(async () => expect(await library.saver.flush()).toBe(true));
    expect(await reopened(handle.id)).toEqual(withBalls(1));
  });
});
