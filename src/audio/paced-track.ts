import { vary, type Note, type Output } from './synth/sound.ts';
import { Track } from './track.ts';

/** Notes are handed over this long before they are due, so that a late picture does not delay them. */
const AHEAD_SECONDS = 0.2;
/** A part that is first heard this soon after its start is played from the top. */
export const NEAR_START_SECONDS = 0.1;
/** The beat follows the steady clock of the sound until the picture is this far from it. */
const DRIFT_SECONDS = 0.12;

/** A tune or a line of babble, played a little at a time to keep in step with the picture. */
export class PacedTrack extends Track {
  private playedUntil?: number;
  /** When its start was, or would have been, by the output's clock. */
  private origin = -Infinity;

  constructor(
    output: Output,
    private readonly notesBetween: (from: number, until: number) => readonly Note[],
  ) {
    super(output);
  }

  /** `position` is how many of its own seconds have gone by at `time`. */
  advance(position: number, time: number, speed: number): void {
    const from = this.playedUntil ?? (position < NEAR_START_SECONDS ? 0 : position);
    const until = position + AHEAD_SECONDS * speed;
    if (until <= from) return;
    if (Math.abs(this.origin + position / speed - time) > DRIFT_SECONDS) {
      this.origin = time - position / speed;
    }
    this.playedUntil = until;
    const notes = vary(this.notesBetween(from, until), {
      stretch: 1 / speed,
      delay: this.origin - time,
    });
    this.play({ notes: notes.map((note) => ({ ...note, at: Math.max(0, note.at) })) }, time);
  }
}
