/** Sounds as plain data. Times are in seconds and pitches in hertz. */

export interface Filter {
  readonly type: BiquadFilterType;
  /** It glides through these in equal parts of the note. */
  readonly hz: readonly number[];
  readonly q?: number;
}

/** One tone or hiss. It rises over `attack`, holds for the share `hold` of the rest, then dies away. */
export interface Note {
  /** Since the start of its sound. */
  readonly at: number;
  readonly length: number;
  readonly gain: number;
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** It glides through these in equal parts of the note. Noise has none. */
  readonly hz: readonly number[];
  readonly attack?: number;
  readonly hold?: number;
  /** Side by side, not in a row, so that two can make a vowel. */
  readonly filters?: readonly Filter[];
  readonly wobble?: { readonly hz: number; readonly cents: number };
}

/** One channel of recorded sound. */
export interface Clip {
  readonly samples: Float32Array<ArrayBuffer>;
  readonly sampleRate: number;
}

export interface ClipSound {
  readonly clip: Clip;
  /** How far into the clip it starts. */
  readonly from: number;
  readonly speed: number;
}

export interface NoteSound {
  readonly notes: readonly Note[];
  readonly gain?: number;
  /** As of a tape: quicker is higher. */
  readonly speed?: number;
}

export type Sound = NoteSound | ClipSound;

/** Where sounds go: the loudspeaker, or a video's soundtrack. */
export interface Output {
  /** Returns the way to cut the sound short at a later time. */
  play(sound: Sound, time: number): (time: number) => void;
}

export const clipSeconds = (clip: Clip): number => clip.samples.length / clip.sampleRate;

export const secondsOf = (sound: Sound): number =>
  'clip' in sound
    ? Math.max(0, clipSeconds(sound.clip) - sound.from) / sound.speed
    : Math.max(0, ...sound.notes.map(({ at, length }) => at + length)) / (sound.speed ?? 1);

type Shaping = Partial<Omit<Note, 'length' | 'gain'>>;

export const tone = (
  hz: readonly number[],
  length: number,
  gain: number,
  more?: Shaping,
): Note => ({
  at: 0,
  wave: 'sine',
  hz,
  length,
  gain,
  ...more,
});

export const hiss = (filter: Filter, length: number, gain: number, more?: Shaping): Note =>
  tone([], length, gain, { wave: 'noise', filters: [filter], ...more });

export const band = (q: number, ...hz: number[]): Filter => ({ type: 'bandpass', hz, q });
export const below = (...hz: number[]): Filter => ({ type: 'lowpass', hz });
export const above = (...hz: number[]): Filter => ({ type: 'highpass', hz });

/** The same notes made louder, higher, longer or later. */
export function vary(
  notes: readonly Note[],
  { gain = 1, pitch = 1, stretch = 1, delay = 0 },
): Note[] {
  const moved = (hz: readonly number[]) => hz.map((value) => value * pitch);
  return notes.map((note) => ({
    ...note,
    at: note.at * stretch + delay,
    length: note.length * stretch,
    gain: note.gain * gain,
    hz: moved(note.hz),
    filters: note.filters?.map((filter) => ({ ...filter, hz: moved(filter.hz) })),
  }));
}
