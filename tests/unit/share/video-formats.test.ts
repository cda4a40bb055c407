import { expect, it, vi } from 'vitest';
import { bestFormat, mayPlaySilent } from '../../../src/share/video/formats.ts';

const device = vi.hoisted(() => ({ codecs: [] }));
vi.mock('mediabunny', async (original) => {
  const canEncode = async (codec) => device.codecs.includes(codec);
  return { ...(await original()), canEncodeAudio: canEncode, canEncodeVideo: canEncode };
});

it.each([
  ['Android', ['avc', 'aac', 'opus', 'pcm-s16'], '.mp4', false],
  ['ChromeOS', ['avc', 'opus', 'pcm-s16'], '.mp4', true],
  ['Safari 17', ['avc', 'pcm-s16'], '.mov', false],
  ['Linux with no H.264', ['vp9', 'opus', 'pcm-s16'], '.webm', true],
])(
  '%s makes a video whose sound is warned of only if it is Opus',
  async (_, codecs, ending, warns) => {
    device.codecs = codecs;
    const format = await bestFormat({ sampleRate: 48_000, numberOfChannels: 1 });
    expect([format.container().fileExtension, mayPlaySilent(format)]).toEqual([ending, warns]);
  },
);
