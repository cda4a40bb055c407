import { scatter, upTo } from '../../maths/scatter.ts';
import { blend, WHITE } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import { disc, discs, fill, glow, line, moved, oval, roundShade, within } from '../shapes.ts';
import { house } from './buildings.ts';
import { fir, land, mountains, plant, rolling, type BackdropArt, type Skyline } from './scenery.ts';

export const night: BackdropArt = {
  sky: ['#1d2160', '#343a8c', '#5f56ad', '#a97cc0'],
  stars: true,
  clouds: '#5559a8',
  orb(pen) {
    glow(pen, [0, 0, 158], '#cfd2ff', 0.4);
    fill(pen, disc(0, 0, 58), '#fff6cf');
    fill(
      pen,
      discs([
        [-26, -28, 9],
        [30, -20, 6],
        [22, 36, 8],
      ]),
      '#f3e4ab',
    );
    line(pen, 'M-28 0q7 8 14 0M12 0q7 8 14 0M-7 20q7 6 14 0', '#c4a862', 4);
  },
  bands: [
    {
      parallax: 0.08,
      height: 380,
      colour: '#5a56a8',
      paint: (pen, colour) => land(pen, rolling(250, 56, 2, 2), colour, 0.1),
    },
    {
      parallax: 0.18,
      height: 300,
      colour: '#464b98',
      paint(pen, colour) {
        const skyline = rolling(150, 34, 2, 4.4);
        plant(pen, skyline, [330, 410, 1020, 1230], () =>
          moved(pen, 0, 0, 0.42, () => house(pen, '#6a68b5', '#383a80', '#ffe28a', 2)),
        );
        land(pen, skyline, colour, 0.1);
      },
    },
    {
      parallax: 0.34,
      height: 250,
      colour: '#38508c',
      paint(pen, colour) {
        const skyline = rolling(68, 22, 3, 1);
        plant(pen, skyline, [90, 160, 560, 820, 890, 1380, 1460], () => fir(pen, '#2f437e'));
        land(pen, skyline, colour, 0.1);
        for (const at of upTo(14)) {
          const [x, y] = [50 + at * 114, -30 - scatter(at, 3) * 130];
          glow(pen, [x, y, 13], '#fff2a0', 0.45);
          fill(pen, disc(x, y, 2.5), '#fff8c9');
        }
      },
    },
  ],
};

function cratered(pen: Pen, skyline: Skyline, colour: string, count: number): void {
  land(pen, skyline, colour);
  for (const at of upTo(count)) {
    const x = 80 + (at * 1440) / (count - 1);
    const [y, size] = [skyline(x) + 36 + scatter(at, count) * 22, 22 + scatter(at) * 30];
    fill(pen, oval(x, y + 2, size + 6, size * 0.3 + 3), blend(colour, WHITE, 0.22));
    fill(pen, oval(x, y, size, size * 0.28), blend(colour, '#2c2a66', 0.22));
  }
}

function rocket(pen: Pen): void {
  fill(pen, 'M-18-46Q-44-24-38 4L-14-14H14L38 4Q44-24 18-46Z', '#e5879a');
  const hull = 'M-17-10Q-38-86 0-140Q38-86 17-10Z';
  fill(pen, hull, '#e9e9fa');
  within(pen, hull, () => fill(pen, disc(0, -146, 40), '#e5879a'));
  fill(pen, disc(0, -76, 14), '#a9a9d6');
  fill(pen, disc(0, -76, 10), '#8fd3f5');
}

export const moon: BackdropArt = {
  sky: ['#12123a', '#1e1c56', '#33297a', '#54409c'],
  stars: true,
  orb(pen) {
    glow(pen, [0, 0, 140], '#7cc4ff', 0.4);
    fill(pen, disc(0, 0, 72), '#4aa8f5');
    within(pen, disc(0, 0, 72), () => {
      const lands =
        'M-60-50Q-20-70-12-42Q-34-26-24-10Q2-4-6 24Q-20 60-32 40Q-34 12-52 0Q-76-20-60-50ZM24-56Q70-50 76 0Q56-8 52 24Q40 46 30 20Q32 2 16-8Q8-26 28-30Z';
      fill(pen, lands, '#74d68a');
      line(pen, 'M-58 22h24M4-22h30M0 48h34', '#f0faff', 7);
      roundShade(pen, [-6, 0, 72], '#10104a');
    });
  },
  bands: [
    {
      parallax: 0.07,
      height: 320,
      colour: '#5f5aa0',
      paint: (pen, colour) =>
        mountains(
          pen,
          [
            { x: 520, y: 230 },
            { x: 1420, y: 250 },
            { x: 180, y: 290 },
            { x: 930, y: 300 },
          ],
          colour,
        ),
    },
    {
      parallax: 0.18,
      height: 350,
      colour: '#8280b8',
      paint(pen, colour) {
        const skyline = rolling(146, 20, 3, 3);
        plant(pen, skyline, [520], () => rocket(pen));
        cratered(pen, skyline, colour, 9);
      },
    },
    {
      parallax: 0.34,
      height: 120,
      colour: '#a5a4cd',
      paint: (pen, colour) => cratered(pen, rolling(74, 14, 4, 1), colour, 6),
    },
  ],
};
