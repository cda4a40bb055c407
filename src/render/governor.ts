import type { Quality } from './composer.ts';

/** From the best picture to the plainest. `sharpness` is a share of the screen's own resolution. */
const RUNGS = [
  { sharpness: 1, effects: true },
  { sharpness: Math.SQRT1_2, effects: true },
  { sharpness: Math.SQRT1_2, effects: false },
  { sharpness: 0.5, effects: false },
] as const;
/** Device pixels for each CSS pixel. With fewer, a speech bubble is hard to read. */
const LEAST_RESOLUTION = 0.75;

/** In seconds. */
const FRAME = {
  /** A tablet that saves its battery shows 30 frames a second, and is not in trouble. */
  fair: 1 / 28,
  /** A longer frame counts as this long, so that one hitch costs no quality. */
  hitch: 0.1,
  /** How far frames may run over `fair`, added up, before the picture steps down a rung. */
  patience: 0.25,
  /** The most that one frame plays: while there is a rung left, and on the last. */
  longest: 0.25,
  longestOnLastRung: 1 / 15,
} as const;

/** What a tablet gives up when it cannot keep up: sharpness and effects first, then speed. */
export class Governor {
  #rung = 0;
  #overrun = 0;

  constructor(readonly fullResolution: number) {}

  get quality(): Quality {
    const { sharpness, effects } = RUNGS[this.#rung] ?? RUNGS[0];
    const least = Math.min(LEAST_RESOLUTION, this.fullResolution);
    return { resolution: Math.max(least, this.fullResolution * sharpness), effects };
  }

  /** Takes the seconds between two frames of a moving picture, and gives the seconds to play. */
  pace(seconds: number): number {
    if (this.#rung === RUNGS.length - 1) return Math.min(seconds, FRAME.longestOnLastRung);
    this.#overrun = Math.max(0, this.#overrun + Math.min(seconds, FRAME.hitch) - FRAME.fair);
    if (this.#overrun > FRAME.patience) {
      this.#rung++;
      this.#overrun = 0;
    }
    return Math.min(seconds, FRAME.longest);
  }

  /** A picture that stands still has all the time it needs. */
  rest(): void {
    this.#rung = this.#overrun = 0;
  }
}
