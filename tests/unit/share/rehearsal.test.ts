import { expect, onTestFinished, test, vi } from 'vitest';
import { rehearse } from '../../../src/share/video/rehearsal.ts';
import { Track } from '../../../src/audio/track.ts';
import { storyWithVoice } from '../../support/stories.ts';

test('a video has a voice that the browser must first decode, from its very start', async () => {
  const samples = new Float32Array(16_000);
  const decoded = { sampleRate: 16_000, getChannelData: () => samples };
  vi.stubGlobal(
    'OfflineAudioContext',
    class {
      decodeAudioData = () => new Promise((resolve) => setTimeout(resolve, 0, decoded));
    },
  );
  onTestFinished(() => void vi.unstubAllGlobals());
  const play = vi.spyOn(Track.prototype, 'play');

  await rehearse({ story: storyWithVoice(100) }, new AbortController().signal);
  const voices = play.mock.calls.map(([sound]) => sound).filter((sound) => 'clip' in sound);
  expect(voices).toHaveLength(1);
  expect(voices[0].from).toBe(0);
  expect(voices[0].clip.samples).toBe(samples);
});
