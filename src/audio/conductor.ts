import { clamp } from '../maths/number.ts';
import type { Point } from '../maths/point.ts';
import type { View } from '../maths/view.ts';
import { TICKS_PER_SECOND } from '../sim/frame.ts';
import type { Moment } from './moment.ts';
import { PacedTrack } from './paced-track.ts';
import { soundOfCue, soundOfEvent } from './score/effects.ts';
import { musicBetween } from './score/music.ts';
import { Speakers } from './speakers.ts';
import type { NoteSound, Output } from './synth/sound.ts';
import { Track } from './track.ts';

/** How many may sound at once. They are counted apart, so a stampede never drowns a ta-da. */
export const MOST_AT_ONCE = { footsteps: 4, noises: 8, events: 6 };
type Group = keyof typeof MOST_AT_ONCE;

/** 1 in the picture, falling to 0 at one more picture's width or height outside it. */
function nearness(at: Point, view: View | undefined): number {
  if (!view) return 1;
  const away = (axis: 'x' | 'y') =>
    (Math.abs(at[axis] - view.centre[axis]) * view.zoom) / view.size[axis];
  return clamp(1.5 - Math.max(away('x'), away('y')), 0, 1);
}

/** Decides what sounds and when, as a run goes by. Times are seconds by the output's clock. */
export class Conductor {
  private readonly tracks: Record<Group, Track>;
  private readonly speakers: Speakers;
  private music?: PacedTrack;
  private last?: Moment;

  constructor(private readonly output: Output) {
    const track = () => new Track(output);
    this.tracks = { footsteps: track(), noises: track(), events: track() };
    this.speakers = new Speakers(output);
  }

  follow(moment: Moment, time: number): void {
    const { scene, frame, speed = 1 } = moment;
    if (!this.followsOn(moment)) this.stopParts(time);
    this.last = moment;
    const { tune } = scene;
    if (tune) {
      this.music ??= new PacedTrack(this.output, (from, until) => musicBetween(tune, from, until));
      this.music.advance(frame.tick / TICKS_PER_SECOND, time, speed);
    }
    this.speakers.follow(moment, time);
    this.makeNoises(moment, time);
  }

  /** Silence. The next moment takes up the tune and the voices from wherever it is. */
  hush(time: number): void {
    this.stopParts(time);
    for (const track of Object.values(this.tracks)) track.stop(time);
  }

  private followsOn({ scene, frame, speed }: Moment): boolean {
    const { last } = this;
    if (last?.scene !== scene || last.speed !== speed) return false;
    const ticks = frame.tick - last.frame.tick;
    return ticks >= 0 && ticks < TICKS_PER_SECOND;
  }

  private stopParts(time: number): void {
    this.music?.stop(time);
    this.music = undefined;
    this.speakers.stop(time);
  }

  private makeNoises({ scene, report, view, speed = 1 }: Moment, time: number): void {
    // A noise slowed as much as the picture would be too deep for a tablet to play.
    const slowing = Math.sqrt(speed);
    const play = (group: Group, { notes, speed = 1 }: NoteSound, gain: number) => {
      const track = this.tracks[group];
      if (gain === 0 || track.countAt(time) >= MOST_AT_ONCE[group]) return;
      track.play({ notes, gain, speed: speed * slowing }, time);
    };
    // The same sound twice at one instant is only louder.
    for (const notes of new Set(report.events.map((event) => soundOfEvent(event, scene)))) {
      if (notes) play('events', { notes }, 1);
    }
    for (const cue of report.cues) {
      const group = cue.type === 'footstep' ? 'footsteps' : 'noises';
      // Each noise gives way a little to those before it, so that a crowd is busy but not loud.
      const room = 1 / Math.sqrt(1 + this.tracks[group].countAt(time));
      play(group, soundOfCue(cue, scene), nearness(cue.at, view) * room);
    }
  }
}
