/** The noises of effects, and of changing size. */
import { scatter, upTo } from '../../maths/scatter.ts';
import type { MagicCue } from '../../sim/events.ts';
import { above, band, below, hiss, tone, vary, type Note } from '../synth/sound.ts';
import { NAMED_SOUNDS } from './named-sounds.ts';

const CHIMES = [1047, 1319, 1568, 2093, 1760, 2349, 2637, 3136];
const STRETCHY = { wave: 'triangle', attack: 0.03, hold: 0.75 } as const;

export const MAGIC_SOUNDS: Readonly<Record<MagicCue, readonly Note[]>> = {
  puff: [
    hiss(band(0.7, 2200, 500, 250), 0.55, 0.5, { attack: 0.025 }),
    tone([260, 620], 0.12, 0.16),
  ],
  sparkle: CHIMES.map((hz, step) => tone([hz], 0.45, 0.11 - step * 0.006, { at: step * 0.085 })),
  confetti: [
    ...vary(NAMED_SOUNDS.pop, { gain: 0.8 }),
    tone([440, 590, 600], 0.5, 0.09, { at: 0.06, wave: 'sawtooth', hold: 0.7 }),
    ...upTo(8).map((flake) =>
      hiss(above(5000), 0.07, 0.06, { at: 0.15 + flake * 0.12 + 0.06 * scatter(flake) }),
    ),
  ],
  grow: [tone([620, 300, 420, 190, 260, 110], 0.8, 0.26, STRETCHY)],
  shrink: [tone([260, 620, 480, 1100, 900, 1900], 0.75, 0.17, STRETCHY)],
  // A soft thump with a wobble in it, more drum than gun.
  bang: [
    tone([230, 90, 50], 0.5, 0.5, { wave: 'triangle' }),
    hiss(below(2400, 500, 150), 0.7, 0.45, { attack: 0.008 }),
    ...vary(NAMED_SOUNDS.boing, { gain: 0.3, delay: 0.08 }),
  ],
};
