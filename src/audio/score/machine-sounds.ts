import type { MachineCue } from '../../sim/events.ts';
import { band, below, hiss, tone, type Note } from '../synth/sound.ts';

export const MACHINE_SOUNDS: Readonly<Record<MachineCue, readonly Note[]>> = {
  click: [hiss(band(2, 2600), 0.03, 0.45), tone([660, 990], 0.09, 0.18, { wave: 'triangle' })],
  clack: [hiss(band(2, 1700), 0.03, 0.35), tone([620, 400], 0.09, 0.14, { wave: 'triangle' })],
  whirr: [
    tone([150, 260, 240], 0.7, 0.16, {
      wave: 'triangle',
      attack: 0.08,
      hold: 0.6,
      wobble: { hz: 28, cents: 140 },
    }),
    hiss(band(1.5, 500, 900), 0.7, 0.12, { attack: 0.1 }),
  ],
  clunk: [tone([260, 120], 0.14, 0.3, { wave: 'triangle' }), hiss(below(1500, 400), 0.08, 0.25)],
  snip: [hiss(band(3, 3000, 5200), 0.09, 0.6), tone([1900, 1200], 0.05, 0.12)],
  gulp: [tone([520, 190, 330], 0.2, 0.25)],
  boom: [tone([240, 60], 0.4, 0.4, { wave: 'triangle' }), hiss(below(2400, 200), 0.45, 0.4)],
};
