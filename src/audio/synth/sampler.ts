import { FADE_SECONDS, playSound } from './play.ts';
import { secondsOf, type Note, type NoteSound, type Output, type Sound } from './sound.ts';

const RATE = 44_100;

const samples = new Map<readonly Note[], AudioBuffer>();
let sampling: Promise<void> | undefined;

/** One at a time, so that no picture waits for more than one. */
async function sampleEach(stock: readonly (readonly Note[])[]): Promise<void> {
  for (const notes of stock) {
    const context = new OfflineAudioContext(1, Math.ceil(secondsOf({ notes }) * RATE), RATE);
    playSound(context.destination, { notes }, 0);
    samples.set(notes, await context.startRendering());
  }
}

interface Channel {
  readonly fader: GainNode;
  freeAt: number;
}

/**
 * Plays the noises that come thick and fast from samples, which it makes once. Building a footstep
 * from oscillators takes as long as drawing a small scene. Any other sound is built as usual.
 */
export class Sampler implements Output {
  readonly #channels: Channel[] = [];

  constructor(
    private readonly to: AudioNode,
    stock: readonly (readonly Note[])[],
  ) {
    // What could not be sampled is still heard.
    sampling ??= sampleEach(stock).catch(() => undefined);
  }

  play(sound: Sound, time: number): (time: number) => void {
    const buffer = 'notes' in sound && samples.get(sound.notes);
    return buffer ? this.#playSample(buffer, sound, time) : playSound(this.to, sound, time);
  }

  #playSample(buffer: AudioBuffer, { gain = 1, speed = 1 }: NoteSound, time: number) {
    const { context } = this.to;
    const channel = this.#freeChannel();
    const level = channel.fader.gain;
    channel.freeAt = time + buffer.duration / speed + FADE_SECONDS;
    level.setValueAtTime(gain, time);
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.playbackRate.value = speed;
    source.connect(channel.fader);
    source.start(time);
    return (end: number) => {
      level.setValueAtTime(gain, end).linearRampToValueAtTime(0, end + FADE_SECONDS);
    };
  }

  #freeChannel(): Channel {
    const { context } = this.to;
    const now = context.currentTime;
    const free = this.#channels.find(({ freeAt }) => freeAt < now);
    if (free) return free;
    const channel = { fader: new GainNode(context), freeAt: now };
    channel.fader.connect(this.to);
    this.#channels.push(channel);
    return channel;
  }
}
