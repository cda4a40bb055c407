import {
  canEncodeAudio,
  canEncodeVideo,
  MovOutputFormat,
  Mp4OutputFormat,
  WebMOutputFormat,
  type AudioCodec,
  type OutputFormat,
  type VideoCodec,
} from 'mediabunny';

export const PICTURE = { width: 1280, height: 720, bitrate: 2_500_000 } as const;
export const SOUND_BITRATE = 96_000;

export interface VideoFormat {
  container(): OutputFormat;
  readonly video: VideoCodec;
  readonly audio?: AudioCodec;
}

const mp4 = () => new Mp4OutputFormat({ fastStart: 'in-memory' });
const webm = () => new WebMOutputFormat();

/** Those that play in the most places come first. */
const FORMATS: readonly VideoFormat[] = [
  { container: mp4, video: 'avc', audio: 'aac' },
  { container: mp4, video: 'avc', audio: 'opus' },
  // Safari before 26 encodes pictures but not sound, and QuickTime holds sound as it is.
  { container: () => new MovOutputFormat(), video: 'avc', audio: 'pcm-s16' },
  { container: webm, video: 'vp9', audio: 'opus' },
  { container: webm, video: 'vp8', audio: 'opus' },
  { container: webm, video: 'vp8' },
];

/** ChromeOS and Linux encode no AAC, and some of Apple's players leave Opus silent. */
export const mayPlaySilent = ({ audio }: VideoFormat): boolean => audio === 'opus';

/** Nothing, where the browser encodes no video. */
export async function bestFormat(sound: {
  sampleRate: number;
  numberOfChannels: number;
}): Promise<VideoFormat | undefined> {
  for (const format of FORMATS) {
    const { video, audio } = format;
    if (!(await canEncodeVideo(video, PICTURE))) continue;
    if (!audio || (await canEncodeAudio(audio, { ...sound, bitrate: SOUND_BITRATE })))
      return format;
  }
  return undefined;
}
