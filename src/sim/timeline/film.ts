import type { Cue, SimEvent, TickReport } from '../events.ts';
import type { Frame } from '../frame.ts';
import { Reel } from './reel.ts';

export const REEL_TICKS = 120;

const NOTHING: TickReport = { events: [], cues: [] };

/** All that a run has shown, kept so that any tick can be drawn again without simulating. */
export class Film {
  /** Each but the last is full. */
  readonly #reels: Reel[] = [];
  #last = new Reel(0);

  constructor(opening: Frame) {
    this.#reels.push(this.#last);
    this.add(opening, NOTHING, false);
  }

  get firstTick(): number {
    return this.#reels[0]?.start ?? 0;
  }

  get lastTick(): number {
    return this.#last.start + this.#last.length - 1;
  }

  get bytes(): number {
    return this.#reels.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  add(frame: Frame, report: TickReport, isQuiet: boolean): void {
    const quietTicks = isQuiet ? this.#last.quietAt(this.lastTick) + 1 : 0;
    if (this.#last.length === REEL_TICKS) {
      this.#last.pack();
      this.#last = new Reel(frame.tick);
      this.#reels.push(this.#last);
    }
    this.#last.add(frame, report, quietTicks);
  }

  frameAt(tick: number): Frame {
    return this.#reelAt(tick).frameAt(tick);
  }

  quietAt(tick: number): number {
    return this.#reelAt(tick).quietAt(tick);
  }

  between(after: number, until: number): TickReport {
    const reels = this.#reels.slice(Math.max(0, this.#indexAt(after)), this.#indexAt(until) + 1);
    const found = { events: [] as SimEvent[], cues: [] as Cue[] };
    for (const { events, cues } of reels) {
      for (const event of events)
        if (event.tick > after && event.tick <= until) found.events.push(event);
      for (const cue of cues) if (cue.tick > after && cue.tick <= until) found.cues.push(cue);
    }
    return found;
  }

  cutAfter(tick: number): void {
    this.#last = this.#reelAt(tick);
    this.#reels.length = this.#indexAt(tick) + 1;
    this.#last.cutAfter(tick);
  }

  /** Forgets the reels that end before the tick. */
  dropBefore(tick: number): void {
    this.#reels.splice(0, this.#indexAt(tick));
  }

  #indexAt(tick: number): number {
    return Math.floor((tick - this.firstTick) / REEL_TICKS);
  }

  #reelAt(tick: number): Reel {
    return this.#reels[this.#indexAt(tick)] ?? this.#last;
  }
}
