import { upTo } from '../../maths/scatter.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { darker, INK, lighter, sheer, WHITE } from '../colour.ts';
import {
  around,
  disc,
  discs,
  fill,
  gleam,
  line,
  moved,
  oval,
  rod,
  roundShade,
  slab,
  solid,
  within,
} from '../shapes.ts';
import { STEEL, still, WOOD, type PropArt } from './art.ts';

const GRAIN = darker(WOOD, 0.2);
const NAIL = darker(WOOD, 0.55);

export const YARD = {
  crate: still(WOOD, (pen, colour) => {
    solid(pen, slab(-47, -47, 94, 94, 6), lighter(colour, 0.12));
    solid(pen, slab(-33, -33, 66, 66, 2), darker(colour, 0.1), () => {
      line(pen, 'M-17-33v66M0-33v66M17-33v66', darker(colour, 0.28), 2);
      rod(pen, 'M-36 36 36-36', lighter(colour, 0.12), 13);
    });
    fill(pen, discs(upTo(4).map((at) => [at % 2 ? 40 : -40, at > 1 ? 40 : -40, 2.4])), NAIL);
    gleam(pen, 'M-30-41h26', 3);
  }),
  plank: {
    display: { rotation: -0.6 },
    ...still(WOOD, (pen, colour) =>
      solid(pen, slab(-159, -11, 318, 22, 6), colour, () => {
        fill(pen, slab(-160, 5, 320, 8), darker(colour, 0.12));
        line(pen, 'M-126-3h62M-30 1h50M74-4h48', GRAIN, 2);
        line(pen, oval(46, -1, 8, 3.5), GRAIN, 2);
        fill(
          pen,
          discs([
            [-146, 0, 2.6],
            [146, 0, 2.6],
          ]),
          NAIL,
        );
      }),
    ),
  },
  barrel: still('#c9833f', (pen, colour) => {
    solid(pen, disc(0, 0, 51), colour, () => {
      for (const stave of upTo(14)) {
        const { x, y } = around(0, 0, 51, stave / 14);
        line(pen, `M0 0L${x} ${y}`, darker(colour, 0.3), 2);
      }
    });
    solid(pen, disc(0, 0, 42), STEEL);
    solid(pen, disc(0, 0, 34), WOOD, () => {
      line(pen, 'M-40-17h80M-40 0h80M-40 17h80', GRAIN, 2);
      roundShade(pen, [0, 0, 34], WOOD);
    });
    for (const rivet of upTo(8)) {
      const { x, y } = around(0, 0, 38, rivet / 8);
      fill(pen, disc(x, y, 1.8), WHITE);
    }
    solid(pen, disc(13, -9, 6), darker(colour, 0.2));
  }),
  anvil: still('#667092', (pen, colour) => {
    const shape = `M-63-31H-30V-39H59q4 0 4 4V-20Q30-16 26 2Q26 18 46 24q6 2 6 8V39H-40V32q0-6 6-8
      Q-14 18-14 2Q-16-8-30-9Q-54-12-63-31Z`;
    solid(pen, shape, colour, () => {
      fill(pen, slab(-30, -40, 100, 10), lighter(colour, 0.4));
      fill(pen, slab(-50, 29, 110, 12), darker(colour, 0.2));
      gleam(pen, 'M-50-25h14', 3);
      moved(pen, 7, -14, 1, () => {
        for (const side of [-1, 1]) {
          fill(pen, disc(side * 9, 0, 4.6), WHITE);
          fill(pen, disc(side * 8, 1, 2.5), INK);
          line(pen, `M${side * 3}-3L${side * 15}-7`, INK);
        }
        line(pen, 'M-5 13q5-3 10 0', INK, 2.5);
      });
    });
  }),
  basket: {
    depth: 'front',
    ...still('#e8b465', (pen, colour) => {
      const tub = 'M-86-50H86V38q0 17-17 17H-69q-17 0-17-17Z';
      within(pen, tub, () => {
        fill(pen, tub, sheer(darker(colour, 0.3), 0.16));
        for (const at of upTo(3)) rod(pen, `M${at * 40 - 40}-50V56`, darker(colour, 0.1), 3);
        for (const y of [2, 32]) rod(pen, `M-100 ${y}q20-7 40 0${'t40 0'.repeat(4)}`, colour, 4);
        rod(pen, 'M-81-50V36q0 13 13 13H68q13 0 13-13V-50', colour, 9);
      });
      solid(pen, slab(-88, -55, 176, 16, 8), PAINTS.red, () => {
        for (const at of upTo(9))
          line(pen, `M${at * 20 - 84}-38l8-18`, lighter(PAINTS.red, 0.8), 5);
      });
    }),
  },
  goal: {
    depth: 'back',
    ...still(WHITE, (pen, colour) => {
      const net = slab(-72, -152, 146, 311);
      fill(pen, net, sheer(WHITE, 0.22));
      within(pen, net, () => {
        const mesh = upTo(18).map(
          (at) => `M-80 ${at * 28 - 320}l160 160M80 ${at * 28 - 320}l-160 160`,
        );
        line(pen, mesh.join(''), sheer('#5b6a94', 0.35), 4);
        line(pen, mesh.join(''), WHITE, 2);
      });
      rod(pen, 'M-73-150V156', '#dfe5f2', 3);
      const frame = 'M-73-153H73V153';
      rod(pen, frame, colour, 10);
      pen.setLineDash([20, 42]);
      line(pen, frame, PAINTS.red, 10);
      pen.setLineDash([]);
    }),
  },
} satisfies Record<string, PropArt>;
