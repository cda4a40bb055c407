/** Hair about the centre of the head. `slide` is how far the face has moved to the right. */
import { upTo } from '../../maths/scatter.ts';
import type { Look } from '../../scene/look.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { lighter } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import { around, clump, disc, discs, line, oval, solid, type Circle } from '../shapes.ts';
import type { Give } from './trailing.ts';

type Layer = (pen: Pen, colour: string, slide: number) => void;

/** Hair that swings. */
export interface Lock extends Give {
  readonly paint: Layer;
}

export interface Hair {
  /** Behind the body. */
  readonly behind?: readonly Lock[];
  /** On top of the head, where a hat would flatten it. */
  readonly crown?: Lock;
  readonly fringe?: Layer;
}

const shine = (pen: Pen, colour: string) =>
  line(pen, 'M-22-25q6-7 15-8', lighter(colour, 0.3), 3.5);

const sweptFringe: Layer = (pen, colour, slide) => {
  const shape = `M-35 8C-44-22-24-41 0-41S42-24 36-2Q${30 + slide / 3}-10 ${17 + slide}-22
    Q${slide - 2}-10 ${slide * 1.2 - 27}-12Q${slide * 1.2 - 28}-2 ${slide - 32} 5Z`;
  solid(pen, shape, colour, () => shine(pen, colour));
};

const partedFringe: Layer = (pen, colour, slide) => {
  const shape = `M-36 10C-44-22-24-40 0-40S44-22 36 6Q${33 + slide / 4}-8 ${25 + slide / 1.5}-12Q${8 + slide}-14 ${slide}-25
    Q${slide - 8}-14 ${slide - 25}-11Q${slide - 31}-2-36 10Z`;
  solid(pen, shape, colour, () => shine(pen, colour));
};

const curls = (count: number, radius: number, size: number, spread: number, x = 0): Circle[] =>
  upTo(count).map((index) => {
    const at = around(x, -4, radius, (index / (count - 1) - 0.5) * spread);
    return [at.x, at.y, size];
  });

const bunch = (side: number): Lock => ({
  root: { x: side * 22, y: -8 },
  sway: -0.4,
  flap: side * -0.5,
  paint(pen, colour, slide) {
    const x = side * 44 - slide * (side > 0 ? 0.6 : 0.1);
    const puff = upTo(7).map((index): Circle => {
      const at = around(x, -24, 9, index / 7);
      return [at.x, at.y, 9.5];
    });
    clump(pen, discs(puff), colour);
    solid(pen, oval(x - side * 10, -18, 5, 10, side * -0.5), PAINTS.pink);
  },
});

export const HAIR_STYLES: Readonly<Record<Look['hair'], Hair>> = {
  none: {},
  tuft: {
    crown: {
      root: { x: 2, y: -32 },
      sway: -0.7,
      rise: 0.3,
      paint: (pen, colour, slide) =>
        solid(
          pen,
          `M${slide / 2 - 13}-29q-8-7-9-15q8 0 13 5q-2-9 2-16q8 5 10 15q6-7 15-7q0 11-7 18q-12 14-24 0Z`,
          colour,
        ),
    },
  },
  short: { fringe: sweptFringe },
  curly: {
    behind: [
      {
        root: { x: 0, y: 30 },
        sway: -0.14,
        rise: 0.12,
        paint: (pen, colour, slide) => clump(pen, discs(curls(9, 33, 14, 0.6, -slide / 3)), colour),
      },
    ],
    fringe: (pen, colour, slide) =>
      clump(pen, discs(curls(6, 29, 11, 0.33, slide / 6)), colour, () => {
        line(pen, 'M-18-29q3-5 8-3M2-35q5-2 8 2', lighter(colour, 0.25), 2.5);
      }),
  },
  long: {
    behind: [
      {
        root: { x: 0, y: -8 },
        sway: 0.6,
        spread: 0.28,
        rise: -0.2,
        paint: (pen, colour, slide) =>
          solid(
            pen,
            `M-37-10Q0-60 37-10Q${44 - slide} 24 ${44 - slide * 1.6} 52q-10 12-22 5H${-22 - slide / 2}q-14 8-24-5Q-44 20-37-10Z`,
            colour,
          ),
      },
    ],
    fringe: partedFringe,
  },
  bunches: { behind: [bunch(-1), bunch(1)], fringe: partedFringe },
  spiky: {
    crown: {
      root: { x: 0, y: -4 },
      sway: -0.28,
      rise: 0.16,
      paint: (pen, colour) =>
        solid(pen, 'M-33-8-47-26-31-28-35-48-17-40-10-60 2-43 17-57 20-37 39-41 32-14Z', colour),
    },
    fringe: (pen, colour, slide) =>
      solid(
        pen,
        `M-35 4C-42-22-22-39 0-39S40-24 35-6L${21 + slide}-20l-7 6-8-9-9 8-8-8-9 9-6-3Z`,
        colour,
      ),
  },
  bun: {
    crown: {
      root: { x: 0, y: -16 },
      sway: -0.36,
      rise: 0.14,
      paint(pen, colour, slide) {
        solid(pen, disc(-slide, -48, 15), colour);
        line(pen, `M${-slide - 7}-52q4-6 10-4`, lighter(colour, 0.3), 3);
        solid(pen, oval(-slide * 0.8, -39, 13, 5, -slide / 50), PAINTS.yellow);
      },
    },
    fringe: partedFringe,
  },
};
