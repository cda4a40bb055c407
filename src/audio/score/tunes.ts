import type { TuneName } from '../../scene/sounds.ts';
import type { DRUMS, INSTRUMENTS } from './instruments.ts';

type InstrumentName = keyof typeof INSTRUMENTS;

/** A line is a row of equal steps: `.` rests, `-` holds the note before, and `|` only marks a bar. */
export interface Tune {
  readonly stepsPerMinute: number;
  readonly melody: readonly [InstrumentName, string];
  /** One for each bar: its lowest note, and `m` if it is minor. */
  readonly chords: string;
  /** One bar each, played on every chord. Digits are the chord's notes, from 1 at the bottom. */
  readonly backing: readonly (readonly [InstrumentName, string, gain: number])[];
  /** One bar each. `x` strikes. */
  readonly drums: Readonly<Partial<Record<keyof typeof DRUMS, string>>>;
}

export const SCORES: Readonly<Record<TuneName, Tune>> = {
  happy: {
    stepsPerMinute: 240,
    melody: [
      'marimba',
      `E5 . G5 E5 C5 . D5 E5 | F5 . A5 F5 C5 . . .  | E5 . G5 E5 C6 . G5 E5 | D5 . G4 B4 D5 . . .  |
       E5 . G5 E5 C5 . D5 E5 | F5 . A5 C6 A5 . F5 . | G5 . D5 F5 E5 . D5 .  | C5 . E5 . C5 . . .   |
       A5 A5 . F5 A5 . C6 .  | G5 G5 . E5 G5 . C6 . | F5 F5 . D5 F5 . A5 .  | G5 . F5 . E5 . D5 .  |
       E5 . G5 E5 C6 . B5 C6 | A5 . F5 A5 C6 . A5 . | G5 . B5 G5 F5 . D5 .  | C5 . G4 . C5 . . .`,
    ],
    chords: 'C3 F3 C3 G2 C3 F3 G2 C3 F3 C3 D3m G2 C3 F3 G2 C3',
    backing: [
      ['bass', '1 . . . 3 . . .', 1],
      ['pluck', '. . 456 . . . 456 .', 0.2],
    ],
    drums: { kick: 'x . . . x . . .', shaker: '. x . x . x x x' },
  },
  chase: {
    stepsPerMinute: 360,
    melody: [
      'reed',
      `E5 B4 E5 G5 F#5 E5 D#5 E5 | G5 . E5 . B4 - . .   | A5 E5 A5 C6 B5 A5 G#5 A5 | B5 . F#5 . D#5 - . . |
       E5 B4 E5 G5 F#5 E5 D#5 E5 | G5 . E5 G5 C6 - . .  | B5 A5 G5 F#5 B5 A5 G5 F#5 | E5 . B4 . E5 . . .  |
       C5 C5 E5 . C5 C5 G5 .     | D5 D5 F#5 . D5 D5 A5 . | B5 . G5 B5 D6 . B5 G5  | F#5 G5 F#5 E5 D#5 - . . |
       E5 F#5 G5 A5 B5 . G5 .    | C6 B5 A5 G5 A5 . E5 . | F#5 . B5 . A5 G5 F#5 D#5 | E5 . E5 . E5 . . .`,
    ],
    chords: 'E3m E3m A2m B2 E3m C3 B2 E3m C3 D3 G2 B2 E3m A2m B2 E3m',
    backing: [
      ['bass', '1 . 3 . 1 . 3 .', 0.9],
      ['pluck', '. 45 . 45 . 45 . 45', 0.16],
    ],
    drums: { kick: 'x . . . x . . x', snare: '. . x . . . x .' },
  },
  sneaky: {
    stepsPerMinute: 200,
    melody: [
      'pluck',
      `D4 . F4 . G#4 A4 . .  | D5 . . A4 G#4 . A4 . | G4 . A#4 . C#5 D5 . . | E5 . . C#5 A4 . . . |
       F5 . E5 . D5 . A4 .   | A#4 . . D5 F5 . . .  | E5 D#5 E5 . A4 . C#5 . | D5 . . . D4 . . .  |
       . . A#4 A4 A#4 . G4 . | . . A4 G#4 A4 . F4 . | . . G4 F#4 G4 . D5 .  | C#5 . . . A5 . . .  |
       D4 . F4 . G#4 A4 . .  | F5 . D5 . A#4 . . .  | A4 . G4 . F4 . E4 .   | D4 . . . . . . .`,
    ],
    chords: 'D3m D3m G2m A2 D3m A#2 A2 D3m G2m D3m G2m A2 D3m A#2 A2 D3m',
    backing: [['bass', '1 . . . 3 . 2 .', 1]],
    drums: { block: '. . x . . . x .', shaker: '. . . . . . . x' },
  },
  dreamy: {
    stepsPerMinute: 150,
    melody: [
      'bell',
      `B5 - - D6 - B5  | G5 - - - E5 G5 | E5 - G5 C6 - B5 | A5 - - - - .   |
       B5 - - D6 - G6  | F#6 - - D6 - B5 | C6 - E6 G5 - A5 | F#5 - - A5 - . |
       E6 - - B5 - G5  | E5 - G5 C6 - E6 | D6 - - B5 - G5 | A5 - B5 A5 - . |
       G5 - - E5 - G5  | C6 - - A5 - E5 | F#5 - A5 D6 - F#5 | G5 - - - - .`,
    ],
    chords: 'G3 E3m C3 D3 G3 B2m C3 D3 E3m C3 G3 D3 C3 A2m D3 G3',
    backing: [['harp', '1 3 4 5 4 3', 0.6]],
    drums: {},
  },
};
