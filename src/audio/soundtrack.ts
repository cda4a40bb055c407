import { Conductor } from './conductor.ts';
import { limiter } from './synth/limiter.ts';
import { bufferOf, FADE_SECONDS, playSound } from './synth/play.ts';
import { secondsOf, type Sound } from './synth/sound.ts';

export const SOUNDTRACK_RATE = 48_000;
/** A context works on all its nodes all the time, so a long story is rendered in short stretches. */
const STRETCH_SECONDS = 1;

interface Entry {
  readonly sound: Sound;
  readonly time: number;
  cutAt?: number;
}

async function renderStretch(entries: readonly Entry[], start: number): Promise<Float32Array> {
  const ends = entries.map(
    ({ sound, time, cutAt = Infinity }) => Math.min(time + secondsOf(sound), cutAt) + FADE_SECONDS,
  );
  const length = Math.ceil((Math.max(...ends) - start) * SOUNDTRACK_RATE);
  const context = new OfflineAudioContext(1, length, SOUNDTRACK_RATE);
  for (const { sound, time, cutAt } of entries) {
    const cut = playSound(context.destination, sound, time - start);
    if (cutAt !== undefined) cut(cutAt - start);
  }
  return (await context.startRendering()).getChannelData(0);
}

/** The sound of a video. It is told each moment with its time in the video, and then rendered. */
export class Soundtrack extends Conductor {
  private readonly entries: Entry[];

  constructor() {
    const entries: Entry[] = [];
    super({
      play(sound, time) {
        const entry: Entry = { sound, time };
        entries.push(entry);
        return (cutAt) => (entry.cutAt = cutAt);
      },
    });
    this.entries = entries;
  }

  /** One channel, exactly so long. Whatever still sounds at the end fades out. */
  async render(seconds: number, signal?: AbortSignal): Promise<AudioBuffer> {
    this.hush(Math.max(0, seconds - 2 * FADE_SECONDS));
    const samples = new Float32Array(Math.max(1, Math.round(seconds * SOUNDTRACK_RATE)));
    for (let start = 0; start < seconds; start += STRETCH_SECONDS) {
      signal?.throwIfAborted();
      const entries = this.entries.filter(
        ({ time, cutAt = Infinity }) =>
          time >= start && time < start + STRETCH_SECONDS && cutAt > time,
      );
      if (entries.length === 0) continue;
      const stretch = await renderStretch(entries, start);
      const into = samples.subarray(start * SOUNDTRACK_RATE).subarray(0, stretch.length);
      into.set(into.map((sample, index) => sample + (stretch[index] ?? 0)));
    }
    const context = new OfflineAudioContext(1, samples.length, SOUNDTRACK_RATE);
    const buffer = bufferOf({ samples, sampleRate: SOUNDTRACK_RATE });
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(limiter(context));
    source.start();
    return context.startRendering();
  }
}
