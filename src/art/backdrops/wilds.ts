import { scatter, upTo } from '../../maths/scatter.ts';
import { blend, sheer, WHITE } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import {
  disc,
  discs,
  fill,
  glow,
  line,
  moved,
  oval,
  roundShade,
  slab,
  star,
  within,
} from '../shapes.ts';
import { BAND_WIDTH, fir, land, plant, rolling, type BackdropArt } from './scenery.ts';

/** Evenly along a band, each a little out of step, and clear of its ends. */
const spread = (count: number, margin: number): number[] =>
  upTo(count).map(
    (at) => margin + ((at + scatter(at, count) * 0.6) / (count - 0.4)) * (BAND_WIDTH - 2 * margin),
  );

function tallTree(pen: Pen, trunk: string, leaves: string, luck: number): void {
  pen.scale(luck < 0.5 ? -1 : 1, 1);
  fill(pen, 'M-42 6Q-20-14-19-80L-15-430H15L19-80Q20-14 42 6Z', trunk);
  line(pen, 'M6-290Q56-320 70-390M-6-330Q-46-350-58-410', trunk, 13);
  line(pen, 'M-5-60v-56M6-160v-44', blend(trunk, '#2c2a66', 0.12), 4);
  const crown = discs([
    [0, -500, 84],
    [-66, -436, 62],
    [70, -430, 60],
    [0, -420, 56],
  ]);
  fill(pen, crown, leaves);
  within(pen, crown, () => fill(pen, disc(-36, -520, 84), blend(leaves, WHITE, 0.13)));
}

function toadstool(pen: Pen): void {
  fill(pen, slab(-5, -22, 10, 24, 4), '#fff3df');
  fill(pen, 'M-20-18Q0-54 20-18Z', '#ee8378');
  fill(
    pen,
    discs([
      [-7, -25, 3],
      [5, -29, 2.5],
    ]),
    WHITE,
  );
}

export const forest: BackdropArt = {
  sky: ['#8fd6d0', '#c2ebcf', '#e9f7cf', '#fdf7c9'],
  orb: (pen) => glow(pen, [0, 0, 158], '#fffbe0', 0.9),
  bands: [
    {
      parallax: 0.08,
      height: 620,
      colour: '#a9d9b6',
      paint(pen, colour) {
        const skyline = rolling(170, 24, 2, 2);
        plant(pen, skyline, spread(17, 130), () => moved(pen, 0, 20, 3, () => fir(pen, colour)));
        land(pen, skyline, colour, 0);
      },
    },
    {
      parallax: 0.18,
      height: 760,
      colour: '#93d09a',
      paint(pen, colour) {
        const skyline = rolling(112, 18, 3, 4);
        plant(pen, skyline, spread(8, 140), (luck) =>
          moved(pen, 0, 0, 0.8, () => tallTree(pen, '#a3b595', '#84c999', luck)),
        );
        land(pen, skyline, colour, 0.12);
      },
    },
    {
      parallax: 0.34,
      height: 900,
      colour: '#86c877',
      paint(pen, colour) {
        const skyline = rolling(56, 14, 3, 1);
        plant(pen, skyline, [190, 640, 1010, 1410], (luck) =>
          moved(pen, 0, 0, 1.1, () => tallTree(pen, '#a98a68', '#5db572', luck)),
        );
        plant(pen, skyline, [70, 420, 830, 1210, 1530], () =>
          fill(
            pen,
            discs([
              [-30, -10, 24],
              [0, -24, 32],
              [32, -10, 22],
            ]),
            '#6cbd6e',
          ),
        );
        plant(pen, skyline, [262, 296, 730, 1110, 1330], () => toadstool(pen));
        land(pen, skyline, colour, 0.14);
      },
    },
  ],
};

function kelp(pen: Pen, colour: string): void {
  line(pen, 'M0 0q-26-40 0-80t0-80t0-80', colour, 15);
  line(pen, 'M26 0q22-34 0-64t4-70M-26 0q-20-26-4-52t-6-48', colour, 11);
}

function fish(pen: Pen, colour: string): void {
  fill(pen, 'M-22 0Q0-20 20-3L34-12V12L20 3Q0 20-22 0Z', colour);
}

