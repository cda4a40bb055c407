/** Between a story's recordings and sound that can be played. */
import { perObject } from '../../maths/memory.ts';
import type { Recording, Story } from '../../scene/types.ts';
import { clipSeconds, type Clip } from '../synth/sound.ts';
import { readWav, writeWav } from './wav.ts';

export type Recordings = Story['recordings'];

/** Enough for every sound of speech. */
export const VOICE_RATE = 16_000;

const BYTES_AT_A_TIME = 4096;

/** Whatever the browser can decode, as one channel at the rate of a voice. */
export async function decodeSound(bytes: ArrayBuffer): Promise<Clip> {
  const buffer = await new OfflineAudioContext(1, 1, VOICE_RATE).decodeAudioData(bytes);
  return { samples: buffer.getChannelData(0), sampleRate: buffer.sampleRate };
}

function bytesOf({ data }: Recording): Uint8Array<ArrayBuffer> {
  try {
    return Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}

const opened = perObject((recording: Recording) => {
  const bytes = bytesOf(recording);
  const entry: { clip?: Clip; ready?: Promise<void> } = { clip: readWav(bytes) };
  // A file made elsewhere may hold any kind of sound. If it cannot be read, the figure babbles.
  entry.ready = entry.clip
    ? undefined
    : decodeSound(bytes.buffer).then(
        (clip) => void (entry.clip = clip),
        () => undefined,
      );
  return entry;
});

export const clipOf = (recording: Recording): Clip | undefined => opened(recording).clip;

export function clipIn(recordings: Recordings, key: string | undefined): Clip | undefined {
  const recording = key !== undefined && Object.hasOwn(recordings, key) && recordings[key];
  return recording ? clipOf(recording) : undefined;
}

/** The app's own recordings are ready at once; this waits for those made by other programs. */
export async function loadRecordings(recordings: Recordings): Promise<void> {
  for (const recording of Object.values(recordings)) await opened(recording).ready;
}

export function recordingOf(clip: Clip): Recording {
  const bytes = writeWav(clip);
  let text = '';
  for (let at = 0; at < bytes.length; at += BYTES_AT_A_TIME)
    text += String.fromCharCode(...bytes.subarray(at, at + BYTES_AT_A_TIME));
  return { mime: 'audio/wav', data: btoa(text), seconds: Number(clipSeconds(clip).toFixed(2)) };
}
