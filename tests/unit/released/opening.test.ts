/** Every file here was written by the released build, and is never edited. */
import { readdirSync, readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { describe, expect, it } from 'vitest';
import { writeFile } from '../../../src/scene/file/write.ts';
import { Catcher } from '../../../src/share/beam/catcher.ts';
import { openBytes } from '../../../src/share/files/parse.ts';
import { restore } from '../../../src/storage/backup/restore.ts';
import { Library } from '../../../src/storage/library.ts';
import { MyCast } from '../../../src/storage/my-cast.ts';
import { memorySettings, onBlankTablet } from '../storage/shelf-rig.ts';

const RELEASED = 'tests/fixtures/released/0.1';
const bytes = (name) => readFileSync(`${RELEASED}/${name}`);
const json = (name) => JSON.parse(bytes(name).toString());
const savedAgain = (opened) => JSON.parse(writeFile(opened.value));

describe('release 0.1', () => {
  const stories = readdirSync(`${RELEASED}/stories`).map((name) => `stories/${name}`);

  it.each([...stories, 'voiced.story.json', 'voiced.scene.json', 'nori.stk'])(
    '%s opens whole',
    (name) => expect(savedAgain(openBytes(bytes(name)))).toEqual(json(name)),
  );

  it('a page opens whole', () => {
    expect(savedAgain(openBytes(bytes('voiced.html')))).toEqual(json('voiced.story.json'));
  });

  it('a beam opens whole', () => {
    const catcher = new Catcher();
    const frames = bytes('voiced.beam.txt').toString().split('\n');
    const caught = frames.map((frame) => catcher.take(frame)).find(Boolean);
    expect(savedAgain(caught)).toEqual(json('voiced.story.json'));
  });
});

describe('a tablet of release 0.1', () => {
  onBlankTablet();
  const { name, version, stores } = json('database.json');
  const recordsIn = (store) => stores.find((each) => each.name === store).records;

  async function expectEverything(library, binnedAt?: number) {
    const { shelves, stories } = await library.catalogue();
    expect(shelves).toEqual(expect.arrayContaining(recordsIn('shelves')));
    expect(stories).toHaveLength(recordsIn('summaries').length);
    for (const { removedAt, ...summary } of recordsIn('summaries')) {
      const found = stories.find(({ id }) => id === summary.id);
      expect(found).toMatchObject(summary);
      expect(found.removedAt).toBe(removedAt && (binnedAt ?? removedAt));
    }
    for (const { storyId, savedAt, text, recordings } of recordsIn('versions')) {
      const story = await library.asItWas(storyId, savedAt);
      const { name, scenes } = JSON.parse(text);
      expect(story).toMatchObject({ name, scenes });
      const voices = recordings.length > 0 ? json('voiced.story.json').recordings : {};
      expect(story.recordings).toEqual(voices);
    }
    const { key, name, scale, look } = json('nori.stk');
    const cast = await new MyCast(library.database, () => 'everyone').list();
    expect(cast).toMatchObject([{ key, name, scale, look }]);
  }

  it('keeps its shelves, stories, history, bin, voices and figures', async () => {
    const old = await openDB(name, version, {
      upgrade(db) {
        for (const { name, keyPath, records } of stores) {
          const store = db.createObjectStore(name, { keyPath });
          for (const record of records) void store.put(record);
        }
      },
    });
    old.close();
    await expectEverything(new Library());
  });

  it('comes back from its backup, with its switches', async () => {
    const [library, settings] = [new Library(), memorySettings()];
    const file = new Blob([bytes('tablet.backup.gz')]);
    expect(await restore(file, library, settings)).toMatchObject({ ok: true });
    // A restored story in the bin gets its days again.
    await expectEverything(library, Date.now());
    expect(settings.get('camera')).toBe(false);
  });
});
