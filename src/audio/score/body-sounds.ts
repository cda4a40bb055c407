/** The noises of what a figure does alone. */
import { upTo } from '../../maths/scatter.ts';
import type { BodyCue, VoiceCue } from '../../sim/events.ts';
import { band, below, hiss, tone, vary, type Note } from '../synth/sound.ts';
import { sung } from './named-sounds.ts';

const [AH, OO, UH] = [
  [800, 1300],
  [420, 850],
  [600, 1150],
];

const softly = (notes: readonly Note[], gain: number) => vary(notes, { gain });

export const BODY_SOUNDS: Readonly<Record<BodyCue | VoiceCue, readonly Note[]>> = {
  flip: [
    hiss(band(2.5, 500, 1900, 700, 2200, 600), 0.7, 0.45, { at: 0.1, attack: 0.15, hold: 0.5 }),
  ],
  tiptoe: [tone([880, 840], 0.11, 0.13, { wave: 'triangle', attack: 0.003 })],
  heave: [tone([200, 130], 0.07, 0.15), ...softly([sung([240, 270, 330], 0.35, 0.4, UH)], 0.6)],
  laugh: upTo(5).flatMap((ha) => {
    const [hz, at] = [430 - 26 * ha, 0.18 * ha];
    return [
      hiss(band(1.5, 1400), 0.05, 0.08, { at }),
      ...softly([sung([hz, hz * 0.9], at + 0.03, 0.12, AH)], 0.85 - 0.07 * ha),
    ];
  }),
  sob: softly(
    [
      { ...sung([400, 470, 440, 350], 0, 0.62, AH), wobble: { hz: 8, cents: 70 } },
      sung([390, 330], 0.7, 0.14, OO),
      sung([360, 290], 0.92, 0.18, OO),
    ],
    0.7,
  ),
  yawn: softly([{ ...sung([260, 380, 330, 190], 0, 0.8, UH), attack: 0.15 }], 0.55),
  snore: [
    tone([62, 78], 0.85, 0.3, {
      wave: 'sawtooth',
      attack: 0.3,
      hold: 0.6,
      filters: [below(500, 900)],
    }),
    tone([1500, 1400, 800], 0.7, 0.05, { at: 1.15, attack: 0.1, hold: 0.5 }),
  ],
};
