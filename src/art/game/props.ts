import { upTo } from '../../maths/scatter.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { INK, lighter, WHITE } from '../colour.ts';
import { STEEL, still, type PropArt } from '../props/art.ts';
import { clump, disc, discs, fill, gleam, line, rod, slab, solid, star } from '../shapes.ts';

const CLOTH = 'M-52-164Q-18-178 12-164T76-164V-68Q42-54 12-68T-52-68Z';

export const GAME_PROP_ART = {
  star: {
    shadowless: true,
    ...still(PAINTS.yellow, (pen, colour) => {
      clump(pen, star(0, 3, 45, 5, 0.56), colour, () =>
        fill(pen, star(-2, 0, 33, 5, 0.56), lighter(colour, 0.35)),
      );
      fill(
        pen,
        discs([
          [-9, 0, 3.6],
          [9, 0, 3.6],
        ]),
        INK,
      );
      line(pen, 'M-7 10q7 7 14 0', INK, 3);
    }),
  },
  spikes: {
    shadowless: true,
    ...still(STEEL, (pen, colour) => {
      for (const x of [-45, -15, 15, 45]) {
        solid(pen, `M${x - 16} 18L${x - 3}-24q3-6 6 0L${x + 16} 18Z`, lighter(colour, 0.6), () => {
          fill(pen, slab(x - 16, -30, 32, 20), PAINTS.red);
          gleam(pen, `M${x - 7} 10l3-14`, 3);
        });
      }
      solid(pen, slab(-63, 14, 126, 14, 6), colour);
    }),
  },
  goal_flag: {
    depth: 'back',
    ...still(PAINTS.green, (pen, colour) => {
      solid(pen, CLOTH, WHITE, () => {
        for (const cell of upTo(16)) {
          const [column, row] = [cell % 4, Math.floor(cell / 4)];
          if ((column + row) % 2)
            fill(pen, slab(-52 + column * 32, -178 + row * 31, 32, 31), colour);
        }
      });
      rod(pen, 'M-54-170V176', lighter(STEEL, 0.7), 9);
      solid(pen, disc(-54, -177, 13), PAINTS.yellow, () => gleam(pen, 'M-61-179q1-4 5-5', 3));
      solid(pen, 'M-79 191q0-24 25-24t25 24Z', colour);
    }),
  },
} satisfies Record<string, PropArt>;
