/** Ears and horns, each for the right of the picture. */
import { blend, darker } from '../colour.ts';
import { disc, fill, line, solid } from '../shapes.ts';
import type { Coat, Ear, HeadLayer } from './breed.ts';
import { bothSides } from './outlines.ts';

const HORN = '#f6e3b4';
const lining = (colour: string) => blend(colour, '#ff8fa3', 0.7);

export const floppyEar: Ear = {
  root: [24, -25],
  hangs: true,
  paint: (pen, { accent }) =>
    solid(pen, 'M-5-5C10-12 25 6 24 28C23 43 5 44 3 29C2 17-8 6-5-5Z', accent),
};

/** `tip` colours its point. */
export const pointedEar = (tall: number, tip?: keyof Coat): Ear => ({
  root: [19, -23],
  paint: (pen, coat) =>
    solid(pen, `M-16 0Q-6 ${-tall * 0.8} 11 ${-tall}Q20 ${-tall * 0.5} 14 12Z`, coat.fur, () => {
      if (tip) fill(pen, disc(12, -tall - 2, 15), coat[tip]);
      fill(
        pen,
        `M-7 0Q-1 ${-tall * 0.5} 8 ${-tall * 0.66}Q13 ${-tall * 0.3} 9 8Z`,
        lining(coat.pale),
      );
    }),
});

export const roundEar: Ear = {
  root: [22, -22],
  paint: (pen, { fur, pale }) =>
    solid(pen, disc(4, -6, 12.5), fur, () => fill(pen, disc(3.5, -5, 6.5), blend(pale, fur, 0.3))),
};

/** It points `lift` radians above straight out. */
export const leafEar = (root: Ear['root'], lift: number, colour: keyof Coat = 'fur'): Ear => ({
  root,
  paint(pen, coat) {
    pen.rotate(-lift);
    solid(pen, 'M-4-4C6-14 24-10 32 0C24 12 6 13-4 4Z', coat[colour], () =>
      fill(pen, 'M2 0C9-6 19-4 24 0C19 6 9 6 2 0Z', lining(coat[colour])),
    );
  },
});

export const pigEar: Ear = {
  root: [21, -23],
  paint(pen, { fur, accent }) {
    solid(pen, 'M-14-3Q-8-22 8-24Q22-14 13 10Z', fur, () => fill(pen, disc(4, -5, 9), accent));
    solid(pen, 'M2-24Q16-27 25-8Q8-8 2-24Z', fur);
  },
};

export const finEar: Ear = {
  root: [30, -10],
  paint: (pen, { accent }) =>
    solid(pen, 'M-4-8 22-19Q17-10 26-4Q17 0 20 9L-4 9Z', accent, () =>
      line(pen, 'M0 0 24-4', darker(accent, 0.2), 1.8),
    ),
};

/** `rings` are drawn across it. Both sweep back as the head turns. */
export const horns =
  (apart: number, shape: string, rings = ''): HeadLayer =>
  (pen, _, slide) => {
    pen.save();
    pen.transform(1, 0, slide / 24, 1, slide * 1.4, 0);
    bothSides(pen, 0, () => {
      pen.translate(apart, -27);
      solid(pen, shape, HORN, () => line(pen, rings, darker(HORN, 0.22), 1.8));
    });
    pen.restore();
  };
