import type { Clip } from '../synth/sound.ts';

export const LONGEST_SECONDS = 15;

export const WINDOW_SECONDS = 0.02;
/** Kept on either side of the voice, for its breath and its last consonant. */
export const MARGIN_SECONDS = 0.15;
/** A take whose loudest moments are under this holds no voice. */
export const SILENCE = 0.004;
/** Quieter than this share of the loudest moments is the room, not the child. */
const ROOM_SHARE = 0.1;
const AIM = { loudness: 0.2, peak: 0.8 };

/** The root mean square of a stretch of samples. */
export function loudnessOf(samples: Float32Array): number {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length || 0);
}

/** Cuts the quiet from both ends of a take and brings it to one loudness. Silence gives nothing. */
export function tidy({ samples: whole, sampleRate }: Clip): Clip | undefined {
  const samples = whole.subarray(0, LONGEST_SECONDS * sampleRate);
  const size = Math.round(WINDOW_SECONDS * sampleRate);
  const levels = Array.from({ length: Math.floor(samples.length / size) }, (_, index) =>
    loudnessOf(samples.subarray(index * size, (index + 1) * size)),
  );
  // Not the very loudest, which may be the knock of a finger on the glass.
  const loud = [...levels].sort((a, b) => b - a)[2] ?? 0;
  if (loud < SILENCE) return undefined;

  const isVoice = (level: number) => level > loud * ROOM_SHARE;
  const margin = MARGIN_SECONDS * sampleRate;
  const voice = samples.subarray(
    Math.max(0, levels.findIndex(isVoice) * size - margin),
    (levels.findLastIndex(isVoice) + 1) * size + margin,
  );
  return levelled({ samples: voice, sampleRate }, loud);
}

/** Brings a voice whose loud moments are at `loud` to the one loudness, and fades its ends. */
export function levelled({ samples: voice, sampleRate }: Clip, loud: number): Clip {
  const size = Math.round(WINDOW_SECONDS * sampleRate);
  const gain = AIM.loudness / loud;
  return {
    sampleRate,
    samples: voice.map((sample, index) => {
      const fade = Math.min(1, index / size, (voice.length - 1 - index) / size);
      return AIM.peak * Math.tanh((sample * gain) / AIM.peak) * fade;
    }),
  };
}
