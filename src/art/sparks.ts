/** The small things that fly about when something happens. */
import { MESSAGES, type MessageColour } from '../scene/choices.ts';
import { PAINTS } from '../theme/tokens.ts';
import { INK, sheer, WHITE } from './colour.ts';
import { square, type Drawing } from './drawing.ts';
import { disc, discs, fill, line, moved, solid, star, within, type Shape } from './shapes.ts';

export const PUFF: Drawing = {
  key: 'puff',
  box: square(24),
  paint(pen) {
    const shape = discs([
      [-9, 4, 12],
      [1, -6, 14],
      [10, 5, 11],
    ]);
    fill(pen, shape, '#eadfce');
    within(pen, shape, () => moved(pen, -2, -4, 1, () => fill(pen, shape, '#fffaf0')));
  },
};

export const STAR: Drawing = {
  key: 'star',
  box: square(18),
  paint: (pen) => solid(pen, star(0, 0, 15), PAINTS.yellow),
};

export const SNORE: Drawing = {
  key: 'snore',
  box: square(15),
  paint(pen) {
    line(pen, 'M-8-9H8L-8 9H8', sheer(INK, 0.75), 9);
    line(pen, 'M-8-9H8L-8 9H8', WHITE, 4.5);
  },
};

const RIPPLE_RADIUS = 60;

export const ripple = (colour: string): Drawing => ({
  key: `ripple ${colour}`,
  box: square(RIPPLE_RADIUS + 6),
  paint: (pen) => line(pen, disc(0, 0, RIPPLE_RADIUS), colour, 8),
});

const EMBLEMS: Readonly<Record<MessageColour, () => Shape>> = {
  red: () => 'M0 15C-28-4-10-22 0-8C10-22 28-4 0 15Z',
  orange: () => 'M0-16 15 11H-15Z',
  yellow: () => star(0, 0, 17),
  green: () =>
    discs([
      [-7, -7, 8],
      [7, -7, 8],
      [-7, 7, 8],
      [7, 7, 8],
      [0, 0, 6],
    ]),
  blue: () => 'M0-17C22 8 8 16 0 16S-22 8 0-17Z',
  purple: () => 'M0-17 15 0 0 17-15 0Z',
};

export const messageBadge = (message: MessageColour): Drawing => ({
  key: `message ${message}`,
  box: square(30),
  paint(pen) {
    solid(pen, disc(0, 0, 27), MESSAGES[message].colour);
    fill(pen, EMBLEMS[message](), WHITE);
  },
});
