import { upTo } from '../../maths/scatter.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { darker, INK, isDark, lighter, sheer, WHITE } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import {
  around,
  clump,
  disc,
  discs,
  fill,
  FULL_TURN,
  gleam,
  line,
  moved,
  oval,
  polygon,
  roundShade,
  slab,
  solid,
  star,
} from '../shapes.ts';
import { RUBBER, still, type PropArt } from './art.ts';

function smallFace(pen: Pen, on: string): void {
  const ink = isDark(on) ? WHITE : INK;
  for (const side of [-1, 1]) {
    fill(pen, oval(side * 9, 0, 2.8, 3.8), ink);
    fill(pen, oval(side * 16, 7, 4.5, 3), sheer('#ff5f6d', 0.35));
  }
  line(pen, 'M-5 7q5 6 10 0', ink, 2.4);
}

const pentagon = (x: number, y: number, radius: number, turn: number) =>
  polygon(upTo(5).map((corner) => around(x, y, radius, corner / 5 + turn)));

export const TOYS = {
  ball: still(PAINTS.red, (pen, colour) =>
    solid(pen, disc(0, 0, 31), colour, () => {
      fill(pen, star(0, 1, 19), colour === WHITE ? PAINTS.red : lighter(colour, 0.88));
      roundShade(pen, [0, 0, 31], colour);
      gleam(pen, 'M-22-10q3-9 11-13');
    }),
  ),
  football: still(WHITE, (pen, colour) =>
    solid(pen, disc(0, 0, 27), colour, () => {
      fill(pen, pentagon(0, 0, 10.5, 0), RUBBER);
      for (const corner of upTo(5)) {
        const { x, y } = around(0, 0, 27, corner / 5);
        line(pen, `M0 0L${x} ${y}`, RUBBER, 1.6);
        fill(pen, pentagon(x, y, 10, corner / 5 + 0.5), RUBBER);
      }
      roundShade(pen, [0, 0, 27], colour);
    }),
  ),
  beach_ball: still(WHITE, (pen, colour) =>
    solid(pen, disc(0, 0, 59), colour, () => {
      moved(pen, -12, -16, 1, () => {
        for (const stripe of [PAINTS.red, PAINTS.yellow, PAINTS.blue]) {
          fill(pen, 'M0 0Q44-22 96 8L44 86Q42 26 0 0Z', stripe);
          pen.rotate(FULL_TURN / 3);
        }
        solid(pen, disc(0, 0, 10), colour);
      });
      roundShade(pen, [0, 0, 59], colour);
      gleam(pen, 'M-47-14q3-14 13-22', 6);
    }),
  ),
  balloon: {
    shadowless: true,
    ...still(PAINTS.pink, (pen, colour) => {
      solid(pen, 'M0 38-6 47H6Z', darker(colour, 0.12));
      solid(
        pen,
        'M0 41C-18 39-42 20-42-4C-42-28-23-43 0-43S42-28 42-4C42 20 18 39 0 41Z',
        colour,
        () => {
          roundShade(pen, [0, -2, 42], colour);
          gleam(pen, 'M-30-12q3-14 16-19', 6);
          smallFace(pen, colour);
        },
      );
    }),
  },
  domino: still('#fff6e3', (pen, colour) =>
    solid(pen, slab(-11, -71, 22, 142, 6), colour, () => {
      const ink = isDark(colour) ? WHITE : RUBBER;
      fill(pen, slab(6, -72, 8, 144), sheer(darker(colour, 0.6), 0.16));
      line(pen, 'M-6 0H6', ink, 2.5);
      fill(pen, discs([-54, -36, -18, 25, 47].map((y) => [0, y, 4.5])), ink);
    }),
  ),
  pin: still(WHITE, (pen, colour) => {
    const half = 'C9-55 13-47 12-38C11-30 7-26 7-18C7-6 17 4 17 22Q17 42 11 55';
    const back = 'H-11Q-17 42-17 22C-17 4-7-6-7-18C-7-26-11-30-12-38C-13-47-9-55 0-55Z';
    solid(pen, `M0-55${half}${back}`, colour, () => {
      line(pen, 'M-20-22h40M-20-12h40', PAINTS.red, 5);
      line(pen, 'M15-50 9-20Q22 20 11 55', sheer(RUBBER, 0.14), 8);
      moved(pen, 0, 16, 0.65, () => smallFace(pen, colour));
    });
  }),
  banana: still(PAINTS.yellow, (pen, colour) => {
    solid(pen, 'M-5-6Q-14 9-35 5Q-30 14-16 13Q-4 12 2 2Z', darker(colour, 0.06));
    solid(pen, 'M5-6Q14 9 35 4Q31 14 16 13Q4 12-2 2Z', darker(colour, 0.06));
    solid(pen, 'M-5-11Q0-14 5-11Q13 6 1 13Q-12 7-5-11Z', colour, () => gleam(pen, 'M-2-5v8', 2.5));
    fill(pen, slab(-4, -17, 8, 7, 2), '#7a4b2a');
  }),
  cake: still('#f7c87e', (pen, colour) => {
    solid(pen, slab(-34, -14, 68, 41, 7), colour, () => {
      line(pen, 'M-40 14h80', PAINTS.red, 5);
      const drips = discs(upTo(6).map((at) => [at * 13 - 32, at % 2 ? -3 : 0, 7]));
      drips.addPath(slab(-40, -20, 80, 18));
      clump(pen, drips, '#ffb3d4');
    });
    solid(pen, slab(-39, 25, 78, 6, 3), '#dff1ff');
    for (const x of [-20, 20]) solid(pen, disc(x, -18, 5.5), WHITE);
    line(pen, 'M0-26q1-6 7-8', '#3f8f46', 2.5);
    solid(pen, disc(0, -21, 7.5), PAINTS.red, () => gleam(pen, 'M-3-23l1-1', 3));
  }),
  drawn: still(PAINTS.teal, (pen, colour, { outline }) => {
    const blob = upTo(40).map((at) =>
      around(0, 0, 53 + 10 * Math.cos((at * FULL_TURN) / 8), at / 40),
    );
    const shape = polygon(outline ?? blob);
    solid(pen, shape, colour, () => {
      moved(pen, -3, -4, 1, () => line(pen, shape, sheer(darker(colour, 0.6), 0.2), 9));
      moved(pen, 2, 3, 1, () => line(pen, shape, sheer(WHITE, 0.25), 5));
      if (!outline) moved(pen, 0, 0, 1.2, () => smallFace(pen, colour));
    });
  }),
} satisfies Record<string, PropArt>;
