/** The pieces of puffs, sparkles, confetti and bangs, and tears. */
import { PAINTS } from '../theme/tokens.ts';
import { blend, darker, sheer, WHITE } from './colour.ts';
import { square, type Drawing } from './drawing.ts';
import { clump, disc, discs, fill, line, moved, slab, solid, star, within } from './shapes.ts';

export const cloud = (colour: string): Drawing => ({
  key: `cloud ${colour}`,
  box: square(64),
  paint(pen) {
    const shape = discs([
      [0, 0, 34],
      [-34, 4, 23],
      [-16, -25, 27],
      [18, -27, 21],
      [34, 0, 24],
      [15, 27, 24],
      [-17, 29, 19],
    ]);
    clump(pen, shape, darker(colour, 0.1));
    within(pen, shape, () => moved(pen, -4, -8, 0.96, () => fill(pen, shape, colour)));
  },
});

export const twinkle = (colour: string): Drawing => ({
  key: `twinkle ${colour}`,
  box: square(30),
  paint(pen) {
    solid(pen, star(0, 0, 25, 4, 0.36), colour);
    fill(pen, disc(0, 0, 4.5), WHITE);
  },
});

export const paper = (colour: string, curly: boolean): Drawing => ({
  key: `paper ${colour} ${curly}`,
  box: square(22),
  paint(pen) {
    if (curly) line(pen, 'M-16 0q5.5-13 11 0t11 0t10 0', colour, 5.5);
    else fill(pen, slab(-10, -7, 20, 14, 2), colour);
  },
});

/** Orange and not white, and it grows and shrinks away: a bang must not flash. */
export const BURST: Drawing = {
  key: 'burst',
  box: square(160),
  paint(pen) {
    solid(pen, star(0, 0, 150, 11, 0.62), PAINTS.orange);
    fill(pen, star(0, 0, 96, 9, 0.6), blend(PAINTS.orange, PAINTS.yellow, 0.75));
  },
};

export const TEAR: Drawing = {
  key: 'tear',
  box: square(16),
  paint(pen) {
    solid(pen, 'M0-13C13 2 8 11 0 11S-13 2 0-13Z', '#5cc4ff');
    line(pen, 'M-3 1q-1 3 1 5', sheer(WHITE, 0.8), 2.2);
  },
};
