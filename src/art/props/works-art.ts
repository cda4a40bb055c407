import { upTo } from '../../maths/scatter.ts';
import { MUZZLE } from '../../scene/works/props.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { darker, lighter, sheer, WHITE } from '../colour.ts';
import { bounds, square, type Pen } from '../drawing.ts';
import { disc, fill, gleam, line, oval, rod, roundShade, slab, solid, star } from '../shapes.ts';
import { RUBBER, STEEL, still, WOOD, type PropArt } from './art.ts';

const IRON = '#5d6585';

function hazardStripes(pen: Pen, left: number, right: number, top: number, bottom: number): void {
  for (let x = left; x < right; x += 26)
    line(pen, `M${x} ${bottom + 4}L${x + bottom - top + 8} ${top - 4}`, RUBBER, 9);
}

const button: PropArt = {
  colour: PAINTS.red,
  layers: [
    {
      box: bounds(-50, -24, 50, 4),
      place: (motion) => [{ at: { x: 0, y: 4 }, stretchY: 1 - 0.68 * motion }],
      paint: (pen, colour) =>
        solid(pen, 'M-44 0V-6Q-44-19-26-19H26Q44-19 44-6V0Z', colour, () =>
          gleam(pen, 'M-33-10q3-4 14-4h14', 3.5),
        ),
    },
    {
      paint: (pen) =>
        solid(pen, 'M-50 2H50L78 14H-78Z', PAINTS.yellow, () => hazardStripes(pen, -90, 80, 2, 14)),
    },
    {
      box: bounds(-84, -34, 84, 4),
      place: (motion) => (motion > 0 ? [{ at: { x: 0, y: 0 }, alpha: motion }] : []),
      paint: (pen) => rod(pen, 'M-58-12-68-24M58-12 68-24M-66-3-78-8M66-3 78-8', PAINTS.yellow, 3),
    },
  ],
};

const sliding_door = still(PAINTS.blue, (pen, colour) => {
  solid(pen, slab(-47, -175, 94, 350, 10), colour, () => {
    fill(pen, slab(30, -176, 20, 352), sheer(darker(colour, 0.6), 0.18));
    solid(pen, slab(-30, -20, 60, 128, 8), darker(colour, 0.12), () =>
      line(pen, 'M-30 22h60M-30 66h60', darker(colour, 0.3), 2.5),
    );
    solid(pen, slab(-50, 138, 100, 40), PAINTS.yellow, () => hazardStripes(pen, -96, 50, 138, 178));
  });
  solid(pen, disc(0, -100, 30), lighter(STEEL, 0.45));
  solid(pen, disc(0, -100, 21), '#d6f3ff', () => line(pen, 'M-14-96-2-114M-4-90 10-110', WHITE, 4));
  for (const x of [-35, 35])
    for (const y of [-160, -46, 124]) fill(pen, disc(x, y, 3.5), lighter(colour, 0.6));
});

/** px between the marks on a belt, and from its middle to its end rollers. */
const [TREAD, SPAN] = [44, 176];

const conveyor: PropArt = {
  colour: PAINTS.orange,
  layers: [
    {
      paint(pen, colour) {
        solid(pen, slab(-191, -15, 382, 30, 15), RUBBER);
        fill(pen, slab(-184, -9, 368, 18, 9), colour);
      },
    },
    {
      box: square(10),
      place: (gone) =>
        upTo((2 * SPAN) / TREAD - 1).map((mark) => {
          const x = mark * TREAD + (((gone % TREAD) + TREAD) % TREAD) - SPAN + TREAD / 2;
          const alpha = Math.min(1, (SPAN - TREAD / 2 - Math.abs(x)) / 12);
          return { at: { x, y: 0 }, rotation: gone < 0 ? Math.PI : 0, alpha };
        }),
      paint: (pen) => line(pen, 'M-4-5 4 0-4 5', WHITE, 4),
    },
    {
      box: square(14),
      place: (gone) => [-SPAN, SPAN].map((x) => ({ at: { x, y: 0 }, rotation: gone / 16 })),
      paint: (pen) =>
        solid(pen, disc(0, 0, 11), lighter(STEEL, 0.5), () =>
          line(pen, 'M-11 0h22M0-11v22', IRON, 3),
        ),
    },
  ],
};

const magnet: PropArt = {
  colour: PAINTS.red,
  layers: [
    {
      box: bounds(-84, 50, 84, 128),
      place: (isOn) => (isOn > 0 ? [{ at: { x: 0, y: 0 }, alpha: isOn }] : []),
      paint(pen) {
        const field =
          'M-28 64Q0 92 28 64M-44 64Q0 130 44 64M-60 60Q-70 84-76 100M60 60Q70 84 76 100';
        line(pen, field, sheer('#4a9bd6', 0.55), 6.5);
        line(pen, field, WHITE, 3);
      },
    },
    {
      paint: (pen, colour) =>
        solid(pen, 'M-55 55V0A55 55 0 0 1 55 0V55H19V0A19 19 0 0 0-19 0V55Z', colour, () => {
          solid(pen, slab(-60, 26, 120, 34), lighter(STEEL, 0.6));
          gleam(pen, 'M-43-6A43 43 0 0 1-12-41', 5);
        }),
    },
  ],
};

const iron_ball = still(IRON, (pen, colour) =>
  solid(pen, disc(0, 0, 27), colour, () => {
    roundShade(pen, [0, 0, 27], colour);
    gleam(pen, 'M-17-7q3-9 12-11', 5);
    for (const [x, y] of [
      [9, 8],
      [15, 1],
    ] as const)
      fill(pen, disc(x, y, 2), darker(colour, 0.3));
  }),
);

const cannon: PropArt = {
  colour: PAINTS.purple,
  layers: [
    {
      box: bounds(-182, -40, 14, 40),
      // Its origin is its mouth, and it kicks back along its length.
      place(kick) {
        const back = 22 * kick * kick;
        const [x, y] = [
          MUZZLE.at.x - back * Math.cos(MUZZLE.angle),
          MUZZLE.at.y - back * Math.sin(MUZZLE.angle),
        ];
        return [{ at: { x, y }, rotation: MUZZLE.angle }];
      },
      paint(pen, colour) {
        solid(pen, disc(-168, 0, 10), PAINTS.yellow);
        solid(pen, 'M-8-27-126-35A35 35 0 0 0-126 35L-8 27Z', colour, () => {
          fill(pen, slab(-170, 16, 170, 24), sheer(darker(colour, 0.6), 0.2));
          solid(pen, slab(-126, -40, 11, 80), PAINTS.yellow);
          fill(pen, star(-50, 0, 15), lighter(colour, 0.85));
          gleam(pen, 'M-104-22-70-20', 4);
        });
        solid(pen, slab(-18, -34, 18, 68, 7), PAINTS.yellow);
        solid(pen, oval(-1, 0, 7, 27), RUBBER);
      },
    },
    {
      paint(pen) {
        solid(pen, 'M-30 26-88 62Q-94 74-82 75H-62L-8 52Z', darker(WOOD, 0.12));
        rod(pen, 'M-10 12v56M-38 40h56M-30 20 10 60M10 20-30 60', WOOD, 4);
        rod(pen, disc(-10, 40, 29), WOOD, 8);
        solid(pen, disc(-10, 40, 9), PAINTS.yellow);
      },
    },
  ],
};

export const WORKING_ART = { button, sliding_door, conveyor, magnet, iron_ball, cannon };
