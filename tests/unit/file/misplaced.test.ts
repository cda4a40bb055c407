import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { OpenDocument } from '../../../src/editor/document.ts';
import { PIP } from '../../../src/scene/cast.ts';
import { readFile } from '../../../src/scene/file/read.ts';
import { storyBytes } from '../../../src/scene/file/size.ts';
import {
  figureValue,
  storyValue,
  TooLargeToWrite,
  writeFile,
} from '../../../src/scene/file/write.ts';
import { LIMITS } from '../../../src/scene/limits.ts';
import { success } from '../../../src/scene/result.ts';
import { openBlob } from '../../../src/share/files/open.ts';
import { bytesOf, readJson, sceneWith } from './support.ts';

// A small limit stands in for 100 MB, which takes seconds to write.
const [REAL_LIMIT, LIMIT] = [LIMITS.fileBytes, 200_000];
beforeAll(() => void (LIMITS.fileBytes = LIMIT));
afterAll(() => void (LIMITS.fileBytes = REAL_LIMIT));

const RELEASED = 'tests/fixtures/released/0.1';
const story = readFile(readFileSync(`${RELEASED}/voiced.story.json`)).value.story;

describe('a backup, given as a story', () => {
  const backup = readFileSync(`${RELEASED}/tablet.backup.gz`);
  const text = gunzipSync(backup);
  const large = Buffer.concat([text, randomBytes(LIMIT)]);

  it.each([
    ['as it was saved', backup],
    ['unpacked', text],
    ['over the limit of a story', gzipSync(large)],
    ['unpacked and over that limit', large],
    ['cut off', backup.subarray(0, backup.length / 2)],
  ])('is known for what it is %s', async (_how, bytes) => {
    const { error } = await openBlob(new Blob([bytes]));
    expect(error).toEqual({
      cause: 'backup',
      detail: expect.stringContaining('Grown-ups → Backup'),
    });
  });

  it('is not seen in another gzip, or in a story that names it', async () => {
    expect((await openBlob(new Blob([gzipSync('hello')]))).error.cause).toBe('not_ours');
    const named = JSON.stringify({ name: 'stickman-stage-backup', version: 1 });
    expect((await openBlob(new Blob([named]))).ok).toBe(true);
  });
});

describe('a name with a slip in it is told what was expected', () => {
  it.each([
    ['terrain.0.shape', 'GROUND', '"ground"'],
    ['terrain.0.shape', ' ground ', '"ground"'],
    ['terrain.0.shape', 'ground\u00a0', '"ground"'],
    ['terrain.0.material', 'Ice', '"ice"'],
    ['props.0.kind', 'ｂａｌｌ', '"ball"'],
    ['backdrop', 'Moon', '"moon"'],
    ['stickmen.0.queue.0.type', 'Move To', '"move_to"'],
    ['stickmen.0.queue.0.type', 'moveTo', '"move_to"'],
    ['stickmen.0.queue.0.type', 'move-to', '"move_to"'],
    ['rules.0.actions.0.type', 'SPEAK', '"speak"'],
    ['rules.0.trigger.type', 'scenestarted', '"scene_started"'],
    ['terrain.0.shape', '', '"ground", '],
    ['terrain.0.shape', 'Lava pit', '"ground", '],
    ['stickmen.0.queue.0.type', 'Fly away', 'a kind of action, such as "move_to", '],
  ])('%s: %j', (path, found, expected) => {
    const { error } = readJson(sceneWith(path, found));
    expect(error.cause).toBe('invalid');
    expect(error.detail).toContain(`: expected ${expected}`);
    expect(error.detail).not.toContain('update');
  });

  it.each([
    ['story', storyValue(story), 'Stickman Stage story'],
    ['story', storyValue(story), undefined],
    ['figure', figureValue(PIP), 'STICKMAN-STAGE-FIGURE '],
    ['figure', figureValue(PIP), undefined],
  ])('the format of a %s (%#)', (kind, value, format) => {
    const { error } = readJson({ ...value, format });
    expect(error.detail).toMatch(`format: expected "stickman-stage-${kind}", found`);
  });
});

describe('a story of exactly the size limit', () => {
  const atLimit = (value) => {
    const room = LIMIT - bytesOf(JSON.stringify({ ...value, more: '' })).length;
    return readFile(bytesOf(JSON.stringify({ ...value, more: 'x'.repeat(room) }))).value;
  };

  it('is saved within it, and opens again', () => {
    const opened = atLimit(storyValue({ ...story, name: 'Zoë 🎈' }));
    const saved = bytesOf(writeFile(opened));
    expect([saved.length, storyBytes(opened.story)]).toEqual([LIMIT, LIMIT]);
    expect(readFile(saved).value).toEqual(opened);
  });

  it('that leaves fields out opens, and is not written over the limit', () => {
    const opened = atLimit({ format: 'stickman-stage-story', version: 1, scenes: [{}] });
    expect(() => writeFile(opened)).toThrow(TooLargeToWrite);
  });

  it('may shrink, and not grow', () => {
    const full = atLimit(storyValue(story)).story;
    const document = new OpenDocument({ ...full, name: `${full.name}!!` });
    const rename = (name) =>
      document.applyToStory({ name: 'rename', run: (old) => success({ ...old, name }) })?.();
    expect(['!', '', '!'].map((more) => rename(full.name + more))).toEqual([
      undefined,
      undefined,
      expect.stringContaining('too big for a file'),
    ]);
    expect(bytesOf(writeFile({ kind: 'story', story: document.story }))).toHaveLength(LIMIT);
  });
});
