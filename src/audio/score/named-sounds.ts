import { scatter, upTo } from '../../maths/scatter.ts';
import type { SoundName } from '../../scene/sounds.ts';
import { above, band, below, hiss, tone, vary, type Note } from '../synth/sound.ts';
import { ANIMAL_CRIES } from './animal-cries.ts';
import { DRUMS, INSTRUMENTS, pitchOf } from './instruments.ts';

const cymbal = (at: number) => hiss(above(4200, 6000), 1.1, 0.22, { at });

const horns = (names: readonly string[], delay: number, seconds: number) =>
  names.flatMap((name) => vary(INSTRUMENTS.brass(pitchOf(name), seconds), { delay, gain: 1.1 }));

export const sung = (hz: readonly number[], at: number, length: number, vowel: readonly number[]) =>
  tone(hz, length, 0.55, {
    at,
    wave: 'sawtooth',
    attack: 0.025,
    hold: 0.65,
    filters: vowel.map((formant) => band(4, formant)),
    wobble: { hz: 6, cents: 25 },
  });

/** The sounds that a child can choose for Play a sound. */
export const NAMED_SOUNDS: Readonly<Record<SoundName, readonly Note[]>> = {
  ...ANIMAL_CRIES,
  boing: [
    tone([140, 330, 390, 420, 440], 0.7, 0.45, {
      wave: 'triangle',
      hold: 0.2,
      wobble: { hz: 17, cents: 260 },
    }),
  ],
  pop: [tone([380, 1500], 0.09, 0.55, { hold: 0.2 }), hiss(band(1, 2200), 0.03, 0.4)],
  crash: [
    hiss(below(7000, 900), 0.9, 0.45),
    tone([190, 50], 0.35, 0.35),
    ...upTo(7).map((piece) =>
      tone([700 + 2300 * scatter(piece, 1)], 0.2, 0.12 - piece * 0.012, {
        at: 0.04 + piece * 0.075 + 0.04 * scatter(piece, 2),
        wave: 'triangle',
      }),
    ),
  ],
  ding: vary(INSTRUMENTS.bell(pitchOf('E6'), 0.3), { gain: 2.4 }),
  whistle: [
    tone([1100, 2100], 0.2, 0.22, { attack: 0.03, hold: 0.7 }),
    tone([1000, 2200, 1700, 900], 0.55, 0.22, { at: 0.27, attack: 0.03, hold: 0.75 }),
  ],
  drum: [
    ...upTo(24).flatMap((tap) => vary(DRUMS.snare, { delay: tap * 0.045, gain: 0.7 + tap * 0.06 })),
    ...vary(DRUMS.kick, { delay: 1.12, gain: 2 }),
    cymbal(1.12),
  ],
  fanfare: [...horns(['G4', 'B4', 'D5'], 0, 0.16), ...horns(['C4', 'G4', 'C5', 'E5'], 0.2, 1.1)],
  clap: upTo(36).map((clap) =>
    hiss(band(1.6, 900 + 1500 * scatter(clap, 3)), 0.09, 1.1 - clap * 0.022, {
      at: clap * 0.04 + 0.035 * scatter(clap, 4),
      attack: 0.001,
    }),
  ),
  uh_oh: [sung([370, 392], 0, 0.18, [720, 1250]), sung([311, 294, 262], 0.27, 0.5, [540, 900])],
};
