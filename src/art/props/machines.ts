import { upTo } from '../../maths/scatter.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { darker, lighter, sheer, WHITE } from '../colour.ts';
import { bounds, square } from '../drawing.ts';
import {
  around,
  disc,
  fill,
  FULL_TURN,
  gleam,
  line,
  oval,
  polyline,
  rod,
  slab,
  solid,
  star,
} from '../shapes.ts';
import { ROPE, RUBBER, STEEL, still, type PropArt } from './art.ts';

const FAN_HUB = { x: 0, y: -24 };

const turning = (x: number, y: number) => (rotation: number) => [{ at: { x, y }, rotation }];

const seesaw: PropArt = {
  display: { motion: -0.25 },
  colour: PAINTS.red,
  layers: [
    {
      box: bounds(-228, -40, 228, 16),
      place: turning(0, -20),
      paint(pen, colour) {
        for (const side of [-1, 1]) {
          rod(pen, `M${side * 150}-10V-30h${side * 12}`, PAINTS.yellow, 5);
          rod(pen, `M${side * 218} 0V-21`, PAINTS.yellow, 7);
        }
        solid(pen, slab(-223, -11, 446, 22, 11), colour, () => {
          for (const x of [-224, 168]) solid(pen, slab(x, -14, 56, 28), PAINTS.yellow);
          fill(pen, slab(-224, 5, 448, 8), sheer(darker(colour, 0.6), 0.2));
          gleam(pen, 'M-130-4h80', 3);
        });
      },
    },
    {
      box: bounds(-54, -40, 54, 52),
      paint(pen) {
        solid(pen, 'M-11-27Q0-42 11-27L46 39Q50 47 40 47H-40Q-50 47-46 39Z', PAINTS.blue, () =>
          fill(pen, star(0, 21, 13), lighter(PAINTS.blue, 0.75)),
        );
        solid(pen, disc(0, -20, 6), PAINTS.yellow);
      },
    },
  ],
};

const trampoline: PropArt = {
  colour: PAINTS.blue,
  layers: [
    { paint: (pen) => rod(pen, 'M-98-6-102 14M98-6 102 14M-44 0-46 14M44 0 46 14', STEEL, 4) },
    {
      box: bounds(-100, -3, 100, 30),
      place: (motion) => [{ at: { x: 0, y: -6 }, stretchY: 0.1 + motion * 0.85 }],
      paint: (pen) => solid(pen, 'M-96 0H96Q40 26 0 26T-96 0Z', RUBBER),
    },
    {
      box: bounds(-115, -30, 115, 12),
      place: (motion) => [{ at: { x: 0, y: motion * 5 } }],
      paint(pen, colour) {
        solid(pen, oval(0, -8, 111, 13), darker(colour, 0.2));
        solid(pen, oval(0, -14, 111, 13), colour, () => {
          for (const x of [-96, -34, 34, 96])
            line(pen, `M${x * 0.8}-14L${x} 2M${x * 0.8}-14L${x * 0.9}-30`, PAINTS.yellow, 16);
        });
        solid(pen, oval(0, -15, 88, 7), RUBBER);
      },
    },
  ],
};

