import { scatter, upTo } from '../../maths/scatter.ts';
import { WHITE } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import { disc, discs, fill, line, moved, slab } from '../shapes.ts';
import { land, plant, rolling, roundTree, sun, type BackdropArt } from './scenery.ts';

function windmill(pen: Pen): void {
  fill(pen, 'M-24 4-15-70H15L24 4Z', '#fff6e6');
  fill(pen, 'M-20-68Q0-104 20-68Z', '#f09a8a');
  fill(pen, slab(-6, -20, 12, 24, 6), '#c9a58a');
  line(pen, 'M-34-104 34-40M32-106-32-38', '#dcb894', 8);
  fill(pen, disc(0, -72, 5), '#b98f6e');
}

export const meadow: BackdropArt = {
  sky: ['#62bdf7', '#a5dffc', '#e6f7f4', '#fff3cf'],
  orb: sun('#ffdb4d'),
  clouds: WHITE,
  bands: [
    {
      parallax: 0.08,
      height: 400,
      colour: '#b4dfe0',
      paint: (pen, colour) => land(pen, rolling(270, 60, 2, 1), colour),
    },
    {
      parallax: 0.18,
      height: 370,
      colour: '#b4e2bb',
      paint(pen, colour) {
        const skyline = rolling(170, 42, 2, 3.6);
        plant(pen, skyline, [1130], () => windmill(pen));
        plant(pen, skyline, [170, 222, 610, 660, 700, 1420], () =>
          moved(pen, 0, 0, 0.6, () => roundTree(pen, '#93d3a2', '#a9bf9b')),
        );
        land(pen, skyline, colour);
      },
    },
    {
      parallax: 0.34,
      height: 260,
      colour: '#bfe6a2',
      paint(pen, colour) {
        const skyline = rolling(78, 28, 3, 0.4);
        plant(pen, skyline, [90, 420, 500, 930, 1340], () => roundTree(pen, '#7ecb83', '#ad9a7c'));
        plant(pen, skyline, [260, 740, 1080, 1500], () =>
          fill(
            pen,
            discs([
              [-22, -8, 17],
              [0, -16, 23],
              [24, -8, 16],
            ]),
            '#8dd283',
          ),
        );
        land(pen, skyline, colour);
        for (const at of upTo(34)) {
          const x = 20 + at * 46;
          fill(pen, disc(x, skyline(x) * scatter(at) * 0.7, 3), at % 3 ? '#e8f8d0' : '#fff0a0');
        }
      },
    },
  ],
};
