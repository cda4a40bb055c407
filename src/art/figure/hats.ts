/** Hats about the centre of the head. `slide` is how far the face has moved to the right. */
import type { Look } from '../../scene/look.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { darker, edgeOf, lighter, WHITE } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import { disc, fill, gleam, line, moved, oval, slab, solid, star } from '../shapes.ts';

export interface Hat {
  readonly hides?: 'crown' | 'hair';
  /** Above the centre of the head, for a tall one. */
  readonly height?: number;
  readonly paint?: (pen: Pen, look: Look, slide: number) => void;
}

export const HAT_STYLES: Readonly<Record<Look['hat'], Hat>> = {
  none: {},
  cap: {
    hides: 'crown',
    paint(pen, { clothes_colour: cloth }, slide) {
      solid(pen, disc(-slide / 4, -45, 4), lighter(cloth, 0.5));
      solid(pen, 'M-37-14C-37-54 37-54 36-17Q0-22-37-14Z', cloth, () => {
        fill(pen, oval(slide * 1.4, -22, 18, 19), WHITE);
        fill(pen, star(slide * 1.4, -31, 6.5), PAINTS.red);
      });
      solid(pen, slab(slide * 3 - 31, -23, 62 - slide * 0.6, 9, 5), darker(cloth, 0.15));
    },
  },
  crown: {
    height: 72,
    hides: 'crown',
    paint(pen, _, slide) {
      solid(pen, 'M-25-25-31-58-14-44 0-64 14-44 31-58 25-25Q0-31-25-25Z', PAINTS.yellow, () =>
        line(pen, 'M-28-27Q0-33 28-27', '#f5a623', 8),
      );
      for (const x of [-31, 0, 31]) solid(pen, disc(x, x ? -59 : -65, 4), PAINTS.yellow);
      solid(pen, oval(slide / 2, -41, 4.5, 5.5), PAINTS.red);
    },
  },
  wizard: {
    height: 94,
    hides: 'crown',
    paint(pen, { clothes_colour: cloth }, slide) {
      const tip = -14 - slide * 1.6;
      solid(pen, `M-29-26Q-18-54-12-74L${tip}-88Q6-98 12-76Q20-48 29-26Z`, cloth, () => {
        fill(pen, star(slide / 3, -54, 9), PAINTS.yellow);
        fill(pen, star(slide / 3 - 2, -76, 4.5), PAINTS.yellow);
        line(pen, 'M-32-31Q0-37 32-31', PAINTS.yellow, 7);
      });
      solid(pen, 'M-50-17Q-40-31 0-31T50-17Q30-15 0-20Q-30-15-50-17Z', darker(cloth, 0.12));
    },
  },
  top: {
    height: 80,
    hides: 'crown',
    paint(pen, { clothes_colour: cloth }) {
      solid(pen, 'M-24-28-28-74Q0-81 28-74L24-28Z', '#45436b', () => {
        fill(pen, slab(-30, -44, 60, 12), cloth);
        line(pen, 'M-17-68-16-51', '#7472a0', 4);
      });
      solid(pen, slab(-42, -32, 84, 10, 5), '#45436b');
    },
  },
  bow: {
    height: 62,
    paint: (pen, { clothes_colour: cloth }, slide) =>
      moved(pen, -13 - slide / 3, -37, 1, () => {
        pen.rotate(-0.4);
        solid(pen, 'M0 0C-28-30-34 22 0 0C28-30 34 22 0 0Z', cloth, () =>
          gleam(pen, 'M-18-6q2-3 5-2M18-6q-2-3-5-2', 3),
        );
        solid(pen, disc(0, -1, 6), lighter(cloth, 0.3));
      }),
  },
  scarf: {
    hides: 'hair',
    paint(pen, { clothes_colour: cloth }, slide) {
      const wrap = new Path2D(
        'M0-41C-28-41-42-20-41 4Q-40 26-27 38Q-30 52 0 55T27 38Q40 26 41 4C42-20 28-41 0-41Z',
      );
      const opening = oval(slide * 0.8, 3, 29 - slide / 5, 28);
      wrap.addPath(opening);
      pen.fillStyle = cloth;
      pen.fill(wrap, 'evenodd');
      line(pen, wrap, edgeOf(cloth));
      line(pen, 'M-24 35Q0 50 23 38', darker(cloth, 0.2), 2.5);
      gleam(pen, 'M-28-20q6-11 18-14', 3.5);
    },
  },
  helmet: {
    hides: 'crown',
    paint(pen, { clothes_colour: cloth }, slide) {
      line(pen, `M${slide * 0.6 - 33}-12Q${slide * 0.6 - 32} 26 ${slide - 10} 33`, '#45436b', 3);
      solid(pen, 'M-41-4C-46-60 46-60 40-14Q4-24-24-14Q-30-4-41-4Z', cloth, () => {
        line(pen, `M${slide * 1.6}-14Q${slide * 1.5}-40 ${slide / 3}-52`, WHITE, 11);
        gleam(pen, 'M-31-24q3-10 13-15');
      });
    },
  },
};
