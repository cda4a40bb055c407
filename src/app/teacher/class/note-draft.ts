import type { NoteInHand } from '../../../../components/class/note-field.ts';
import type { Booth } from '../../../../components/sound/voice-field.ts';
import { clipOf } from '../../../audio/recording/clips.ts';
import { startRecording } from '../../../audio/recording/microphone.ts';
import type { GrowingVoice } from '../../../editor/direct/fields-draft.ts';
import type { Voice } from '../../../editor/drafts/form.ts';
import type { Recording } from '../../../scene/types.ts';
import { History } from '../../../state/history.ts';
import { isBlank, type NoteContent } from '../../../storage/hand-ins/notes.ts';
import { loudspeaker, reader } from '../../sound/loudspeaker.ts';

/** A note has one voice, so one key will do. */
const VOICE = 'voice';

/** The note on one hand-in. Each change is saved at once, and Undo takes it back. */
export class NoteDraft implements NoteInHand {
  private readonly history: History<NoteContent>;
  /** What the last step was about. More of the same joins it. */
  private lastStep?: unknown;
  private heard?: Recording;

  constructor(
    { words, voice }: NoteContent,
    private readonly save: (note: NoteContent) => unknown,
    private readonly unmute: () => void,
  ) {
    this.history = new History<NoteContent>({ words, voice });
  }

  readonly booth: Booth = {
    // The switch is there to keep children from recording.
    mayRecord: () => true,
    unmute: () => this.unmute(),
    find: () => this.history.present.voice,
    record() {
      reader.stop();
      return startRecording();
    },
    keep: (recording) => {
      this.heard = recording;
      return VOICE;
    },
    play: () => {
      const { voice } = this.history.present;
      const clip = voice && clipOf(voice);
      loudspeaker.sample(clip && { clip, from: 0, speed: 1 });
    },
  };

  get words(): string {
    return this.history.present.words ?? '';
  }

  get values() {
    return { text: this.words };
  }

  get voiceKey(): string | undefined {
    return this.history.present.voice && VOICE;
  }

  get isBlank(): boolean {
    return isBlank(this.history.present);
  }

  get canUndo(): boolean {
    return this.history.previous !== undefined;
  }

  /** Deleting is a step apart from typing, so that Undo brings back what was wiped. */
  type(words: string): void {
    this.change({ words }, words.length < this.words.length ? 'deleting' : 'typing');
  }

  setVoice(voice?: Voice): void {
    this.change({ voice: voice && this.heard });
  }

  beginVoice(): GrowingVoice {
    const step = Symbol('voice');
    return {
      set: () => this.change({ voice: this.heard }, step),
      cancel: () => void (this.lastStep === step && this.undo()),
    };
  }

  undo(): void {
    this.lastStep = undefined;
    this.history.undo();
    this.save(this.history.present);
  }

  private change(part: NoteContent, step?: unknown): void {
    const note = { ...this.history.present, ...part };
    if (step !== undefined && step === this.lastStep) this.history.amend(note);
    else this.history.push(note);
    this.lastStep = step;
    this.save(note);
  }
}
