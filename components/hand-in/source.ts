import { signal } from '../../src/state/signals.ts';
import type { Note } from '../../src/storage/hand-ins/notes.ts';

/** What the Hand in button and the teacher's note know of the story on stage. */
export interface HandInSource {
  readonly note?: Note;
  /** Whether the note has a voice, or the tablet one to read it with. */
  readonly canListen: boolean;
  handIn(): void;
  listen(): void;
  hush(): void;
}

/** Those two stand inside other people's panels, so they are handed it here, once. */
export const handInSource = signal<HandInSource | undefined>(undefined);
