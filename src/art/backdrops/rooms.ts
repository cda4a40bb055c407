import { upTo } from '../../maths/scatter.ts';
import { blend, darker, WHITE } from '../colour.ts';
import { bounds, square, type Pen } from '../drawing.ts';
import {
  around,
  disc,
  discs,
  downward,
  fill,
  glow,
  line,
  moved,
  oval,
  slab,
  star,
  within,
} from '../shapes.ts';
import type { Fitting, Room } from './room.ts';
import { roundTree } from './scenery.ts';

const PASTELS = ['#f5a39b', '#ffd98a', '#a5dba4', '#9fcdf2', '#cdb6f0'];
const pastel = (at: number) => PASTELS[at % PASTELS.length] ?? WHITE;
const SKY = '#a5dffc';
const TIMBER = '#c79a6b';

/** About its middle, with a garden beyond it. */
function paintWindow(pen: Pen, half: number, frame: string): void {
  fill(pen, slab(-half - 14, -134, 2 * half + 28, 268, 12), frame);
  const glass = slab(-half, -120, 2 * half, 240, 4);
  fill(pen, glass, downward(pen, -120, 120, ['#9bd7fb', '#eaf8f4']));
  within(pen, glass, () => {
    fill(
      pen,
      discs([
        [-60, -66, 18],
        [-34, -76, 26],
        [-6, -64, 18],
      ]),
      WHITE,
    );
    moved(pen, 56, 84, 1.1, () => roundTree(pen, '#8fd39a', '#b5a083'));
    fill(pen, oval(-20, 150, 260, 84), '#bfe6a2');
  });
  line(pen, `M0-120V120M${-half} 0H${half}`, frame, 9);
  fill(pen, slab(-half - 28, 124, 2 * half + 56, 18, 8), blend(frame, '#7a5236', 0.18));
}

function curtainedWindow(pen: Pen): void {
  paintWindow(pen, 110, TIMBER);
  for (const side of [1, -1]) {
    pen.scale(side, 1);
    fill(pen, 'M-156-150H-64Q-70-40-124 20L-112 132H-156Z', '#f2a9a0');
    line(pen, 'M-128-140q0 80-10 150M-98-140q-4 80-30 140', '#e6938b', 4);
    line(pen, 'M-154 22h30', '#ffe3a3', 9);
  }
  line(pen, 'M-172-152H172', '#a97c52', 10);
}

function shelfOfCrockery(pen: Pen): void {
  for (const at of upTo(3)) {
    fill(pen, disc(at * 72 - 110, -32, 32), '#fffaf0');
    line(pen, disc(at * 72 - 110, -32, 22), '#9fcdf2', 5);
  }
  fill(pen, slab(84, -52, 44, 52, 12), '#f5a39b');
  fill(pen, slab(88, -62, 36, 12, 4), '#fff3df');
  fill(pen, slab(-156, 0, 312, 14, 6), TIMBER);
  line(pen, 'M-110 14v24M110 14v24', TIMBER, 12);
}

/** Rows of thatch or of tiles, 300 px deep, that end at its origin. */
const roof = (y: number, colour: string): Fitting => ({
  ...{ x: 0, y, every: 160, box: bounds(-84, -240, 164, 40) },
  paint(pen) {
    fill(pen, 'M0-2H160Q160 36 120 36T80 0Q80 36 40 36T0-2Z', colour);
    for (const row of upTo(3))
      line(
        pen,
        `M${-40 * (row % 2)} ${-70 - row * 80}q40 44 80 0q40 44 80 0`,
        darker(colour, 0.1),
        5,
      );
  },
});

export const cottage: Room = {
  courses: [
    [-Infinity, SKY],
    [-1500, '#dfae52'],
    [-1460, '#f2cd73'],
    [-1140, '#e9cfa2'],
    [-800, TIMBER],
    [-760, '#fdeecb'],
    [-196, TIMBER],
    [-180, '#e6c69a'],
    [-26, TIMBER],
    [0, '#7d5c48'],
  ],
  fittings: [
    {
      ...{ x: 0, y: -790, every: 480, box: bounds(-254, -364, 254, 10) },
      paint: (pen) => line(pen, 'M-240-340 0-21 240-340', '#d5b183', 22),
    },
    roof(-1140, '#f2cd73'),
    {
      ...{ x: 0, y: 0, every: 160, box: bounds(-14, -760, 100, -20) },
      paint(pen) {
        line(pen, 'M0-178V-28M80-178V-28', '#d9b585', 3);
        for (const row of upTo(6))
          fill(pen, star((row % 2) * 80, -250 - row * 90, 11, 4, 0.5), '#f6dcab');
      },
    },
    {
      ...{ x: 0, y: 0, every: 960, box: bounds(-130, -780, 130, 0) },
      paint: (pen) => {
        fill(pen, slab(-20, -780, 40, 780), TIMBER);
        line(pen, 'M-110-770 0-660 110-770', TIMBER, 24);
      },
    },
    { x: 480, y: -430, box: bounds(-180, -160, 180, 146), paint: curtainedWindow },
    { x: 1620, y: -430, box: bounds(-180, -160, 180, 146), paint: curtainedWindow },
    { x: 1200, y: -440, box: bounds(-160, -68, 160, 48), paint: shelfOfCrockery },
    {
      ...{ x: 790, y: -640, box: bounds(-90, -124, 90, 110) },
      paint(pen) {
        glow(pen, [0, 20, 88], '#ffe27a', 0.5);
        line(pen, 'M0-120V-30', '#a97c52', 5);
        fill(pen, disc(0, 12, 16), '#fff6cf');
        fill(pen, 'M-48 8Q-44-36 0-36T48 8Z', '#9fd0a8');
      },
    },
  ],
};

