/** The noises of a game: all foam and bells. */
import type { SimEvent } from '../../sim/events.ts';
import { band, hiss, tone, vary, type Note } from '../synth/sound.ts';
import { INSTRUMENTS, pitchOf } from './instruments.ts';
import { NAMED_SOUNDS } from './named-sounds.ts';

const chimes = (names: readonly string[], apart: number): Note[] =>
  names.flatMap((name, at) =>
    vary(INSTRUMENTS.bell(pitchOf(name), 0.2), { delay: at * apart, gain: 1.5 }),
  );

export const GAME_MOVES = {
  bonk: [
    tone([520, 170], 0.14, 0.42, { wave: 'triangle' }),
    tone([900, 1500, 1100], 0.13, 0.12, { at: 0.03, hold: 0.5 }),
    hiss(band(1, 900), 0.05, 0.3),
  ],
  swish: [hiss(band(2, 700, 2600, 1400), 0.18, 0.4, { attack: 0.06 })],
  wind_up: [
    tone([260, 620], 0.38, 0.14, { wave: 'triangle', hold: 0.8, wobble: { hz: 22, cents: 120 } }),
  ],
  collect: chimes(['B5', 'E6'], 0.07),
} as const;

/** A trombone that has lost heart. */
const LOST = ['G3', 'F#3', 'F3', 'E3'].flatMap((name, at) =>
  vary(INSTRUMENTS.brass(pitchOf(name), at < 3 ? 0.28 : 0.9), {
    delay: 0.45 + at * 0.32,
    gain: 1.8,
  }),
);

export const GAME_NEWS: Partial<Record<SimEvent['type'], readonly Note[]>> = {
  won: NAMED_SOUNDS.fanfare,
  lost: LOST,
  healed: chimes(['C5', 'G5', 'C6'], 0.08),
  trade_offered: chimes(['C5', 'E5', 'G5', 'B5', 'D6'], 0.07),
  trade_answered: NAMED_SOUNDS.pop,
};
