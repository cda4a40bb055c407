/** How each sort of joint looks. */
import { upTo } from '../../maths/scatter.ts';
import { COLOURS, PAINTS } from '../../theme/tokens.ts';
import { darker, lighter, WHITE } from '../colour.ts';
import { bounds, square, type Drawing } from '../drawing.ts';
import { STEEL } from '../props/art.ts';
import { around, clump, disc, discs, fill, gleam, line, polygon, slab, solid } from '../shapes.ts';

export const BRIGHT_STEEL = lighter(STEEL, 0.55);
const GLUE_COLOUR = '#a6e85a';
const TEETH = 8;

export const GLUE: Drawing = {
  key: 'glue',
  box: square(22),
  paint: (pen) =>
    clump(
      pen,
      discs([
        [0, 0, 12],
        [-11, -5, 6],
        [10, -7, 6.5],
        [11, 7, 5],
        [-4, 12, 6],
      ]),
      GLUE_COLOUR,
      () => gleam(pen, 'M-6-2q1-4 6-5', 3.5),
    ),
};

export const HINGE: Drawing = {
  key: 'hinge',
  box: square(17),
  paint(pen) {
    solid(pen, disc(0, 0, 14), BRIGHT_STEEL);
    solid(pen, disc(0, 0, 8), PAINTS.blue, () => line(pen, 'M-4 0h8M0-4v8', WHITE, 2.5));
  },
};

export const MOTOR: Drawing = {
  key: 'motor',
  box: square(24),
  paint(pen) {
    const tooth = [
      [15, -0.3],
      [21, -0.17],
      [21, 0.17],
      [15, 0.3],
    ] as const;
    const rim = upTo(TEETH).flatMap((at) =>
      tooth.map(([radius, share]) => around(0, 0, radius, (at + share) / TEETH)),
    );
    solid(pen, polygon(rim), PAINTS.red);
    fill(pen, 'M3-11-7 2h6l-2 9L7-2H1Z', WHITE);
  },
};

export const EYE: Drawing = {
  key: 'spring eye',
  box: square(12),
  paint(pen) {
    solid(pen, disc(0, 0, 9), PAINTS.teal);
    fill(pen, disc(0, 0, 3), WHITE);
  },
};

/** Screwed to the background. It is wider than a plank is thick, so it shows behind one. */
export const WALL_PLATE: Drawing = {
  key: 'wall plate',
  box: square(33),
  paint(pen) {
    solid(pen, slab(-30, -30, 60, 60, 12), STEEL);
    for (const x of [-20, 20])
      for (const y of [-20, 20]) fill(pen, disc(x, y, 3.5), darker(STEEL, 0.5));
  },
};

/** The same, in front of a thing that would hide the plate. */
export const WALL_WASHER: Drawing = {
  key: 'wall washer',
  box: square(23),
  paint: (pen) => solid(pen, slab(-20, -20, 40, 40, 9), STEEL),
};

/** Clear of a wheel's tyre. */
const ARROW_RADIUS = 62;

/** Clockwise over the top of a motor, with a head for each step of speed. */
export const spinArrow = (heads: number): Drawing => ({
  key: `spin ${heads}`,
  box: bounds(-56, -80, 64, -16),
  paint(pen) {
    const shaft = new Path2D();
    shaft.arc(0, 0, ARROW_RADIUS, -2.4, -0.77);
    for (const [colour, width] of [
      [WHITE, 12],
      [PAINTS.red, 6],
    ] as const) {
      line(pen, shaft, colour, width);
      for (const head of upTo(heads)) {
        pen.save();
        pen.rotate(0.8 - 0.28 * head);
        line(pen, `M-11 ${-ARROW_RADIUS - 11}l11 11-11 11`, colour, width);
        pen.restore();
      }
    }
  },
});

export const TROUBLE: Drawing = {
  key: 'joint trouble',
  box: square(24),
  paint(pen) {
    fill(pen, disc(0, 0, 23), WHITE);
    fill(pen, disc(0, 0, 19), COLOURS.danger);
    line(pen, 'M0-10V1M0 10v.1', WHITE, 6);
  },
};
