import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import { newStory } from '../../../src/scene/new-scene.ts';
import type { Story } from '../../../src/scene/types.ts';
import { Library } from '../../../src/storage/library.ts';
import { Settings } from '../../../src/storage/settings.ts';

const START = Date.UTC(2030, 0, 1);

export const wipe = () => vi.stubGlobal('indexedDB', new IDBFactory());

/** Each test gets an empty disk and a clock that moves only when told to. */
export function onBlankTablet() {
  beforeEach(() => {
    wipe();
    vi.useFakeTimers({ now: START, toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });
}

export function withBalls(count: number, name = 'Balls'): Story {
  const story = newStory();
  const props = Array.from({ length: count }, (_, index) => ({
    id: 10 + index,
    kind: 'ball' as const,
    position: { x: 100 * index, y: 500 },
  }));
  return { ...story, name, scenes: [{ ...story.scenes[0], props }] };
}

export function withVoice(story: Story, data = 'SGVsbG8h'): Story {
  const [scene] = story.scenes;
  const queue = [{ id: 5, type: 'speak', text: 'Hello', duration: 2, recording: 'hello' }];
  return {
    ...story,
    scenes: [{ ...scene, stickmen: [{ ...scene.stickmen[0], queue }] }],
    recordings: { hello: { mime: 'audio/wav', data, seconds: 2 } },
  };
}

/** Saves each story in turn as a state of one, a minute apart. */
export async function keep(library: Library, shelfId: string, first: Story, ...later: Story[]) {
  const handle = library.add(first, shelfId);
  await library.saver.flush();
  for (const story of later) {
    vi.advanceTimersByTime(60_000);
    library.change(handle, story);
    await library.saver.flush();
  }
  return handle;
}

export const reopened = async (id: string) => (await new Library().open(id))?.handle.story;

export const everyRecord = (library: Library) =>
  library.database.read(async (db) =>
    Object.fromEntries(
      await Promise.all(
        [...db.objectStoreNames].map(async (name) => [name, await db.getAll(name)]),
      ),
    ),
  );

export function memorySettings(items = new Map<string, string>()) {
  return new Settings(() => ({
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
  }));
}

/** Reading goes on, and writing fails, until the mock is restored. */
export function fillDisk() {
  const { transaction } = IDBDatabase.prototype;
  return vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(function (names, mode) {
    if (mode === 'readwrite') throw new DOMException('Full', 'QuotaExceededError');
    return transaction.call(this, names, mode);
  });
}

/** Fills the disk as the first release left it, and gives that release's open connection. */
export function openReleasedDatabase(callbacks = {}) {
  const { name, version, stores } = JSON.parse(
    readFileSync('tests/fixtures/released/0.1/database.json', 'utf8'),
  );
  return openDB(name, version, {
    ...callbacks,
    upgrade(db) {
      for (const { name, keyPath, records } of stores) {
        const store = db.createObjectStore(name, { keyPath });
        for (const record of records) void store.put(record);
      }
    },
  });
}

/** As localStorage, with `room` characters for each item. */
export function webStorage(room = Infinity) {
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (value.length > room) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, value);
    },
  };
}
