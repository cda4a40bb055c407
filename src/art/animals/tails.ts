/** Tails, each about its root on an animal that faces right. */
import { darker } from '../colour.ts';
import { fill, line, rod, solid } from '../shapes.ts';
import type { Coat, Tail } from './breed.ts';

const tipped = (wag: number, shape: string, tip: string): Tail => ({
  wag,
  paint: (pen, { fur, pale }, bend) =>
    solid(pen, bend(shape), fur, () => fill(pen, bend(tip), pale)),
});

const tufted = (cord: string, tuft: string): Tail => ({
  wag: 0.4,
  paint(pen, { fur, accent }, bend) {
    rod(pen, bend(cord), fur, 7);
    solid(pen, bend(tuft), accent);
  },
});

const stub = (shape: string, colour: keyof Coat = 'fur'): Tail => ({
  wag: 0.6,
  paint: (pen, coat, bend) => solid(pen, bend(shape), coat[colour]),
});

export const TAILS = {
  dog: tipped(
    1,
    'M6 10C-26 8 -42 -20 -33 -50C-30 -55 -25 -53 -24 -48C-21 -26 -12 -12 8 -10Z',
    'M-50 -28L-14 -38L-20 -62L-46 -62Z',
  ),
  cat: {
    wag: 0.45,
    paint(pen, { fur, accent }, bend) {
      rod(pen, bend('M2 2C-34 0 -34 -28 -26 -46C-20 -62 -24 -76 -38 -76'), fur, 13);
      line(pen, bend('M-28 -12L-22 -9M-33 -30L-26 -29M-27 -51L-21 -48M-29 -68L-24 -72'), accent, 5);
    },
  },
  wolf: tipped(
    0.35,
    'M6 -10C-30 -22 -66 -4 -74 26L-78 22L-84 56C-66 58 -52 54 -42 46L-42 54C-22 42 -20 20 6 12Z',
    'M-90 14L-66 26L-64 36L-54 36L-48 62L-92 66Z',
  ),
  fox: tipped(
    0.45,
    'M6 -6C-10 -8 -16 -36 -46 -42C-62 -45 -76 -44 -92 -54C-92 -10 -66 16 -34 14C-20 13 -8 9 6 8Z',
    'M-60 -56L-56 -34L-66 -32L-62 -20L-74 -20L-74 6L-104 -10L-100 -64Z',
  ),
  pig: {
    wag: 0.5,
    paint: (pen, { fur }, bend) =>
      rod(
        pen,
        bend('M2 2C-14 4 -28 -4 -25 -16C-22 -26 -9 -22 -13 -12C-16 -4 -28 -4 -35 -12'),
        fur,
        5,
      ),
  },
  horse: {
    wag: 0.35,
    paint: (pen, { accent }, bend) =>
      solid(
        pen,
        bend(
          'M6 -6C-20 -26 -54 -8 -54 34C-54 60 -54 76 -66 92C-54 94 -46 90 -41 85L-42 102C-12 88 -14 56 -15 36C-15 20 -10 12 6 12Z',
        ),
        accent,
        () =>
          line(
            pen,
            bend('M-22 -2C-44 14 -34 50 -42 72M-22 24Q-26 44 -25 62'),
            darker(accent, 0.25),
            2.5,
          ),
      ),
  },
  dragon: {
    wag: 0.3,
    paint(pen, { fur, pale, accent }, bend) {
      solid(pen, bend('M-14 -8L-32 -20L-38 4L-58 -6L-62 14L-82 0L-84 20Z'), accent);
      solid(pen, bend('M-112 -6C-134 0 -144 -20 -138 -48C-112 -42 -98 -26 -112 -6Z'), accent);
      solid(
        pen,
        bend(
          'M16 -16C-30 -16 -50 20 -84 12C-100 8 -110 -4 -118 -20C-120 16 -102 44 -68 50C-40 55 -14 52 22 52Z',
        ),
        fur,
        () => line(pen, bend('M-120 -8C-116 26 -98 46 -68 52C-40 57 -14 54 22 54'), pale, 20),
      );
    },
  },
  lion: tufted(
    'M2 2C-30 14 -52 4 -56 -28',
    'M-55 -20C-76 -26 -70 -48 -56 -60C-54 -48 -36 -30 -55 -20Z',
  ),
  cow: tufted('M4 0C-22 0 -24 24 -24 56', 'M-24 48C-42 58 -36 78 -28 88C-22 78 -6 62 -24 48Z'),
  goat: stub('M6 10C-14 10 -26 -6 -24 -28C-16 -20 -14 -22 -11 -24C-8 -14 0 -12 10 -8Z'),
  sheep: stub('M4 -8C-8 -20 -22 -12 -21 -2C-34 4 -28 24 -14 21C-6 28 8 18 4 6Z'),
  bear: stub('M4 -8C-10 -18 -24 -6 -19 6C-15 15 -2 15 6 10Z'),
} as const satisfies Record<string, Tail>;
