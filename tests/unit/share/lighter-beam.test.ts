import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { Beam } from '../../../src/share/beam/beam.ts';
import { lighterBeam } from '../../../src/share/beam/lighter.ts';
import { HOUSE, paintedStory } from '../../support/pictures.ts';
import { say } from '../../support/stories.ts';

/** Noise does not deflate, and 30 s of beam carry well under this. */
const NOISE = createHash('shake256', { outputLength: 100_000 }).digest('base64');

function storyWith(picture, voice) {
  const story = paintedStory({ ...HOUSE, data: picture });
  const [scene] = story.scenes;
  const queue = [{ ...say('Hello'), recording: 'hello' }];
  return {
    ...story,
    scenes: [{ ...scene, stickmen: [{ ...scene.stickmen[0], queue }] }],
    recordings: { hello: { mime: 'audio/wav', data: voice, seconds: 1 } },
  };
}

test.each([
  ['voices', HOUSE.data, NOISE],
  ['pictures', NOISE, 'AAAA'],
  ['both', NOISE, NOISE],
])(
  'a long beam is offered without %s when that is the least that will do',
  (least, picture, voice) => {
    const story = storyWith(picture, voice);
    const { beam, leavesOut } = lighterBeam(story, Beam.of(story));
    expect(leavesOut).toBe(least);
    expect(beam.seconds).toBeLessThan(5);
  },
);
