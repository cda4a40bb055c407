import type { Box } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import { scatter, upTo } from '../../maths/scatter.ts';
import type { Material } from '../../scene/terrain.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { blend, sheer, WHITE } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import { around, disc, fill, line, moved, oval, slab, star } from '../shapes.ts';
import { paintFinds } from './finds.ts';

/** A material's grain repeats over a square of this side, fixed to the world and not the piece. */
export const GRAIN = 384;

export interface MaterialStyle {
  readonly body: string;
  /** Along the sides and undersides. */
  readonly rim: string;
  /** Laid thinly over cap and body alike, wherever they meet the air. */
  readonly outline: string;
  readonly cap: { readonly colour: string; readonly light: string; readonly depth: number };
  /** The radius of the scallops that hang from the cap. */
  readonly scallop: number;
  readonly grain: (pen: Pen) => void;
  readonly buried?: (pen: Pen, area: Box) => void;
  /** What grows at a spot on top. `luck` runs from 0 to 1. */
  readonly sprout?: (pen: Pen, at: Point, luck: number) => void;
}

/** One jittered spot in each cell of a grid, kept `margin` from the cell's sides. */
const spots = (across: number, margin: number, seed: number) =>
  upTo(across * across).map((index) => {
    const cell = GRAIN / across;
    const inside = (salt: number) => margin + scatter(index, seed + salt) * (cell - margin * 2);
    const x = (index % across) * cell + inside(0);
    return { x, y: Math.floor(index / across) * cell + inside(1), luck: scatter(index, seed + 2) };
  });

function flower(pen: Pen, petal: string): void {
  line(pen, 'M0 2Q-2-8 1-16', '#48a83f', 2.5);
  for (const index of upTo(5)) {
    const { x, y } = around(1, -19, 4.6, index / 5);
    fill(pen, disc(x, y, 3.6), petal);
  }
  fill(pen, disc(1, -19, 3), PAINTS.yellow);
}

export const MATERIAL_STYLES: Readonly<Record<Material, MaterialStyle>> = {
  grass: {
    body: '#c08552',
    rim: '#a56c41',
    outline: '#24501f',
    cap: { colour: '#5cc043', light: '#8fdc55', depth: 22 },
    scallop: 13,
    buried: paintFinds,
    grain(pen) {
      for (const { x, y, luck } of spots(3, 22, 21)) {
        const size = 6 + luck * 9;
        fill(pen, oval(x, y + 2, size, size * 0.68, luck - 0.5), '#ac7346');
        if (luck > 0.55) fill(pen, oval(x, y - 1, size - 1, size * 0.6, luck - 0.5), '#d8a675');
      }
      for (const { x, y, luck } of spots(7, 5, 9)) {
        fill(pen, disc(x, y, 1.8 + luck * 1.6), luck > 0.5 ? '#cf9966' : '#b27a4a');
      }
    },
    sprout: (pen, { x, y }, luck) =>
      moved(pen, x, y, 0.8 + scatter(x) * 0.4, () => {
        if (luck < 0.07) flower(pen, luck < 0.04 ? WHITE : PAINTS.pink);
        else if (luck < 0.34)
          fill(pen, 'M-8 5Q-8-4-12-9Q-5-8-3-2Q-3-10 1-15Q4-8 3-2Q6-8 12-8Q8-3 8 5Z', '#4fae3d');
      }),
  },
  stone: {
    body: '#858ca6',
    rim: '#747a96',
    outline: '#34365c',
    cap: { colour: '#c3c9da', light: '#e0e4ee', depth: 13 },
    scallop: 0,
    grain(pen) {
      for (const row of upTo(GRAIN / 32)) {
        for (const column of upTo(GRAIN / 64 + 1)) {
          const [x, y] = [column * 64 - (row % 2) * 32, row * 32];
          const colour = blend('#9aa1b9', '#b2b8cb', scatter(column % (GRAIN / 64), row));
          fill(pen, slab(x + 2, y + 2, 60, 28, 7), colour);
          line(pen, `M${x + 9} ${y + 7}h18`, sheer(WHITE, 0.22), 3);
        }
      }
    },
  },
  wood: {
    body: '#b9814f',
    rim: '#a06b3f',
    outline: '#5a3420',
    cap: { colour: '#e3b075', light: '#f3cf9f', depth: 16 },
    scallop: 0,
    grain(pen) {
      for (const row of upTo(GRAIN / 48))
        for (const column of upTo(3)) {
          const [x, y] = [column * 192 - ((row * 72) % 192), row * 48];
          fill(
            pen,
            slab(x + 2, y + 2, 188, 44, 4),
            blend('#c9935c', '#d6a36b', scatter(column % 2, row)),
          );
          line(pen, `M${x + 30} ${y + 18}h60M${x + 104} ${y + 31}h44`, '#bd8752', 2);
        }
    },
  },
  sand: {
    body: '#ecd096',
    rim: '#d9b878',
    outline: '#8a6a35',
    cap: { colour: '#f8e6b4', light: '#fff5d6', depth: 18 },
    scallop: 9,
    grain(pen) {
      for (const { x, y, luck } of spots(8, 5, 12))
        fill(pen, disc(x, y, 1.5 + luck * 1.8), luck > 0.5 ? '#f8e6b4' : '#d9b878');
      for (const { x, y, luck } of spots(2, 24, 15))
        fill(
          pen,
          luck > 0.5 ? star(x, y, 13) : oval(x, y, 11, 7, luck),
          luck > 0.5 ? '#f5a98c' : '#fff5e6',
        );
    },
  },
  ice: {
    body: '#9fdff7',
    rim: '#74c4ec',
    outline: '#2a7fc4',
    cap: { colour: '#e6f9ff', light: WHITE, depth: 12 },
    scallop: 7,
    grain(pen) {
      for (const { x, y, luck } of spots(3, 44, 4)) {
        const run = 16 + luck * 16;
        line(pen, `M${x - run} ${y + run}L${x + run} ${y - run}`, '#c4eefc', 9);
        line(pen, `M${x + 4} ${y + 16}l${run * 0.7} ${-run * 0.7}`, '#c4eefc', 4);
      }
      for (const { x, y, luck } of spots(4, 10, 6))
        fill(pen, star(x, y, 3 + luck * 6, 4, 0.3), WHITE);
    },
  },
  bouncy: {
    body: '#ff82bd',
    rim: '#e85ca3',
    outline: '#6a1f86',
    cap: { colour: '#b565f0', light: '#d9a6ff', depth: 17 },
    scallop: 10,
    grain(pen) {
      for (const { x, y, luck } of spots(6, 17, 3)) {
        const size = 7 + luck * 9;
        fill(pen, disc(x, y, size), '#ffa3cf');
        fill(pen, disc(x - size / 3, y - size / 3, size / 4), '#ffe0ef');
      }
    },
  },
};
