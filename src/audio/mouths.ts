import { arch } from '../maths/easing.ts';
import type { Id } from '../scene/types.ts';
import type { Frame, SpeechFrame } from '../sim/frame.ts';
import { clipIn, type Recordings } from './recording/clips.ts';
import { loudnessOf } from './recording/tidy.ts';
import { syllablesOf, type Syllable } from './score/syllables.ts';
import type { Clip } from './synth/sound.ts';

const GLIMPSE_SECONDS = 0.05;
const WIDE_OPEN_LOUDNESS = 0.16;
const LINES_REMEMBERED = 256;

const rhythms = new Map<string, Syllable[]>();

function babbling({ text, duration, age }: SpeechFrame): number {
  const key = `${duration} ${text}`;
  if (rhythms.size > LINES_REMEMBERED) rhythms.clear();
  const syllables = rhythms.get(key) ?? syllablesOf(text, duration);
  rhythms.set(key, syllables);
  const now = syllables.findLast(({ at }) => at <= age);
  return now ? now.stress * arch((age - now.at) / now.length) : 0;
}

function recorded({ samples, sampleRate }: Clip, age: number): number {
  const from = Math.max(0, age - GLIMPSE_SECONDS / 2) * sampleRate;
  const loudness = loudnessOf(samples.subarray(from, from + GLIMPSE_SECONDS * sampleRate));
  return Math.min(1, loudness / WIDE_OPEN_LOUDNESS);
}

/** How far each speaker's voice holds its mouth open, from 0 to 1. Muting makes no difference. */
export function mouthsOf(frame: Frame, recordings: Recordings): Map<Id, number> {
  const mouths = new Map<Id, number>();
  for (const { id, speech } of frame.figures) {
    if (speech?.kind !== 'speak') continue;
    const clip = clipIn(recordings, speech.recording);
    mouths.set(id, clip ? recorded(clip, speech.age) : babbling(speech));
  }
  return mouths;
}
