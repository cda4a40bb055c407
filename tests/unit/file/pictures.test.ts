import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { imageHeader } from '../../../src/scene/file/image-header.ts';
import { readPicture } from '../../../src/scene/file/pictures.ts';
import { storyBytes } from '../../../src/scene/file/size.ts';
import { asStory } from '../../../src/scene/file/story.ts';
import { storyValue, writeFile, writeStory } from '../../../src/scene/file/write.ts';
import { lostPictureWords } from '../../../src/scene/lost-pictures.ts';
import { byKey, pictureKey } from '../../../src/scene/pictures.ts';
import { figureFile, sceneFile, storyFile } from '../../../src/share/files/export.ts';
import { isImage } from '../../../src/share/files/image.ts';
import { openBlob } from '../../../src/share/files/open.ts';
import { FACE, FACED, HOUSE, paintedStory, png, SKY } from '../../support/pictures.ts';
import { readJson } from './support.ts';

const fixture = (name) => readFileSync(`tests/fixtures/pictures/${name}`);
const STORY = paintedStory();
const KEY = pictureKey(HOUSE);
const withHouse = (house) =>
  storyValue({ ...STORY, pictures: { ...STORY.pictures, [KEY]: house } });

describe('pictures travel', () => {
  test('in a story file, once however often they are used', async () => {
    const twice = { ...STORY, scenes: [STORY.scenes[0], { ...STORY.scenes[0], key: 2 }] };
    expect((await openBlob(storyFile(twice))).value).toEqual({ kind: 'story', story: twice });
    expect(writeStory(twice).split(HOUSE.data)).toHaveLength(2);
    expect(storyBytes(twice)).toBe(JSON.stringify(storyValue(twice)).length);
  });

  test('in a scene file, with only those of that scene', async () => {
    const { value } = await openBlob(sceneFile(STORY, { ...STORY.scenes[0], props: [] }));
    expect(asStory(value).pictures).toEqual(byKey([FACE, SKY]));
    expect(value.scene).not.toHaveProperty('pictures');
    expect(readJson(JSON.parse(writeFile(value))).value).toEqual(value);
  });

  test('in a figure file', async () => {
    const { value } = await openBlob(figureFile(FACED));
    expect(value).toEqual({ kind: 'figure', member: { ...FACED, pictures: byKey([FACE]) } });
  });
});

describe('the reader', () => {
  test('keys a picture by its content, so that no file can put another in its place', () => {
    const other = png(2, 2, () => [1, 2, 3]);
    const text = JSON.stringify(withHouse(other)).replaceAll(KEY, 'paint-my-own-house');
    expect(readJson(JSON.parse(text)).value).toEqual({ kind: 'story', story: paintedStory(other) });
  });

  test('drops a picture that nothing uses', () => {
    const pictures = { ...STORY.pictures, spare: png(1, 1, () => [0, 0, 0]) };
    expect(readJson(storyValue({ ...STORY, pictures })).value.story).toEqual(STORY);
  });

  const svg = btoa('<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>');
  const spoilt = { ...HOUSE, data: `${HOUSE.data.slice(0, 60)}AAAA${HOUSE.data.slice(64)}` };
  const huge = png(2049, 1, () => [0, 0, 0]);
  test.each([
    ['an address', { ...HOUSE, data: 'https://example.com/a.png' }, '.data: expected base64'],
    ['only an address', 'https://example.com/a.png', ': expected a picture'],
    ['markup', { ...HOUSE, type: 'image/svg+xml', data: svg }, '.type: expected "image/png"'],
    ['markup called a PNG', { ...HOUSE, data: svg }, '.data: expected a PNG, JPEG or WebP'],
    ['a PNG called a JPEG', { ...HOUSE, type: 'image/jpeg' }, '.type: expected "image/png", as'],
    ['too wide', huge, '.width: expected a number of pixels from 1 to 2,048, found 2049'],
    ['too wide, called narrow', { ...huge, width: 8 }, '.width: expected 2049, as the image is'],
    ['cut short', { ...HOUSE, data: HOUSE.data.slice(0, 60) }, '.data: the end of the image'],
    ['spoilt in the middle', spoilt, '.data: it has changed since its key was made'],
    ['too heavy', { ...HOUSE, data: 'A'.repeat(8_000_004) }, '.data: over the limit of 6 MB'],
  ])('loses only the picture that is %s, and names it', (_, house, why) => {
    const { story, lostPictures } = readJson(withHouse(house)).value;
    expect(story).toEqual({ ...STORY, pictures: byKey([FACE, SKY]) });
    expect(lostPictures).toEqual([expect.stringContaining(`pictures["${KEY}"]${why}`)]);
    expect(lostPictureWords(story)).toBe(
      'The picture of House is missing. Everything else opened.',
    );
  });

  test('says where a missing picture is named', () => {
    const scene = { version: '1.1', backdrop_picture: 'constructor', pictures: {} };
    expect(readJson(scene).value.lostPictures).toEqual([
      'backdrop_picture: the file has no picture called "constructor"',
    ]);
  });

  test('opens the story whatever stands in for its pictures, or for any part of one', () => {
    const field = fc.constantFrom('type', 'data', 'width', 'height', 'photo');
    fc.assert(
      fc.property(fc.jsonValue(), field, (junk, name) => {
        expect(readJson(storyValue({ ...STORY, pictures: junk })).value.lostPictures).toHaveLength(
          3,
        );
        expect(readJson(withHouse({ ...HOUSE, [name]: junk })).ok).toBe(true);
      }),
      { seed: 17, numRuns: 50 },
    );
  });
});

describe('an image of 300 by 5', () => {
  /** Chromium writes the extended form. The simple one is its last chunk alone. */
  function simple(webp) {
    const chunk = webp.subarray(webp.lastIndexOf('VP8'));
    const bytes = Buffer.concat([webp.subarray(0, 12), chunk]);
    bytes.writeUInt32LE(bytes.length - 8, 4);
    return bytes;
  }

  test.each([
    ['PNG', 'image/png', Buffer.from(png(300, 5, () => [255, 0, 0]).data, 'base64')],
    ['JPEG', 'image/jpeg', fixture('red.jpg')],
    ['extended WebP', 'image/webp', fixture('red-lossy.webp')],
    ['lossy WebP', 'image/webp', simple(fixture('red-lossy.webp'))],
    ['lossless WebP', 'image/webp', simple(fixture('red-lossless.webp'))],
  ])('is read as %s, and never once it is cut short', async (_, type, bytes) => {
    const header = { type, width: 300, height: 5 };
    const cutAt = (end) => readPicture({ ...header, data: bytes.toString('base64', 0, end) });
    expect(imageHeader(bytes)).toEqual(header);
    expect(await isImage(new Blob([bytes]))).toBe(true);
    expect(cutAt(bytes.length).ok).toBe(true);
    for (let end = 0; end < bytes.length - 4; end += 3) expect(cutAt(end).ok).toBe(false);
  });

  test.each(['', '{"version":"1.1"}', '<svg></svg>', 'BMX tricks, a story'])(
    'is not "%s"',
    async (text) => expect(await isImage(new File([text], 'photo.png'))).toBe(false),
  );
});
