import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PIP } from '../../../src/scene/cast.ts';
import { LIMITS } from '../../../src/scene/limits.ts';
import { asShareable } from '../../../src/share/files/deliver.ts';
import { figureFile, sceneFile, storyFile } from '../../../src/share/files/export.ts';
import { fileName } from '../../../src/share/files/names.ts';
import { openBlob } from '../../../src/share/files/open.ts';
import { openBytes } from '../../../src/share/files/parse.ts';
import { CONTENT_SLOT } from '../../../src/share/page/format.ts';
import { fillTemplate } from '../../../src/share/page/write.ts';
import { HOSTILE, say, sceneWith, storyOf, storyWithVoice } from '../../support/stories.ts';

const bytesOf = (text) => new TextEncoder().encode(text);
const pageOf = (story) =>
  fillTemplate(`<!doctype html>\n<head>${CONTENT_SLOT}</head>`, story, {
    language: 'en',
    catalogue: {},
  });

describe('file names', () => {
  it.each([
    ['Zoë の 🎉 story', 'Zoë の 🎉 story.png'],
    ['../../etc/passwd', 'etc passwd.png'],
    ['What? A "cat": <yes>', 'What A cat yes.png'],
    ['photo\u202egnp.exe', 'photo gnp.exe.png'],
    ['con', 'con_.png'],
    [' ... ', 'Stickman Stage.png'],
  ])('%j becomes %j', (name, expected) => expect(fileName(name, 'png')).toBe(expected));

  it('are short, whole, unhidden and free of separators, whatever the name', () => {
    const isSafe = (name) => {
      const made = fileName(name, 'story.json');
      expect(made).toMatch(/^[^. \\/:*?"<>|][^\\/:*?"<>|\p{Cc}\p{Cs}]*\.story\.json$/u);
      expect(bytesOf(made).length).toBeLessThan(200);
    };
    fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 500, size: 'max' }), isSafe), {
      seed: 1,
    });
    fc.assert(fc.property(fc.string({ unit: 'binary-ascii' }), isSafe), { seed: 1 });
  });
});

describe('exports', () => {
  const story = storyWithVoice(300);

  it('a story and a scene carry their recordings', async () => {
    expect((await openBlob(storyFile(story))).value).toEqual({ kind: 'story', story });
    const file = sceneFile(story, story.scenes[0]);
    expect(file.name).toBe('Picnic.scene.json');
    expect((await openBlob(file)).value).toEqual({
      kind: 'scene',
      scene: { ...story.scenes[0], name: 'Picnic' },
      recordings: story.recordings,
    });
  });

  it('a voice that was taken out of the story stays behind', async () => {
    const silent = { ...storyOf([sceneWith(1)]), recordings: story.recordings };
    expect((await openBlob(storyFile(silent))).value.story.recordings).toEqual({});
    expect(pageOf(silent)).not.toContain(story.recordings.voice.data);
  });

  it('a figure comes back the same', async () => {
    expect((await openBlob(figureFile(PIP))).value).toEqual({ kind: 'figure', member: PIP });
  });

  it('goes to the share sheet as text, and still opens', async () => {
    const shared = asShareable(storyFile(story));
    expect([shared.name, shared.type]).toEqual(['Picnic.story.txt', 'text/plain']);
    expect((await openBlob(shared)).value.story).toEqual(story);
  });
});

describe('opening', () => {
  it('does not go on to parse a file that was given up', async () => {
    const opening = new AbortController();
    const read = await openBlob(storyFile(storyWithVoice(3000)), {
      signal: opening.signal,
      onProgress: () => opening.abort(),
    });
    expect(read.ok).toBe(false);
  });

  it('refuses a huge file without loading any of it', async () => {
    expect((await openBlob({ size: LIMITS.fileBytes + 1 })).error.cause).toBe('too_large');
  });

  it('names the cause when the device cannot read the file', async () => {
    const arrayBuffer = () => Promise.reject(new DOMException('', 'NotReadableError'));
    const { error } = await openBlob({ size: 9, slice: () => ({ arrayBuffer }) });
    expect(error.detail).toContain('NotReadableError');
  });
});

describe('a web page', () => {
  it('holds any words as text, and gives them back', () => {
    const pieces = fc.constantFrom(HOSTILE, '</SCRIPT ', '<!--', "$'", '\u2028', '\\', 'é🎉');
    const words = fc.array(pieces, { minLength: 1, maxLength: 5 }).map((list) => list.join(''));
    fc.assert(
      fc.property(words, (text) => {
        const story = storyOf([sceneWith(1, [say(text)], { title: text })], { name: text });
        const page = pageOf(story);
        const tags = page.match(/<[!/]?\w*/g).join(' ');
        // The story, its words and its things' pictures.
        expect(tags).toBe(`<!doctype <head <title </title${' <script </script'.repeat(3)} </head`);
        expect(openBytes(bytesOf(page)).value.story).toEqual(story);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it('opens with the longest name that a story can have', () => {
    const story = storyOf([sceneWith(1)], { name: '&'.repeat(LIMITS.text) });
    expect(openBytes(bytesOf(pageOf(story))).value.story).toEqual(story);
  });

  it('is refused when it is cut off or holds no story', () => {
    const page = pageOf(storyOf([sceneWith(1)]));
    expect(openBytes(bytesOf(page.slice(0, 300))).error.cause).toBe('cut_off');
    expect(openBytes(bytesOf('<!DOCTYPE html><p>News</p>')).error.cause).toBe('not_ours');
  });

  it('of version 1 still opens', () => {
    const open = (name) => openBytes(readFileSync(`tests/fixtures/sharing/${name}`));
    expect(open('version-1.html')).toEqual({ ...open('version-1.story.json'), ok: true });
  });
});
