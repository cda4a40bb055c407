import { figureIn } from '../scene/lookup.ts';
import { CREW } from '../scene/script/rows.ts';
import type { Id } from '../scene/types.ts';
import { linesIn, type SpeechFrame } from '../sim/frame.ts';
import type { Moment } from './moment.ts';
import { NEAR_START_SECONDS, PacedTrack } from './paced-track.ts';
import { clipIn } from './recording/clips.ts';
import { babble, STORYTELLER } from './score/babble.ts';
import { syllablesOf } from './score/syllables.ts';
import type { Output } from './synth/sound.ts';
import { Track } from './track.ts';

/** How many may speak at once. A child's own voice finds room when a babble would not. */
export const MOST_VOICES = { babbling: 4, recorded: 8 };

/** Whether a later bubble is still the same saying of the same line. */
export const isSameLine = (before: SpeechFrame, now: SpeechFrame | undefined): now is SpeechFrame =>
  now?.kind === before.kind &&
  now.text === before.text &&
  now.recording === before.recording &&
  now.age >= before.age;

/** Gives each spoken line a voice for just as long as the line is in the frame. */
export class Speakers {
  private readonly lines = new Map<Id, { speech: SpeechFrame; readonly voice: Track }>();

  constructor(private readonly output: Output) {}

  follow(moment: Moment, time: number): void {
    const bubbles = linesIn(moment.frame);
    for (const [id, line] of this.lines) {
      const speech = bubbles.get(id);
      if (isSameLine(line.speech, speech)) line.speech = speech;
      else {
        line.voice.stop(time);
        this.lines.delete(id);
      }
    }
    for (const [id, speech] of bubbles) {
      if (speech.kind !== 'speak') continue;
      const voice = this.lines.get(id)?.voice ?? this.begin(id, speech, moment, time);
      if (voice) this.lines.set(id, { speech, voice });
      if (voice instanceof PacedTrack) voice.advance(speech.age, time, moment.speed ?? 1);
    }
  }

  stop(time: number): void {
    for (const { voice } of this.lines.values()) voice.stop(time);
    this.lines.clear();
  }

  private begin(id: Id, speech: SpeechFrame, moment: Moment, time: number): Track | undefined {
    const clip = clipIn(moment.recordings, speech.recording);
    if (this.lines.size >= MOST_VOICES[clip ? 'recorded' : 'babbling']) return undefined;
    if (clip) {
      const voice = new Track(this.output);
      const from = speech.age < NEAR_START_SECONDS ? 0 : speech.age;
      voice.play({ clip, from, speed: moment.speed ?? 1 }, time);
      return voice;
    }
    const figure = id === CREW.narrator.id ? STORYTELLER : figureIn(moment.scene, id);
    if (!figure || moment.readAloud) return undefined;
    const scale = moment.frame.figures.find((each) => each.id === id)?.scale ?? figure.scale;
    const notes = babble({ ...figure, scale }, syllablesOf(speech.text, speech.duration));
    return new PacedTrack(this.output, (from, until) =>
      notes.filter(({ at }) => at >= from && at < until),
    );
  }
}
