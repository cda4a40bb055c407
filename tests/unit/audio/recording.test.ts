import { expect, it } from 'vitest';
import { mouthsOf } from '../../../src/audio/mouths.ts';
import { clipOf, recordingOf } from '../../../src/audio/recording/clips.ts';
import { tidy } from '../../../src/audio/recording/tidy.ts';
import { clipSeconds } from '../../../src/audio/synth/sound.ts';
import { OpenDocument } from '../../../src/editor/document.ts';
import { addAction } from '../../../src/scene/commands/queue.ts';
import { newStory } from '../../../src/scene/new-scene.ts';
import { hum, momentAt, peakOf, saying } from '../../support/moments.ts';

it('keeps a voice in a byte a sample, to within a thirtieth of its level', () => {
  const clip = hum([1, 0.8]);
  const recording = recordingOf(clip);
  expect(recording.seconds).toBe(1);
  expect(atob(recording.data).length).toBeLessThan(16_100);
  const errors = clipOf(recording).samples.map((sample, at) => sample - clip.samples[at]);
  expect(errors).toHaveLength(16_000);
  expect(peakOf(errors)).toBeLessThan(0.8 / 30);
});

it('trims the quiet ends but not a pause in the middle', () => {
  const take = hum([2, 0.001], [0.5, 0.1], [1, 0.001], [0.5, 0.1], [3, 0.001]);
  expect(clipSeconds(tidy(take))).toBeCloseTo(2.3, 1);
});

it('brings a whisper and a shout to one level', () => {
  const [whisper, shout] = [0.01, 1].map((level) => peakOf(tidy(hum([1, level])).samples));
  expect(whisper).toBeCloseTo(shout, 3);
  expect(shout).toBeGreaterThan(0.2);
});

it('keeps no more than fifteen seconds, and nothing of silence or a lone knock', () => {
  expect(clipSeconds(tidy(hum([20, 0.1])))).toBe(15);
  expect(tidy(hum([2, 0.001]))).toBeUndefined();
  expect(tidy(hum([1, 0], [0.02, 0.9], [1, 0]))).toBeUndefined();
  expect(tidy(hum())).toBeUndefined();
});

it('opens the mouth with the voice and shuts it in the pauses', () => {
  const recordings = { mine: recordingOf(hum([0.5, 0.3], [0.5, 0], [0.5, 0.3])) };
  const mouthAt = (age) => {
    const { frame } = momentAt(0, { speeches: [saying('Hi', age, { recording: 'mine' })] });
    return mouthsOf(frame, recordings).get(2);
  };
  expect([0.25, 0.75, 1.25, 2].map(mouthAt)).toEqual([1, 0, 1, 0]);
});

it('adds a take to the story in one undo step with its card, and no take that went unused', () => {
  const document = new OpenDocument(newStory());
  const before = document.story;
  const kept = recordingOf(hum([1, 0.3]));
  document.voices = { first: recordingOf(hum([2, 0.3])), second: kept };
  const card = { id: 0, type: 'speak', text: 'Hi', duration: 1, recording: 'second' };
  document.apply(addAction(2, card));
  expect(document.story.recordings).toEqual({ second: kept });
  document.undo();
  expect(document.story).toBe(before);
});
