/** How wood, stone, rubber and ice sound when they hit something. */
import { mix } from '../../maths/number.ts';
import type { Substance } from '../../scene/made-of.ts';
import { above, band, below, hiss, tone, type Note } from '../synth/sound.ts';

/** `force` runs from 0 to 1. */
export const KNOCKS: Readonly<Record<Substance, (force: number) => Note[]>> = {
  wood: (force) => [
    tone([560, 470], mix(0.06, 0.11, force), mix(0.08, 0.4, force), { wave: 'triangle' }),
    hiss(band(4, 1100), 0.05, mix(0.1, 0.5, force)),
  ],
  stone: (force) => [
    tone([190, 70], mix(0.08, 0.22, force), mix(0.1, 0.45, force), { wave: 'triangle' }),
    hiss(below(2600, 500), mix(0.06, 0.2, force), mix(0.1, 0.45, force)),
  ],
  rubber: (force) => [tone([150, 330, 260], mix(0.09, 0.2, force), mix(0.1, 0.4, force))],
  ice: (force) => [
    tone([2300, 2250], mix(0.08, 0.22, force), mix(0.04, 0.16, force)),
    tone([3400, 3350], mix(0.05, 0.14, force), mix(0.02, 0.1, force)),
    hiss(above(4000), 0.04, mix(0.05, 0.25, force)),
  ],
};
