import { describe, expect, test, vi } from 'vitest';
import { PIP } from '../../../src/scene/cast.ts';
import { Library } from '../../../src/storage/library.ts';
import { MyCast } from '../../../src/storage/my-cast.ts';
import { Settings } from '../../../src/storage/settings.ts';
import { COMMON_SHELF_ID } from '../../../src/storage/shelves.ts';
import { DAY } from '../../../src/storage/thinning.ts';
import { everyRecord, keep, memorySettings, onBlankTablet } from './shelf-rig.ts';
import { reopened, withBalls, withVoice } from './shelf-rig.ts';

onBlankTablet();

const ANA = { id: 'ana', name: 'Ana', animal: 'fish' } as const;
const shelfIds = async (library) => (await library.catalogue()).shelves.map(({ id }) => id);

describe('shelves', () => {
  test('hold a story with the longest name that a file may have', async () => {
    const story = withBalls(1, '🎉'.repeat(500));
    const { id } = await keep(new Library(), 'ana', story);
    expect((await new Library().catalogue()).stories).toMatchObject([{ id }]);
    expect(await reopened(id)).toEqual(story);
  });

  test('the common shelf shows only while it is the only one or holds stories', async () => {
    const library = new Library();
    expect(await shelfIds(library)).toEqual([COMMON_SHELF_ID]);
    await library.shelves.put(ANA);
    expect(await shelfIds(library)).toEqual(['ana']);
    await keep(library, COMMON_SHELF_ID, withBalls(1));
    expect(await shelfIds(library)).toEqual(['ana', COMMON_SHELF_ID]);
  });

  test('a child can take over the common shelf with everything on it', async () => {
    const library = new Library();
    await keep(library, COMMON_SHELF_ID, withBalls(1), withBalls(2));
    await new MyCast(library.database, () => COMMON_SHELF_ID).put(PIP);
    await library.shelves.takeOverCommon(ANA);
    expect(JSON.stringify(await everyRecord(library))).not.toContain(COMMON_SHELF_ID);
    expect(await new MyCast(library.database, () => 'ana').list()).toEqual([PIP]);
    expect((await library.catalogue()).stories).toMatchObject([{ shelfId: 'ana' }]);
  });

  test('erasing a child leaves no record of theirs, and every one of the others', async () => {
    const library = new Library();
    await keep(library, 'ben', withVoice(withBalls(1)));
    await new MyCast(library.database, () => 'ben').put(PIP);
    const before = await everyRecord(library);

    await library.shelves.put(ANA);
    await new MyCast(library.database, () => 'ana').put(PIP);
    const add = () =>
      keep(library, 'ana', withVoice(withBalls(1)), withVoice(withBalls(2), 'TmV3'));
    await add();
    await library.remove((await add()).id);
    const { id } = await add();
    await library.database.read((db) => db.put('summaries', { id }));

    await library.eraseShelf('ana');
    expect(await everyRecord(library)).toEqual(before);
  });
});

describe('the bin', () => {
  test('holds a story for 30 days and no longer', async () => {
    const library = new Library();
    const { id } = await keep(library, 'a', withVoice(withBalls(1)));
    await library.remove(id);
    vi.advanceTimersByTime(30 * DAY - 1);
    await library.bin.eraseExpired();
    expect(await reopened(id)).toEqual(withVoice(withBalls(1)));
    vi.advanceTimersByTime(1);
    await library.bin.eraseExpired();
    expect(Object.values(await everyRecord(library)).flat()).toEqual([]);
  });

  test('emptying it spares what was put back', async () => {
    const library = new Library();
    const [gone, back] = [
      await keep(library, 'a', withBalls(1)),
      await keep(library, 'a', withBalls(2)),
    ];
    for (const { id } of [gone, back]) await library.remove(id);
    await library.bin.takeOut(back.id);
    await library.bin.empty();
    expect([await reopened(gone.id), await reopened(back.id)]).toEqual([undefined, withBalls(2)]);
  });
});

test('My cast belongs to the shelf in use', async () => {
  let shelfId = 'ana';
  const cast = new MyCast(new Library().database, () => shelfId);
  await cast.put(PIP);
  await cast.put({ ...PIP, name: 'Pippa' });
  expect(await cast.list()).toEqual([{ ...PIP, name: 'Pippa' }]);
  shelfId = 'ben';
  expect(await cast.list()).toEqual([]);
  shelfId = 'ana';
  await cast.remove(PIP.key);
  expect(await cast.list()).toEqual([]);
});

describe('settings', () => {
  test('last from one start to the next, and tell listeners', () => {
    const items = new Map();
    const [settings, heard] = [memorySettings(items), vi.fn()];
    settings.subscribe(heard);
    settings.set('microphone', false);
    expect(heard).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ microphone: false }));
    expect(memorySettings(items).all).toMatchObject({ microphone: false, camera: true });
  });

  test.each(['{"mute":"yes"}', '{"mu', 'null'])('fall back when stored as %s', (text) => {
    expect(memorySettings(new Map([['stickman-stage:settings', text]])).get('mute')).toBe(false);
  });

  test('hold for the page where storage is refused', () => {
    const settings = new Settings(() => {
      throw new DOMException('Refused', 'SecurityError');
    });
    settings.set('mute', true);
    settings.refresh();
    expect(settings.get('mute')).toBe(true);
  });
});
