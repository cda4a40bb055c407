import { propBox } from '../../scene/geometry/outlines.ts';
import { COLOURS, PAINTS } from '../../theme/tokens.ts';
import { darker, INK, lighter, sheer } from '../colour.ts';
import {
  clump,
  disc,
  discs,
  fill,
  gleam,
  line,
  moved,
  oval,
  rod,
  slab,
  solid,
  type Circle,
} from '../shapes.ts';
import { fitText, paintText } from '../text.ts';
import { STEEL, still, WOOD, type PropArt } from './art.ts';

const LEAVES: readonly Circle[] = [
  [0, -152, 69],
  [-66, -118, 58],
  [68, -116, 58],
  [-88, -46, 53],
  [88, -44, 53],
  [-48, -2, 52],
  [46, 0, 52],
  [0, -70, 80],
];

const APPLES = [
  [-72, -84],
  [24, -150],
  [84, -52],
  [-24, -24],
  [30, -76],
] as const;

export const SCENERY = {
  hook: {
    shadowless: true,
    ...still(STEEL, (pen, colour) => {
      solid(pen, disc(0, 0, 19), lighter(colour, 0.45), () => gleam(pen, 'M-13-5q2-6 8-8', 3));
      rod(pen, 'M1-11V-4a7.5 7.5 0 1 1-8 9', PAINTS.yellow, 3);
    }),
  },
  tree: {
    depth: 'back',
    shadowless: true,
    ...still('#4cb859', (pen, colour) => {
      const trunk = `M-46 224Q-22 206-22 150Q-22 90-58 30L-38 20Q-16 48-6 70L-4 10H20Q18 50 20 76
        Q36 56 48 26L66 36Q24 100 24 150Q24 206 48 224Z`;
      solid(pen, trunk, '#a9713f', () => {
        line(pen, 'M22 80Q12 170 38 226', '#8f5c33', 16);
        line(pen, 'M-9 170v24M-6 104v14', '#8f5c33', 3);
        solid(pen, oval(-1, 140, 7, 10), '#6e4426');
      });
      clump(pen, discs(LEAVES), darker(colour, 0.14), () => {
        moved(pen, -8, -20, 0.97, () => fill(pen, discs(LEAVES), colour));
        fill(
          pen,
          discs([
            [-22, -172, 32],
            [-72, -134, 24],
            [-46, -146, 24],
          ]),
          lighter(colour, 0.22),
        );
        line(
          pen,
          'M-100-36q10 12 22 4M44-112q12 10 24 0M36-12q12 10 24 0M-38-84q10 10 22 2',
          darker(colour, 0.2),
          4,
        );
      });
      for (const [x, y] of APPLES) {
        line(pen, `M${x} ${y}l3-15`, '#6e4426', 2.5);
        solid(pen, disc(x, y, 10.5), PAINTS.red, () => gleam(pen, `M${x - 5} ${y - 2}l2-3`, 3));
      }
    }),
  },
  sign: {
    depth: 'back',
    ...still(WOOD, (pen, colour, { text, flip }) => {
      solid(pen, slab(-12, 20, 24, 91, 3), darker(colour, 0.2));
      solid(pen, slab(-126, -110, 252, 150, 18), colour);
      solid(pen, slab(-115, -99, 230, 128, 10), '#fff4d9');
      moved(pen, 0, -35, 1, () => {
        if (!text?.trim())
          return line(pen, 'M-70-22H70M-70 2H70M-70 26H20', sheer(colour, 0.55), 9);
        // The sign is mirrored as a whole, so mirroring its words here sets them right again.
        if (flip) pen.scale(-1, 1);
        const room = { width: 210, height: 118 };
        paintText(pen, fitText(text, [56, 46, 38, 32, 27, 23, 19, 16, 13, 10], room), INK);
      });
    }),
  },
  area: {
    depth: 'back',
    shadowless: true,
    ...still(COLOURS.rule, (pen, colour, prop) => {
      const { left, top, right, bottom } = propBox(prop);
      const shape = slab(left + 2, top + 2, right - left - 4, bottom - top - 4, 18);
      fill(pen, shape, sheer(colour, 0.14));
      pen.setLineDash([16, 14]);
      line(pen, shape, sheer(colour, 0.85), 5);
      pen.setLineDash([]);
      moved(pen, 0, 0, Math.min(1.4, right / 40, bottom / 40), () => {
        fill(pen, 'M-14-26H22L12-13 22 0H-14Z', sheer(colour, 0.6));
        line(pen, 'M-17-26V26', sheer(colour, 0.6), 6);
      });
    }),
  },
} satisfies Record<string, PropArt>;
