/** The small signs of a game: hearts, stars and warnings. */
import { PAINTS } from '../../theme/tokens.ts';
import { INK, lighter, sheer, WHITE } from '../colour.ts';
import { bounds, square, type Drawing, type Pen } from '../drawing.ts';
import { disc, fill, gleam, line, oval, slab, solid, star, within } from '../shapes.ts';
import { fontAt } from '../font.ts';
import { fitText } from '../text.ts';

const HEART = 'M0 16C-30-4-12-25 0-10C12-25 30-4 0 16Z';
const EMPTY = '#e4ddcf';

/** `full` is 0, 0.5 or 1. */
export function paintHeart(pen: Pen, full: number, colour: string = PAINTS.red): void {
  solid(pen, HEART, EMPTY);
  within(pen, slab(-20, -20, 40 * full, 40), () =>
    solid(pen, HEART, colour, () => gleam(pen, 'M-11-5q0-5 4-5', 3)),
  );
}

export const heart = (full: number, colour?: string): Drawing => ({
  key: `heart ${full} ${colour}`,
  box: square(20),
  paint: (pen) => paintHeart(pen, full, colour),
});

export const WARNING: Drawing = {
  key: 'warning',
  box: square(44),
  paint(pen) {
    solid(pen, star(0, 0, 41, 10, 0.74), PAINTS.yellow);
    line(pen, 'M0-18V4', PAINTS.red, 11);
    fill(pen, disc(0, 19, 6), PAINTS.red);
  },
};

export const DANGER_WIDTH = 200;

/** On the ground, where a bat is about to come down. */
export const DANGER: Drawing = {
  key: 'danger',
  box: bounds(-104, -20, 104, 20),
  paint(pen) {
    fill(pen, oval(0, 0, DANGER_WIDTH / 2, 15), sheer(PAINTS.red, 0.55));
    line(pen, oval(0, 0, DANGER_WIDTH / 2, 15), WHITE, 4);
  },
};

export const BANG: Drawing = {
  key: 'bang',
  box: square(70),
  paint(pen) {
    solid(pen, star(0, 0, 66, 9, 0.58), PAINTS.orange);
    fill(pen, star(0, 0, 46, 9, 0.58), lighter(PAINTS.yellow, 0.4));
  },
};

export const BUBBLE: Drawing = {
  key: 'shield',
  box: bounds(-116, -190, 116, 190),
  paint(pen) {
    fill(pen, oval(0, 0, 110, 184), sheer(PAINTS.blue, 0.14));
    line(pen, oval(0, 0, 110, 184), sheer(lighter(PAINTS.blue, 0.4), 0.85), 6);
    gleam(pen, 'M-78-70Q-64-136-24-156', 9);
  },
};

/** A few big letters with a rim, which can be read over any scenery. */
export function shout(text: string, colour: string, size: number): Drawing {
  const room = { width: 4000, height: 2 * size };
  const half = Math.ceil(fitText(text, [size], room).width / 2 + size / 3);
  return {
    key: `shout ${colour} ${size} ${text}`,
    box: bounds(-half, -size, half, size),
    paint(pen) {
      pen.font = fontAt(size);
      pen.textAlign = 'center';
      pen.direction = 'ltr';
      pen.lineJoin = 'round';
      pen.lineWidth = size / 4;
      pen.strokeStyle = colour === INK ? WHITE : INK;
      pen.fillStyle = colour;
      pen.strokeText(text, 0, size * 0.35);
      pen.fillText(text, 0, size * 0.35);
    },
  };
}