export const sea: BackdropArt = {
  sky: ['#7fe0ee', '#3fb9e0', '#2f9bd2', '#3fa9d6'],
  bubbles: true,
  orb: (pen) => glow(pen, [0, 0, 158], '#eaffff', 0.5),
  bands: [
    {
      parallax: 0.08,
      height: 900,
      colour: '#3494cb',
      paint(pen, colour) {
        const light = pen.createLinearGradient(0, -900, 0, -160);
        [0, 0.18, 0].forEach((alpha, at) => light.addColorStop(at / 2, sheer(WHITE, alpha)));
        for (const x of [330, 620, 1080, 1440]) fill(pen, `M${x}-900h70l-130 740h-170Z`, light);
        for (const at of upTo(18)) {
          const [x, y] = [300 + (at % 2) * 720 + scatter(at, 1) * 260, -400 - scatter(at, 2) * 150];
          moved(pen, x, y, 0.7, () => fish(pen, '#2c8cc4'));
        }
        land(pen, rolling(230, 60, 3, 2), colour, 0.08);
      },
    },
    {
      parallax: 0.18,
      height: 480,
      colour: '#45a9c4',
      paint(pen, colour) {
        const skyline = rolling(130, 30, 2, 5);
        plant(pen, skyline, spread(7, 80), () => kelp(pen, '#36a9ad'));
        land(pen, skyline, colour, 0.12);
      },
    },
    {
      parallax: 0.34,
      height: 420,
      colour: '#9fd3c4',
      paint(pen, colour) {
        const skyline = rolling(60, 16, 4, 1);
        plant(pen, skyline, [110, 700, 1290], () => kelp(pen, '#49c295'));
        plant(pen, skyline, [260, 520, 900, 1130, 1490], (luck) => {
          const coral = 'M0 0V-86M0-26Q-38-30-36-68M0-42Q32-46 32-92M-35-50l-20-10M30-66l20-8';
          line(pen, coral, luck < 0.5 ? '#f29db4' : '#f7b98f', 14);
        });
        land(pen, skyline, colour);
        for (const [at, x] of [400, 1010, 1400].entries())
          moved(pen, x, -250 - at * 50, 1.1, () => fish(pen, at % 2 ? '#ffd978' : '#ffab8a'));
      },
    },
  ],
};

function planet(pen: Pen, radius: number, colour: string): void {
  fill(pen, disc(0, 0, radius), colour);
  within(pen, disc(0, 0, radius), () => {
    for (const y of [-0.45, 0.05, 0.5])
      line(
        pen,
        `M${-radius} ${y * radius}q${radius} 14 ${2 * radius} 0`,
        sheer(WHITE, 0.2),
        radius / 6,
      );
    roundShade(pen, [0, 0, radius], '#10104a');
  });
}

const DEEP_SPACE = '#251a5e';

export const space: BackdropArt = {
  sky: ['#0c0b2e', '#171450', '#3a2178', DEEP_SPACE],
  stars: true,
  orb(pen) {
    pen.rotate(-0.35);
    line(pen, oval(0, 0, 136, 30), '#f3dcae', 14);
    planet(pen, 78, '#f2a56b');
    within(pen, slab(-160, 0, 320, 80), () => line(pen, oval(0, 0, 136, 30), '#f3dcae', 14));
  },
  bands: [
    {
      parallax: 0.04,
      height: 720,
      colour: DEEP_SPACE,
      paint(pen) {
        glow(pen, [420, -420, 290], '#c04fd0', 0.22);
        glow(pen, [700, -300, 240], '#3f8cf0', 0.2);
        glow(pen, [1300, -240, 220], '#e0609c', 0.16);
        for (const at of upTo(70)) {
          const [x, y] = [10 + scatter(at, 7) * 1580, -scatter(at, 8) * 420];
          fill(pen, star(x, y, 2 + scatter(at, 9) * 4, 4, 0.4), '#d9d6ff');
        }
      },
    },
    {
      parallax: 0.14,
      height: 640,
      colour: DEEP_SPACE,
      paint(pen) {
        moved(pen, 330, -520, 1, () => planet(pen, 46, '#5fd0c0'));
        moved(pen, 720, -250, 1, () => planet(pen, 26, '#ef7a8e'));
        moved(pen, 1490, -330, 1, () => planet(pen, 60, '#8f86f0'));
        for (const x of spread(6, 60))
          moved(pen, x, -60 - scatter(x) * 110, 0.6 + scatter(x, 1), () => {
            fill(pen, 'M-22-4-12-18 10-20 24-4 16 14-10 16Z', '#5d5599');
            fill(
              pen,
              discs([
                [-6, -6, 5],
                [10, 4, 3],
              ]),
              '#484082',
            );
          });
      },
    },
  ],
};
