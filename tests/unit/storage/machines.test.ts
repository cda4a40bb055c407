import { describe, expect, test, vi } from 'vitest';
import { machineAlone, sceneOfKept } from '../../../src/scene/machines/kept.ts';
import { newScene } from '../../../src/scene/new-scene.ts';
import { backUp } from '../../../src/storage/backup/back-up.ts';
import { restore } from '../../../src/storage/backup/restore.ts';
import { Library } from '../../../src/storage/library.ts';
import { MyMachines } from '../../../src/storage/my-machines.ts';
import { COMMON_SHELF_ID } from '../../../src/storage/shelves.ts';
import { DAY } from '../../../src/storage/thinning.ts';
import { memorySettings, onBlankTablet, wipe } from './shelf-rig.ts';

onBlankTablet();

function windmillAt(x) {
  const position = { x, y: 300 };
  const props = [{ id: 10, kind: 'plank', position, hidden: true }];
  const joints = [{ id: 11, kind: 'hinge', a_id: 10, position, motor: 2, stopped: true }];
  return machineAlone({ ...newScene(), props, joints }, [10]);
}

const shelfOf = (library, id = COMMON_SHELF_ID) => new MyMachines(library.attachments, () => id);

describe('a kept machine', () => {
  test('is kept once wherever it stood, seen and running, and for its own child alone', async () => {
    const library = new Library();
    await library.attachments.put(COMMON_SHELF_ID, 'machine torn', { text: '{"scenes' });
    for (const x of [100, 900]) await shelfOf(library).put(windmillAt(x));
    const kept = await shelfOf(library).list();
    const position = { x: 0, y: 0 };
    expect(kept.map(sceneOfKept).map(({ props, joints }) => [...props, ...joints])).toEqual([
      [
        { id: 1, kind: 'plank', position },
        { id: 2, kind: 'hinge', a_id: 1, position, motor: 2 },
      ],
    ]);
    expect(await shelfOf(library, 'ben').list()).toEqual([]);
  });

  test('waits in the bin for thirty days', async () => {
    const library = new Library();
    const shelf = shelfOf(library);
    const counts = async () => [(await shelf.list()).length, (await shelf.list('bin')).length];
    await shelf.put(windmillAt(0));
    const [{ key }] = await shelf.list();
    await shelf.remove(key);
    await shelf.putBack(key);
    await library.bin.empty();
    expect(await counts()).toEqual([1, 0]);
    await shelf.remove(key);
    vi.advanceTimersByTime(29 * DAY);
    await library.bin.eraseExpired();
    expect(await counts()).toEqual([0, 1]);
    vi.advanceTimersByTime(2 * DAY);
    await library.bin.eraseExpired();
    expect(await counts()).toEqual([0, 0]);
  });

  test('comes back from a backup', async () => {
    const library = new Library();
    await shelfOf(library).put(windmillAt(0));
    const before = await shelfOf(library).list();
    const file = await backUp(library, memorySettings());
    wipe();
    await restore(file, new Library(), memorySettings());
    expect(await shelfOf(new Library()).list()).toEqual(before);
  });
});
