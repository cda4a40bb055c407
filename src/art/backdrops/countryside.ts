import { scatter, upTo } from '../../maths/scatter.ts';
import { blend, WHITE } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import { discs, fill, line, moved, oval, slab } from '../shapes.ts';
import {
  BAND_WIDTH,
  fir,
  land,
  mountains,
  plant,
  rolling,
  sun,
  type BackdropArt,
} from './scenery.ts';

function palm(pen: Pen, luck: number): void {
  pen.scale(luck < 0.5 ? -1 : 1, 1);
  line(pen, 'M0 0Q-4-90 26-160', '#d9b088', 14);
  fill(
    pen,
    discs([
      [18, -150, 8],
      [33, -148, 8],
    ]),
    '#b98c68',
  );
  moved(pen, 26, -162, 1, () => {
    for (const side of [-1, 1]) {
      pen.scale(side, 1);
      fill(pen, 'M0 0Q52-6 66 52Q30 26 0 8Z', '#66c690');
      fill(pen, 'M0 2Q14-52 62-50Q30-28 6 4Z', '#66c690');
      fill(pen, 'M0 0Q48-42 92 10Q44-6 0 8Z', '#7ad39a');
    }
  });
}

function parasol(pen: Pen): void {
  pen.rotate(0.14);
  line(pen, 'M0 0V-86', WHITE, 4);
  fill(pen, 'M-56-66Q0-136 56-66Z', '#ff9d94');
  fill(pen, 'M-20-66Q-16-92 0-101Q16-92 20-66Z', WHITE);
}

export const beach: BackdropArt = {
  sky: ['#45b8f5', '#94e0fb', '#dcf8f7', '#fff6d6'],
  orb: sun('#ffd04d'),
  clouds: WHITE,
  bands: [
    {
      parallax: 0.06,
      height: 320,
      colour: '#6fcdec',
      paint(pen, colour) {
        fill(pen, 'M180-228q70-80 150-40q60-24 120 40ZM1180-228q60-56 150 0Z', '#a2dccb');
        fill(pen, 'M1246-250l4-56h14l4 56Z', WHITE);
        fill(pen, 'M1247-268l1-14h18l1 14ZM1246-304l11-13 11 13Z', '#ff9d94');
        fill(pen, slab(-16, -230, BAND_WIDTH + 32, 300), colour);
        for (const at of upTo(26)) {
          line(
            pen,
            `M${20 + at * 59} ${-216 + scatter(at) * 60}h${14 + scatter(at, 2) * 24}`,
            '#b9ecf9',
            3,
          );
        }
        fill(pen, 'M790-222v-62l38 62ZM784-222v-46l-26 46Z', WHITE);
        fill(pen, 'M752-217h82l-14 15h-54Z', '#ff9d94');
      },
    },
    {
      parallax: 0.16,
      height: 170,
      colour: '#84dfe8',
      paint: (pen, colour) => land(pen, rolling(134, 5, 12, 0), colour, 0.8),
    },
    {
      parallax: 0.34,
      height: 340,
      colour: '#fde9b8',
      paint(pen, colour) {
        const skyline = rolling(66, 14, 2, 2);
        land(pen, (x) => skyline(x) - 10 - Math.abs(Math.sin((x * Math.PI) / 80)) * 7, WHITE);
        land(pen, skyline, colour);
        plant(pen, skyline, [150, 270, 1040, 1440], (luck) => palm(pen, luck));
        plant(
          pen,
          (x) => skyline(x) + 14,
          [620],
          () => parasol(pen),
        );
        for (const at of upTo(22))
          fill(pen, oval(30 + at * 72, -scatter(at) * 36, 5, 2.5), '#f3d79c');
      },
    },
  ],
};

function snowman(pen: Pen): void {
  line(pen, 'M-14-38-36-52M14-38 34-54', '#b39c94', 3);
  const body = discs([
    [0, -20, 25],
    [0, -56, 17],
  ]);
  line(pen, body, '#c5d8f0', 4);
  fill(pen, body, WHITE);
  line(pen, 'M-13-42q13 6 26 0l3 14', '#f59a9a', 6);
  fill(
    pen,
    discs([
      [-6, -60, 2],
      [6, -60, 2],
      [0, -26, 2],
      [0, -16, 2],
    ]),
    '#7d84a8',
  );
  fill(pen, 'M0-57l14 3-14 3Z', '#ffae6b');
}

export const snow: BackdropArt = {
  sky: ['#7fb2ee', '#b5d6f8', '#e5e9fb', '#ffe9ee'],
  orb: sun('#ffeaa0'),
  clouds: '#f6f9ff',
  snowfall: true,
  bands: [
    {
      parallax: 0.07,
      height: 480,
      colour: '#b0c4ec',
      paint: (pen, colour) =>
        mountains(
          pen,
          [
            { x: 560, y: 350 },
            { x: 1380, y: 370 },
            { x: 200, y: 440 },
            { x: 980, y: 460 },
          ],
          colour,
          WHITE,
        ),
    },
    {
      parallax: 0.18,
      height: 290,
      colour: '#d5e4f9',
      paint(pen, colour) {
        const skyline = rolling(150, 34, 2, 4);
        plant(pen, skyline, [120, 165, 215, 640, 690, 1090, 1140, 1185, 1460], () =>
          moved(pen, 0, 0, 0.6, () => fir(pen, '#9dc2dc')),
        );
        land(pen, skyline, colour, 0.6);
      },
    },
    {
      parallax: 0.34,
      height: 260,
      colour: '#e9f2fe',
      paint(pen, colour) {
        const skyline = rolling(70, 22, 3, 1);
        plant(pen, skyline, [80, 380, 450, 900, 1290, 1370], () =>
          fir(pen, blend('#5aa9a8', WHITE, 0.2), WHITE),
        );
        land(pen, skyline, colour, 0.9);
        plant(pen, skyline, [680], () => snowman(pen));
      },
    },
  ],
};
