import type { Channels } from './channels.ts';

const STEPS = 0xffff;

/** About what one kept frame of a thing weighs, for the memory budget. */
const FRAME_BYTES = 320;

/**
 * One thing over a few seconds. Each number is kept as one of 65,536 steps between its least and
 * its greatest in that time, which is finer than a twentieth of a pixel at any speed.
 */
export class Track<Thing> {
  /** The frames at which more than numbers changed, with the place of each. */
  readonly #changes: [number, Thing][] = [];
  /** For each channel, its least value and then its step. */
  readonly #scales: Float64Array;
  readonly #samples: Uint16Array;

  constructor(
    private readonly channels: Channels<Thing>,
    frames: readonly Thing[],
  ) {
    const rows = frames.map((frame) => channels.numbersOf(frame));
    const width = rows[0]?.length ?? 0;
    this.#scales = new Float64Array(2 * width);
    this.#samples = new Uint16Array(rows.length * width);
    for (let channel = 0; channel < width; channel++) {
      let least = Infinity;
      let most = -Infinity;
      for (const row of rows) {
        least = Math.min(least, row[channel] ?? 0);
        most = Math.max(most, row[channel] ?? 0);
      }
      const step = (most - least) / STEPS;
      this.#scales.set([least, step], 2 * channel);
      for (let index = 0; step && index < rows.length; index++) {
        const value = rows[index]?.[channel] ?? 0;
        this.#samples[index * width + channel] = Math.round((value - least) / step);
      }
    }
    frames.forEach((frame, index) => {
      const last = this.#changes.at(-1)?.[1];
      if (last && channels.alike(last, frame)) return;
      this.#changes.push([index, channels.borrowing(frame, last ?? frame)]);
    });
  }

  get bytes(): number {
    return this.#samples.byteLength + this.#scales.byteLength + this.#changes.length * FRAME_BYTES;
  }

  at(index: number): Thing {
    const [scales, samples] = [this.#scales, this.#samples];
    const row = (index * scales.length) / 2;
    const [, rest] = this.#changes.findLast(([from]) => from <= index) as [number, Thing];
    return this.channels.withNumbers(
      rest,
      (channel) =>
        (scales[2 * channel] ?? 0) + (scales[2 * channel + 1] ?? 0) * (samples[row + channel] ?? 0),
    );
  }
}