function board(pen: Pen): void {
  fill(pen, slab(-290, -150, 580, 300, 12), '#d9b585');
  fill(pen, slab(-274, -134, 548, 268, 4), '#6fa593');
  const chalk = '#e9f6ef';
  line(
    pen,
    'M-220-70l18-16v76M-170-48h40M-150-68v40M-100-70q20-26 38-4q6 16-38 64h46M-24-58h38M-24-36h38M44-78q38-16 38 14q0 14-20 16q24 2 24 20q-4 30-44 16',
    chalk,
    6,
  );
  line(pen, 'M-220 96v-56l40-30 40 30v56ZM-190 96V62h20v34M-90 70q30-40 60 0t60 0t60 0', chalk, 5);
  line(pen, disc(196, -50, 26), '#ffeaa8', 5);
  for (const ray of upTo(8)) {
    const [from, to] = [around(196, -50, 38, ray / 8), around(196, -50, 52, ray / 8)];
    line(pen, `M${from.x} ${from.y}L${to.x} ${to.y}`, '#ffeaa8', 5);
  }
  fill(pen, slab(-260, 144, 520, 14, 6), TIMBER);
}

function paintings(pen: Pen): void {
  fill(pen, slab(-130, -120, 260, 240, 10), '#e6c69a');
  for (const at of upTo(4))
    moved(pen, (at % 2) * 120 - 60, at > 1 ? 56 : -56, 1, () => {
      pen.rotate(((at % 3) - 1) * 0.07);
      fill(pen, slab(-46, -44, 92, 88, 3), '#fffdf7');
      fill(pen, at % 3 ? star(0, 4, 28, 3 + at * 2, 0.55) : disc(0, 4, 24), pastel(at));
      fill(pen, disc(0, -38, 5), pastel(at + 2));
    });
}

export const classroom: Room = {
  courses: [
    [-Infinity, SKY],
    [-1180, '#d98573'],
    [-1150, '#eba08c'],
    [-850, '#f4f8f6'],
    [-780, WHITE],
    [-760, '#e3f3f1'],
    [-190, WHITE],
    [-176, '#b5dfe6'],
    [-24, '#8fc3d0'],
    [0, '#66708c'],
  ],
  fittings: [
    roof(-850, '#eba08c'),
    {
      ...{ x: 0, y: -750, every: 480, box: bounds(-4, -6, 484, 104) },
      paint(pen) {
        for (const at of upTo(6)) {
          const x = 40 + at * 80;
          const y = 160 * (x / 480) * (1 - x / 480);
          const slope = 8 * (1 - x / 240);
          fill(pen, `M${x - 26} ${y - slope}L${x + 26} ${y + slope}L${x} ${y + 58}Z`, pastel(at));
        }
        line(pen, 'M0 0Q240 80 480 0', '#b9c4cf', 3);
      },
    },
    { x: 960, y: -400, box: bounds(-294, -154, 294, 162), paint: board },
    {
      x: 350,
      y: -410,
      box: bounds(-192, -138, 192, 146),
      paint: (pen) => paintWindow(pen, 160, WHITE),
    },
    { x: 1490, y: -400, box: square(134), paint: paintings },
    {
      ...{ x: 1790, y: -520, box: square(58) },
      paint(pen) {
        fill(pen, disc(0, 0, 56), '#f5a39b');
        fill(pen, disc(0, 0, 46), WHITE);
        line(pen, 'M0-32V0H-22', '#7b7a98', 6);
      },
    },
    {
      ...{ x: 1790, y: -280, box: bounds(-120, -12, 120, 110) },
      paint(pen) {
        fill(pen, slab(-116, -10, 232, 20, 8), '#d9b585');
        for (const at of upTo(3)) {
          line(pen, `M${at * 76 - 76} 0v26`, '#b9c4cf', 5);
          fill(pen, slab(at * 76 - 104, 22, 56, 70, 18), pastel(at * 2));
          fill(pen, slab(at * 76 - 94, 58, 36, 24, 6), blend(pastel(at * 2), WHITE, 0.4));
        }
      },
    },
  ],
};
