import type { Clip } from '../synth/sound.ts';
import { VOICE_RATE } from './clips.ts';
import { leastVoiceIn, linesHeard, type FoundLine } from './pauses.ts';
import { levelled, loudnessOf, WINDOW_SECONDS } from './tidy.ts';

export const WINDOW_SAMPLES = WINDOW_SECONDS * VOICE_RATE;

/** A line on the tape, `at` seconds from the tape's start. */
export interface TapedLine {
  readonly at: number;
  readonly clip: Clip;
  readonly isOver: boolean;
}

/** The mouth is wide open at this share of the loudest level of late. */
const WIDE_OPEN_SHARE = 0.7;
const WINDOWS = { now: 3, ofEcho: 18, ofLate: 150 };
const AUDIBLE = 0.04;

/** All that a microphone hears during a performance, from which lines are cut as it goes. */
export class Tape {
  private readonly windows: Float32Array[] = [];
  private readonly heard: number[] = [];
  private readonly played: number[] = [];
  private since = 0;

  get seconds(): number {
    return this.windows.length * WINDOW_SECONDS;
  }

  /** How far the voice holds a mouth open now, from 0 to 1. The app's own voices open none. */
  get openness(): number {
    const loudestOf = (levels: number[], count: number) => Math.max(0, ...levels.slice(-count));
    const level = loudestOf(this.heard, WINDOWS.now);
    const isPlaying =
      Math.min(
        ...this.played
          .slice(-WINDOWS.ofEcho)
          .sort((a, b) => b - a)
          .slice(0, 8),
      ) > AUDIBLE;
    if (isPlaying || level < leastVoiceIn(this.heard.slice(-4 * WINDOWS.ofLate))) return 0;
    return Math.min(1, level / (WIDE_OPEN_SHARE * loudestOf(this.heard, WINDOWS.ofLate)));
  }

  /** One window of samples, and how loud the app's own sound was meanwhile. */
  add(samples: Float32Array, played: number): void {
    this.windows.push(samples);
    this.heard.push(loudnessOf(samples));
    this.played.push(played);
  }

  /** What came before gives no line, though it still tells of the room and the loudspeaker. */
  beginHere(): void {
    this.since = this.windows.length;
  }

  /** The lines that are over, each given only once, and then any that is still being said. */
  cut(): TapedLine[] {
    const lines = linesHeard({ heard: this.heard, played: this.played }, this.since);
    this.since = lines.findLast(({ isOver }) => isOver)?.until ?? this.since;
    return lines.map((line) => ({
      at: line.from * WINDOW_SECONDS,
      clip: this.clipOf(line),
      isOver: line.isOver,
    }));
  }

  private clipOf({ from, until, loud }: FoundLine): Clip {
    const samples = new Float32Array((until - from) * WINDOW_SAMPLES);
    this.windows.slice(from, until).forEach((each, at) => samples.set(each, at * WINDOW_SAMPLES));
    return levelled({ samples, sampleRate: VOICE_RATE }, loud);
  }
}
