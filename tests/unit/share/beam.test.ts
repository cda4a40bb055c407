import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readFile } from '../../../src/scene/file/read.ts';
import { asStory } from '../../../src/scene/file/story.ts';
import { fromBase45, toBase45 } from '../../../src/share/beam/base45.ts';
import { Beam, COMFORTABLE_SECONDS } from '../../../src/share/beam/beam.ts';
import { Catcher } from '../../../src/share/beam/catcher.ts';
import { codeOf, textIn } from '../../../src/share/beam/code.ts';
import { blockCount, Bucket, dropOf } from '../../../src/share/beam/fountain.ts';
import { hashOf, readFrame, writeFrame } from '../../../src/share/beam/frame.ts';
import { noise, sceneWith, storyOf, storyWithVoice } from '../../support/stories.ts';

const bytesOf = (text) => new TextEncoder().encode(text);
const framesOf = (beam, from, count) =>
  Array.from({ length: count }, (_, at) => beam.frame(from + at));

function catchAll(frames) {
  const catcher = new Catcher();
  for (const frame of frames) {
    const caught = catcher.take(frame);
    if (caught) return caught;
  }
  return undefined;
}

describe('the parts of a frame', () => {
  it.each([
    ['AB', 'BB8'],
    ['Hello!!', '%69 VD92EX0'],
    ['base-45', 'UJCLQE7W581'],
  ])('Base45 writes %j as its standard does', (text, code) => {
    expect(toBase45(bytesOf(text))).toBe(code);
    expect(fromBase45(code)).toEqual(bytesOf(text));
  });

  it.each(['GGW', 'A', 'ab8'])('%j is not Base45', (text) =>
    expect(fromBase45(text)).toBeUndefined(),
  );

  it('the hash is FNV-1a', () => expect(hashOf(bytesOf('foobar'))).toBe(0x85944171f73967e8n));

  it('a frame comes back from a picture of its QR code', () => {
    const text = Beam.of(storyWithVoice(2000)).frame(40);
    const code = codeOf(text);
    const side = code.width * 4;
    const data = Uint8Array.from({ length: side * side * 4 }, (_, at) => {
      const [x, y] = [(at >> 2) % side, Math.floor((at >> 2) / side)];
      return code.data[((y >> 2) * code.width + (x >> 2)) * 4 + (at % 4)];
    });
    expect(textIn({ width: side, height: side, data })).toBe(text);
    expect(textIn({ width: side, height: side, data: data.fill(200) })).toBeUndefined();
  });
});

describe('the fountain', () => {
  it('gives the message back from any drops in any order, with few to spare', () => {
    const spares = [];
    const drops = fc.uniqueArray(fc.nat(5000), { minLength: 70, maxLength: 70 });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 12_000 }), drops, (length, order) => {
        const message = noise(length);
        const bucket = new Bucket(length);
        const last = order.findIndex(
          (drop) => (bucket.add(drop, dropOf(message, drop)), bucket.message()),
        );
        expect(Buffer.from(bucket.message()).equals(message)).toBe(true);
        spares.push(last + 1 - blockCount(length));
      }),
      { seed: 1, numRuns: 150 },
    );
    // Random sums of blocks need 1.6 to spare on average.
    expect(spares.reduce((sum, spare) => sum + spare) / spares.length).toBeLessThan(2);
  });

  it('gains nothing from a drop that it has', () => {
    const bucket = new Bucket(1200);
    for (const drop of [9, 9, 9]) bucket.add(drop, dropOf(noise(1200), drop));
    expect(bucket.fullness).toBe(1 / 4);
  });
});

describe('a beam', () => {
  const story = storyWithVoice(6000);
  const beam = Beam.of(story);

  it('arrives when joined late, backwards and with half its frames missed', () => {
    const frames = framesOf(beam, 11, 80).filter((_, at) => at % 2);
    expect(catchAll(frames.reverse()).value).toEqual({ kind: 'story', story });
  });

  it('arrives among other beams and other QR codes', () => {
    const other = Beam.of(storyWithVoice(60_000));
    const frames = framesOf(beam, 0, 40).flatMap((frame, at) => [
      other.frame(at),
      'A MENU',
      'STICK1/X',
      frame,
    ]);
    expect(catchAll(frames).value.story).toEqual(story);
  });

  it('never gives a story with a misread frame in it, and starts again', () => {
    const frames = framesOf(beam, 0, 70);
    const misread = readFrame(frames[3]);
    misread.sum[7] ^= 1;
    frames[3] = writeFrame(misread);
    expect(catchAll(frames.slice(0, 30))).toBeUndefined();
    expect(catchAll(frames).value.story).toEqual(story);
  });

  it.each([
    ['too_large', () => deflateSync(new Uint8Array(21_000_000), { level: 1 })],
    ['invalid', () => Uint8Array.of(0xff, 0xff)],
    ['not_ours', () => deflateSync(bytesOf('a shopping list'))],
  ])('is refused as %s', (cause, messageOf) => {
    const message = messageOf();
    expect(catchAll(framesOf(new Beam(message), 0, blockCount(message.length))).error.cause).toBe(
      cause,
    );
  });

  it('from a newer app says so, and one that claims a vast size is ignored', () => {
    expect(catchAll(['STICK2/ANYTHING']).error.cause).toBe('too_new');
    expect(
      readFrame(writeFrame({ ...readFrame(beam.frame(0)), messageBytes: 4e9 })),
    ).toBeUndefined();
  });

  it.each(readdirSync('tests/fixtures/scenes/good'))(
    'of %s is caught in 5 s of frames, half missed',
    (name) => {
      const sample = asStory(readFile(readFileSync(`tests/fixtures/scenes/good/${name}`)).value);
      const frames = framesOf(Beam.of(sample), 100, 50).filter((_, at) => at % 2);
      expect(catchAll(frames).value.story).toEqual(sample);
    },
  );

  it('knows when a story is slow, and when it is too large', () => {
    expect(Beam.of(storyOf([sceneWith(1)])).seconds).toBeLessThan(5);
    expect(Beam.of(storyWithVoice(100_000)).seconds).toBeGreaterThan(COMFORTABLE_SECONDS);
    expect(Beam.of(storyWithVoice(700_000))).toBeUndefined();
  });

  it('of version 1 still opens', () => {
    const frames = readFileSync('tests/fixtures/sharing/version-1.beam.txt', 'utf8').split('\n');
    const file = readFile(readFileSync('tests/fixtures/sharing/version-1.story.json'));
    expect(catchAll(frames)).toEqual({ ...file, ok: true });
  });
});
