/** A teacher's note lies beside a story and is no edit of it, so it can overwrite nothing. */
import * as v from 'valibot';
import type { Recording, Story } from '../../scene/types.ts';
import type { Attachments } from '../attachments.ts';
import { checked, RecordingRecord } from '../records.ts';

const NOTE = 'note';

/** The key of its voice among a travelling story's recordings. */
const VOICE = 'teacher-note';

export interface Note {
  readonly words?: string;
  readonly voice?: Recording;
  readonly at: number;
  /** On the child's story, once they have opened it. */
  readonly isRead?: boolean;
}

export type NoteContent = Pick<Note, 'words' | 'voice'>;

const NoteRecord = v.object({
  words: v.optional(v.string()),
  voice: v.optional(RecordingRecord.entries.recording),
  at: v.number(),
  isRead: v.optional(v.boolean()),
});

type Store = Pick<Attachments, 'of' | 'put'>;

export const isBlank = ({ words, voice }: NoteContent): boolean => !words?.trim() && !voice;

/** One that the teacher has emptied stays as a blank, so that an older one cannot come back. */
export const storedNote = async (store: Store, storyId: string): Promise<Note | undefined> =>
  checked(NoteRecord, (await store.of(storyId)).get(NOTE));

/** On a hand-in, or on a child's own story. */
export async function noteOn(store: Store, storyId: string): Promise<Note | undefined> {
  const note = await storedNote(store, storyId);
  return note && !isBlank(note) ? note : undefined;
}

export const putNote = (store: Store, storyId: string, note: Note): Promise<boolean> =>
  store.put(storyId, NOTE, note);

export function withoutNote({ teacher_note: note, ...story }: Story): Story {
  const kept = Object.entries(story.recordings).filter(([key]) => key !== note?.recording);
  return { ...story, recordings: Object.fromEntries(kept) };
}

export const withNote = (story: Story, { words, voice, at }: Note): Story => ({
  ...story,
  teacher_note: { words, at, ...(voice && { recording: VOICE }) },
  recordings: { ...story.recordings, ...(voice && { [VOICE]: voice }) },
});

export function noteIn({ teacher_note: note, recordings }: Story): Note | undefined {
  if (!note) return undefined;
  const voice = Object.entries(recordings).find(([key]) => key === note.recording)?.[1];
  return { words: note.words, voice, at: note.at };
}
