import { above, band, below, hiss, tone, type Note } from '../synth/sound.ts';

/** Plays one pitch for about so long, at a loudness that suits a melody. */
export type Instrument = (hz: number, seconds: number) => Note[];

export const INSTRUMENTS = {
  marimba: (hz) => [tone([hz], 0.55, 0.2), tone([hz * 4], 0.09, 0.05)],
  bell: (hz, seconds) => [
    tone([hz], seconds + 1.2, 0.15),
    tone([hz * 2], 0.7, 0.04),
    tone([hz * 5.4], 0.15, 0.015),
  ],
  harp: (hz) => [tone([hz], 1.3, 0.15, { wave: 'triangle', attack: 0.012 })],
  pluck: (hz) => [tone([hz], 0.45, 0.28, { wave: 'sawtooth', filters: [below(hz * 7, hz)] })],
  reed: (hz, seconds) => [
    tone([hz], seconds, 0.07, {
      wave: 'square',
      attack: 0.015,
      hold: 0.55,
      filters: [below(hz * 4)],
      wobble: { hz: 5.5, cents: 9 },
    }),
  ],
  brass: (hz, seconds) => [
    tone([hz], seconds, 0.11, {
      wave: 'sawtooth',
      attack: 0.02,
      hold: 0.6,
      filters: [below(hz * 3, hz * 6, hz * 4, hz * 2)],
    }),
  ],
  // A tablet's loudspeaker has no low notes, so the bass is known by its overtones.
  bass: (hz, seconds) => [
    tone([hz], seconds + 0.1, 0.1, { wave: 'sawtooth', hold: 0.3, filters: [below(700, 300)] }),
  ],
} as const satisfies Record<string, Instrument>;

export const DRUMS = {
  kick: [tone([170, 55], 0.16, 0.2)],
  snare: [hiss(band(0.7, 2400), 0.13, 0.16), tone([230, 170], 0.07, 0.07)],
  shaker: [hiss(above(6500), 0.06, 0.035, { attack: 0.012 })],
  block: [tone([1250], 0.05, 0.06)],
} as const satisfies Record<string, readonly Note[]>;

const SEMITONES_ABOVE_C = 'C.D.EF.G.A.B';

/** The pitch of a name such as `A4` or `F#3`, moved up by some semitones. */
export function pitchOf(name: string, semitones = 0): number {
  const [, letter, sharp, octave] = /^([A-G])(#?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not the name of a note`);
  const aboveC4 = SEMITONES_ABOVE_C.indexOf(letter) + (sharp ? 1 : 0) + (Number(octave) - 4) * 12;
  return 440 * 2 ** ((aboveC4 - 9 + semitones) / 12);
}