const fan: PropArt = {
  colour: PAINTS.teal,
  layers: [
    {
      paint(pen, colour) {
        rod(pen, 'M0 0V54', lighter(colour, 0.2), 12);
        solid(pen, 'M-44 71Q-44 48 0 48T44 71Z', colour, () =>
          fill(pen, 'M-9 58h10v-5l11 8-11 8v-5h-10Z', WHITE),
        );
        solid(pen, disc(FAN_HUB.x, FAN_HUB.y, 45), '#eafcff');
      },
    },
    {
      box: square(42),
      place: turning(FAN_HUB.x, FAN_HUB.y),
      paint(pen) {
        for (const blade of [PAINTS.orange, PAINTS.yellow, PAINTS.pink]) {
          solid(pen, 'M0 0C-30-22-8-44 12-35C26-26 12-8 0 0Z', blade);
          pen.rotate(FULL_TURN / 3);
        }
      },
    },
    {
      paint(pen, colour) {
        line(pen, disc(FAN_HUB.x, FAN_HUB.y, 27), sheer(darker(colour, 0.3), 0.45), 1.5);
        line(
          pen,
          'M-44-24h88M0-68v88M-31-55l62 62M31-55l-62 62',
          sheer(darker(colour, 0.3), 0.45),
          1.5,
        );
        rod(pen, disc(FAN_HUB.x, FAN_HUB.y, 43), colour, 4);
        solid(pen, disc(FAN_HUB.x, FAN_HUB.y, 9), colour);
      },
    },
    {
      box: bounds(-26, -18, 30, 6),
      place: (motion) =>
        upTo(motion ? 3 : 0).map((gust) => {
          const age = (Math.abs(motion) / 18 + 0.15 + gust * 0.17) % 1;
          return { at: { x: 62 + age * 110, y: gust * 28 - 48 }, alpha: Math.sin(age * Math.PI) };
        }),
      paint(pen) {
        const gust = 'M-22 0H16a7 7 0 1 0-6-11';
        line(pen, gust, sheer('#4a9bd6', 0.5), 6.5);
        line(pen, gust, WHITE, 3.5);
      },
    },
  ],
};

const swing: PropArt = {
  colour: PAINTS.orange,
  depth: 'back',
  shadowless: true,
  layers: [
    {
      paint(pen, colour) {
        for (const side of [-1, 1]) {
          rod(pen, `M${side * 88}-180L${side * 92} 185`, darker(colour, 0.2), 9);
          rod(pen, `M${side * 88}-180L${side * 119} 184`, colour, 12);
        }
        solid(pen, slab(-108, -191, 216, 22, 11), PAINTS.teal, () => gleam(pen, 'M-92-184h60', 3));
      },
    },
    {
      box: bounds(-64, -10, 64, 302),
      place: turning(0, -180),
      paint(pen) {
        rod(pen, 'M-50 280 0 0 50 280', ROPE, 2.5);
        solid(pen, slab(-59, 279, 118, 18, 8), PAINTS.red, () => gleam(pen, 'M-46 285h34', 3));
        solid(pen, disc(0, 0, 7), PAINTS.yellow);
      },
    },
  ],
};

const cart: PropArt = {
  depth: 'front',
  colour: PAINTS.red,
  layers: [
    {
      paint(pen, colour) {
        solid(pen, 'M-100-42H100L96 8q-1 11-12 11H-84q-11 0-12-11Z', colour, () => {
          fill(pen, slab(-104, 6, 208, 20), darker(colour, 0.15));
          line(pen, 'M-78-18H-26M26-18H78', lighter(colour, 0.8), 5);
          fill(pen, star(0, -15, 15), lighter(colour, 0.85));
        });
        solid(pen, slab(-103, -47, 206, 12, 6), lighter(colour, 0.25));
      },
    },
    {
      box: square(28),
      place: (rotation) => [-60, 60].map((x) => ({ at: { x, y: 22 }, rotation })),
      paint(pen) {
        solid(pen, disc(0, 0, 25), RUBBER);
        solid(pen, disc(0, 0, 16), WHITE, () => line(pen, 'M-16 0h32M0-16v32', STEEL, 4));
        solid(pen, disc(0, 0, 5), PAINTS.yellow);
      },
    },
  ],
};

/** Its tread, and the one hole that is white, show it going round. */
const wheel: PropArt = {
  ...still(PAINTS.yellow, (pen, colour) => {
    solid(pen, disc(0, 0, 47), RUBBER, () => {
      for (const at of upTo(14))
        line(
          pen,
          polyline([41, 48].map((radius) => around(0, 0, radius, at / 14))),
          lighter(RUBBER, 0.25),
          5,
        );
    });
    solid(pen, disc(0, 0, 33), colour);
    for (const at of upTo(5)) {
      const { x, y } = around(0, 0, 23, at / 5);
      fill(pen, disc(x, y, 5.5), at === 0 ? WHITE : darker(colour, 0.35));
    }
    solid(pen, disc(0, 0, 7), RUBBER);
  }),
  depth: 'front',
};

export const MACHINES = { seesaw, trampoline, fan, swing, cart, wheel };
