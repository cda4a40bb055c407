/** Each cry is a buzz whose pitch glides, heard through a mouth that opens and closes. */
import { upTo } from '../../maths/scatter.ts';
import type { CryName } from '../../scene/sounds.ts';
import { band, below, hiss, tone, vary, type Note } from '../synth/sound.ts';

/** Each of `formants` is the glide of one resonance of the mouth. */
const call = (
  hz: readonly number[],
  length: number,
  gain: number,
  formants: readonly (readonly number[])[],
  more?: Partial<Note>,
): Note =>
  tone(hz, length, gain, {
    wave: 'sawtooth',
    attack: 0.03,
    hold: 0.7,
    filters: formants.map((glide) => band(3, ...glide)),
    ...more,
  });

const twice = (notes: readonly Note[], delay: number, pitch: number) => [
  ...notes,
  ...vary(notes, { delay, pitch }),
];

// prettier-ignore
const WOOF = [
  call([260, 470, 400, 230], 0.2, 0.75, [[420, 850, 700, 400], [900, 1500, 1200, 800]], { attack: 0.012, hold: 0.5, wobble: { hz: 55, cents: 120 } }),
  hiss(band(1.2, 800, 1500, 600), 0.17, 0.5, { attack: 0.012, hold: 0.3 }),
];

// prettier-ignore
const OINK = [
  call([105, 200, 170, 130], 0.22, 0.8, [[450, 750, 500, 380], [900, 1500, 2200, 2300]], { attack: 0.015, wobble: { hz: 42, cents: 320 } }),
  hiss(band(3, 700, 1700), 0.1, 0.35, { attack: 0.01 }),
];

/** A bleat trembles in loudness as well as in pitch, so it is a row of beats. */
// prettier-ignore
const BLEAT = upTo(8).map((beat) => {
  const hz = 345 - beat * 6;
  const open = beat === 0 ? [300, 780] : [800];
  return call([hz * 0.94, hz * 1.04, hz * 0.96], 0.13, 0.62 - beat * 0.03, [open, [1750], [2700]], { at: beat * 0.095, attack: 0.02, hold: 0.5 });
});

// prettier-ignore
export const ANIMAL_CRIES: Readonly<Record<CryName, readonly Note[]>> = {
  bark: twice(WOOF, 0.28, 0.94),
  miaow: [
    call([500, 740, 780, 720, 600, 470], 0.8, 0.5, [[380, 650, 1150, 1100, 750, 480], [2700, 2400, 1900, 1500, 1100, 900]], { attack: 0.08, hold: 0.8, wobble: { hz: 7, cents: 18 } }),
  ],
  bleat: BLEAT,
  howl: [
    call([290, 500, 560, 570, 560, 530, 470, 360], 1.8, 0.42, [[700, 560, 560, 420], [1150, 900, 800]], { attack: 0.15, hold: 0.8, wobble: { hz: 5, cents: 20 } }),
  ],
  oink: twice(OINK, 0.3, 1.08),
  neigh: [
    call([650, 1150, 1080, 950, 780, 600, 440], 0.95, 0.42, [[1100, 1300, 1000, 700], [2500, 2300, 1600]], { hold: 0.85, wobble: { hz: 12, cents: 230 } }),
    ...upTo(3).map((huff) => call([300 - huff * 45, 220 - huff * 35], 0.11, 0.45, [[650], [1300]], { at: 0.92 + huff * 0.13, hold: 0.4 })),
  ],
  moo: [
    call([118, 150, 164, 162, 150, 112], 1.35, 0.72, [[250, 290, 520, 540, 460, 340], [600, 700, 950, 950, 820, 700]], { attack: 0.14, hold: 0.8, wobble: { hz: 5, cents: 14 } }),
  ],
  roar: [
    call([85, 150, 140, 115, 72], 1.3, 0.66, [[350, 760, 720, 560, 330], [850, 1300, 1200, 950, 750]], { attack: 0.12, hold: 0.65, wobble: { hz: 31, cents: 380 } }),
    hiss(below(500, 1900, 1500, 900, 350), 1.3, 0.34, { attack: 0.16, hold: 0.55 }),
  ],
};
