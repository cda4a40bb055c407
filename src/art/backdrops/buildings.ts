import { scatter, upTo } from '../../maths/scatter.ts';
import { blend, WHITE } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import { disc, fill, line, moved, slab } from '../shapes.ts';
import {
  fir,
  land,
  mountains,
  plant,
  rolling,
  roundTree,
  sun,
  type BackdropArt,
} from './scenery.ts';

const WALLS = ['#ffc9bd', '#ffe6a8', '#bfe3f2', '#dccdf7', '#c8ebc9', '#ffd3e4'];

export function house(pen: Pen, wall: string, roof: string, glass: string, floors: number): void {
  const top = -24 - floors * 54;
  fill(pen, slab(26, top - 50, 18, 44, 3), blend(wall, roof, 0.6));
  fill(pen, slab(-64, top, 128, 10 - top), wall);
  const gable = `M-68 ${top}L0 ${top - 54}L68 ${top}Z`;
  fill(pen, gable, roof);
  line(pen, gable, roof, 10);
  fill(pen, disc(0, top - 20, 9), glass);
  for (const at of upTo(floors * 2 - 1)) {
    const [x, y] = [at % 2 ? 14 : -44, top + 20 + Math.floor(at / 2) * 54];
    fill(pen, slab(x, y, 30, 32, 6), glass);
    line(pen, `M${x + 15} ${y}v32M${x} ${y + 16}h30`, wall, 2.5);
  }
  fill(pen, slab(14, -56, 30, 70, 14), roof);
}

export const town: BackdropArt = {
  sky: ['#6fbdf5', '#b0dffb', '#eef2f5', '#ffe8cf'],
  orb: sun('#ffdb4d'),
  clouds: WHITE,
  bands: [
    {
      parallax: 0.08,
      height: 480,
      colour: '#c3d8f0',
      paint(pen, colour) {
        for (const block of upTo(16)) {
          const [x, height] = [block * 100, 240 + scatter(block, 5) * 190];
          const wall = blend(colour, WHITE, (block % 2) * 0.22);
          if (block % 5 === 2) line(pen, `M${x + 50} ${-height}v-40`, wall, 5);
          fill(pen, slab(x + 3, -height, 94, height + 20, block % 4 ? 8 : 44), wall);
          for (const at of upTo(15).filter((pane) => scatter(pane, block) > 0.25)) {
            const y = 40 - height + Math.floor(at / 3) * 34;
            fill(pen, slab(x + 19 + (at % 3) * 24, y, 14, 18, 3), '#e6f0fb');
          }
        }
        land(pen, () => -90, colour, 0);
      },
    },
    {
      parallax: 0.22,
      height: 320,
      colour: '#d9dcea',
      paint(pen, colour) {
        upTo(10).forEach((at) => {
          const wall = blend(WALLS[at % WALLS.length] ?? WHITE, '#e3ecf8', 0.35);
          const roof = blend(wall, at % 2 ? '#d9776f' : '#7f86bd', 0.42);
          moved(pen, 80 + at * 160, -50, 1, () =>
            house(pen, wall, roof, '#fbfdff', 1 + ((at * 5) % 3)),
          );
        });
        land(pen, () => -52, colour, 0.5);
      },
    },
    {
      parallax: 0.38,
      height: 190,
      colour: '#b9dfa8',
      paint(pen, colour) {
        plant(
          pen,
          () => -26,
          [170, 640, 1120, 1440],
          () => roundTree(pen, '#86cf8f', '#ad9a7c'),
        );
        for (const x of [400, 900, 1290]) {
          line(pen, `M${x}-20V-132`, '#939cc0', 6);
          fill(pen, disc(x, -142, 14), '#fff3b8');
          fill(pen, `M${x - 17}-146q17-26 34 0Z`, '#939cc0');
        }
        land(pen, rolling(26, 2, 20, 0), colour);
      },
    },
  ],
};

const STONE = '#e9def2';

function tower(pen: Pen, x: number, height: number, half: number): void {
  fill(pen, slab(x - half, -height, half * 2, height + 30), STONE);
  fill(pen, slab(x + half * 0.45, -height, half * 0.55, height + 30), '#dacbea');
  const tip = -height - half * 2.6;
  line(pen, `M${x} ${tip + 4}v-28`, '#a996c9', 3);
  fill(pen, `M${x} ${tip - 25}l28 8-28 8Z`, '#ffd76b');
  fill(
    pen,
    `M${x - half - 9} ${-height}Q${x - 8} ${tip + half} ${x} ${tip}Q${x + 8} ${tip + half} ${x + half + 9} ${-height}Z`,
    '#ee94ae',
  );
  fill(pen, slab(x - 7, 20 - height, 14, 26, 7), '#a996c9');
}

function keep(pen: Pen): void {
  tower(pen, 0, 200, 34);
  tower(pen, -66, 150, 22);
  tower(pen, 66, 160, 22);
  fill(pen, slab(-130, -84, 260, 114), '#f1e9f7');
  for (const at of upTo(8)) fill(pen, slab(-111 + at * 29, -98, 19, 20, 2), '#f1e9f7');
  tower(pen, -138, 112, 26);
  tower(pen, 138, 112, 26);
  fill(pen, slab(-26, -58, 52, 110, 26), '#b79fd1');
  line(pen, 'M-9-54V10M9-54V10M-84-50h18M62-36h18M-70-24h16M76-62h14', '#d5c5e6', 3);
}

export const castle: BackdropArt = {
  sky: ['#8fa8f5', '#c7c2fa', '#fbd5e8', '#ffeccb'],
  orb: sun('#ffe07a'),
  clouds: '#fff3f8',
  bands: [
    {
      parallax: 0.06,
      height: 420,
      colour: '#cbc0ee',
      paint: (pen, colour) =>
        mountains(
          pen,
          [
            { x: 620, y: 300 },
            { x: 240, y: 400 },
            { x: 1360, y: 360 },
          ],
          colour,
          '#f7f0ff',
        ),
    },
    {
      parallax: 0.14,
      height: 540,
      colour: '#b5dcbb',
      paint(pen, colour) {
        const skyline = (x: number) =>
          rolling(110, 16, 3, 2)(x) - 80 * Math.exp(-(((x - 1010) / 280) ** 4));
        moved(pen, 1010, -184, 1, () => keep(pen));
        plant(pen, skyline, [120, 170, 430, 480, 530, 1420], () =>
          moved(pen, 0, 0, 0.6, () => fir(pen, '#98c9b4')),
        );
        land(pen, skyline, colour);
        fill(pen, 'M992-184q-30 50 10 80t-40 90h90q40-70-10-96t-14-74Z', '#f0ead2');
      },
    },
    {
      parallax: 0.34,
      height: 230,
      colour: '#a3d79a',
      paint(pen, colour) {
        const skyline = rolling(58, 18, 3, 5);
        plant(pen, skyline, [110, 190, 560, 1300, 1480], (luck) =>
          roundTree(pen, luck > 0.5 ? '#f7b8d2' : '#82c890', '#ad9a8c'),
        );
        land(pen, skyline, colour);
      },
    },
  ],
};
