import { tone, type Note } from '../synth/sound.ts';

/** The pip for a number of the count, and a higher one for 0. It is held, so that its echo can be measured. */
export const countIn = (number: number): Note[] => [
  tone([number > 0 ? 587 : 880], 0.26, 0.3, { wave: 'triangle', attack: 0.01, hold: 0.7 }),
];
