/** How each species is drawn. Its proportions are in `scene/skeleton/species.ts`. */
import { upTo } from '../../maths/scatter.ts';
import type { AnimalName } from '../../scene/animals.ts';
import { darker, lighter } from '../colour.ts';
import { clump, discs, fill, line, oval, solid } from '../shapes.ts';
import type { Breed, HeadLayer, TrunkLayer } from './breed.ts';
import { finEar, floppyEar, horns, leafEar, pigEar, pointedEar, roundEar } from './ears.ts';
import { bothSides, cloud } from './outlines.ts';
import { TAILS } from './tails.ts';

const TUFTED_CHEEK = 'M28-10Q38 2 47 7L40 11 45 19Q34 28 14 29Z';

const paleCheeks: HeadLayer = (pen, { pale }, slide) =>
  bothSides(pen, slide, () => fill(pen, 'M-1 10Q8 0 22 2T64 4V44H-1Z', pale));

const blaze: HeadLayer = (pen, { pale }, slide) =>
  fill(
    pen,
    `M${slide - 3}-36h6Q${slide + 2}-6 ${slide + 12} 10H${slide - 12}Q${slide - 2}-6 ${slide - 3}-36Z`,
    pale,
  );

const tuft =
  (shape: string): HeadLayer =>
  (pen, { accent }, slide) => {
    pen.translate(slide * 0.6, 0);
    solid(pen, shape, accent);
  };

const saddle: TrunkLayer = (pen, { accent }, { length, radius }) =>
  fill(pen, oval(length * 0.42, -radius * 0.95, length * 0.3, radius * 0.75), accent);

/** Each patch is a share of the length along, and of the radius down and across. */
const patches =
  (...spots: readonly (readonly [number, number, number])[]): TrunkLayer =>
  (pen, { accent }, { length, radius }) =>
    fill(pen, discs(spots.map(([x, y, size]) => [x * length, y * radius, size * radius])), accent);

export const BREEDS: Readonly<Record<AnimalName, Breed>> = {
  dog: {
    head: {
      top: 38,
      muzzle: { radius: 14.5, breadth: 1.25, pale: 'whole', nose: 'button' },
      ear: floppyEar,
      markings: blaze,
    },
    trunk: { rump: 0.92, chest: 1.04, belly: true, markings: saddle },
    neck: { width: 0.72, bib: true, collar: 'tag' },
    legs: { width: 8.5, foot: 'paw', socks: 'pale' },
    tail: TAILS.dog,
  },
  cat: {
    head: {
      top: 52,
      cheek: 'M30-8Q36 4 43 9L38 12 41 18Q30 29 10 30Z',
      muzzle: { radius: 11.5, breadth: 1.35, pale: 'whole', nose: 'dainty', whiskers: true },
      ear: pointedEar(28),
      markings: (pen, { accent }, slide) =>
        line(pen, `M${slide * 0.8}-34v13m-9-13 1.5 10m16.5-10-1.5 10M-38-2l9 2`, accent, 3.6),
    },
    trunk: {
      rump: 1,
      chest: 0.96,
      belly: true,
      markings(pen, { accent }, { length, radius }) {
        for (const at of upTo(4))
          fill(
            pen,
            oval(length * (at * 0.24 - 0.06), -radius, 4.5, radius * (at ? 0.8 : 0.5)),
            accent,
          );
      },
    },
    neck: { width: 0.72, bib: true, collar: 'bell' },
    legs: { width: 7, foot: 'paw', socks: 'pale' },
    tail: TAILS.cat,
  },
  goat: {
    head: {
      top: 64,
      muzzle: { radius: 14.5, breadth: 1.1, pale: 'whole', nose: 'dainty', beard: true },
      ear: leafEar([29, -13], -0.3),
      crest: horns(
        13,
        'M-7 4C-8-16 2-36 22-35C12-28 8-14 8 6Z',
        'M-8-8 10-5M-5-17 12-12M0-26 14-19',
      ),
      forelock: tuft('M-13-29Q-10-40-3-37Q2-44 6-37Q14-38 13-28Q9-20 5-25Q0-15-4-25Q-10-21-13-29Z'),
    },
    trunk: { rump: 0.96, chest: 1, belly: true, markings: saddle },
    neck: { width: 0.52, collar: 'bell' },
    legs: { width: 6.5, foot: 'cloven', socks: 'accent' },
    tail: TAILS.goat,
  },
  wolf: {
    head: {
      top: 60,
      cheek: TUFTED_CHEEK,
      muzzle: { radius: 11.5, breadth: 1.3, pale: 'whole', nose: 'button', fangs: true },
      ear: pointedEar(36, 'accent'),
      markings(pen, coat, slide) {
        paleCheeks(pen, coat, slide);
        fill(
          pen,
          `M${slide * 0.8 - 17}-36Q${slide - 5}-26 ${slide}-13Q${slide + 5}-26 ${slide * 0.8 + 17}-36Z`,
          coat.accent,
        );
      },
    },
    trunk: {
      rump: 0.84,
      chest: 1.1,
      belly: true,
      markings(pen, { accent }, { length, radius }) {
        const teeth = upTo(5).map(() => `l${length / 14} 12l${length / 7}-12`);
        fill(pen, `M-20-70V${-radius * 0.6}${teeth.join('')}V-70Z`, accent);
      },
    },
    neck: { width: 0.8, bib: true },
    legs: { width: 9.5, foot: 'paw', socks: 'accent' },
    tail: TAILS.wolf,
  },
  pig: {
    head: { top: 48, muzzle: { radius: 12, breadth: 1.3, nose: 'snout' }, ear: pigEar },
    trunk: {
      rump: 1,
      chest: 0.94,
      belly: true,
      markings: patches([0.1, -0.7, 0.24], [0.42, -0.42, 0.15], [-0.2, -0.4, 0.1]),
    },
    neck: { width: 0.6 },
    legs: { width: 9, foot: 'cloven' },
    tail: TAILS.pig,
  },
  sheep: {
    head: {
      top: 50,
      colour: 'pale',
      muzzle: { radius: 14, breadth: 1.15, nose: 'dainty' },
      ear: leafEar([30, -11], -0.45, 'pale'),
      crest: (pen, { fur }, slide) => clump(pen, discs(cloud([-slide * 0.5, -6, 31], 11, 11)), fur),
      forelock: (pen, { fur }, slide) =>
        clump(
          pen,
          discs([-21, -8, 8, 21].map((x) => [x + slide * 0.4, Math.abs(x) / 2.4 - 36, 11])),
          fur,
        ),
    },
    trunk: { rump: 0.98, chest: 0.98, fleece: true },
    neck: { width: 0.5 },
    legs: { width: 6.5, foot: 'cloven' },
    tail: TAILS.sheep,
  },
  cow: {
    head: {
      top: 52,
      muzzle: { radius: 17.5, breadth: 1.55, pale: 'end', nose: 'nostrils' },
      ear: leafEar([29, -15], 0.05, 'accent'),
      crest: horns(19, 'M-7 2C0-4 6-10 6-23C17-16 16 0 5 9Z'),
      markings: (pen, { accent }, slide) => fill(pen, oval(slide - 28, -22, 20, 17, -0.6), accent),
      forelock: tuft('M-11-30Q-12-40-4-37Q0-45 4-37Q13-40 11-30Q0-22-11-30Z'),
    },
    trunk: {
      rump: 1,
      chest: 0.98,
      markings: patches(
        [-0.1, -0.85, 0.42],
        [0.1, -0.8, 0.32],
        [0.46, 0.1, 0.34],
        [0.56, 0.34, 0.26],
        [0.6, -1, 0.36],
      ),
    },
    neck: { width: 0.56, collar: 'bell' },
    legs: { width: 11, foot: 'cloven' },
    tail: TAILS.cow,
  },
  horse: {
    head: {
      top: 56,
      muzzle: { radius: 18, breadth: 1.2, pale: 'end', nose: 'nostrils' },
      ear: leafEar([17, -24], 1.25),
      markings: (pen, { pale }, slide) =>
        fill(pen, oval(slide * 1.05, -12, 3.5, 12), lighter(pale, 0.6)),
      forelock: tuft(
        'M-16-28C-16-46 12-48 20-30Q22-22 19-16Q14-24 8-24Q6-19 0-17Q1-24-4-26Q-10-22-16-28Z',
      ),
    },
    trunk: { rump: 1, chest: 0.98 },
    neck: { width: 0.52, mane: true },
    legs: { width: 9.5, foot: 'hoof', socks: 'pale' },
    tail: TAILS.horse,
  },
  dragon: {
    head: {
      top: 58,
      muzzle: { radius: 16, breadth: 1.45, nose: 'nostrils', fangs: true },
      ear: finEar,
      crest: horns(17, 'M-7 4Q-6-18 7-30Q11-12 8 7Z', 'M-8-7 12-4M-4-16 12-13'),
      forelock: tuft('M-8-30Q-6-42 0-47Q7-42 8-30Q0-26-8-30Z'),
      markings: (pen, { fur }, slide) =>
        fill(
          pen,
          discs([
            [slide - 32, -8, 3],
            [slide - 27, -17, 2.2],
            [slide - 36, -17, 1.8],
          ]),
          darker(fur, 0.2),
        ),
    },
    trunk: { rump: 0.94, chest: 1, belly: true, spikes: true, wings: true },
    neck: { width: 0.48, bib: true },
    legs: { width: 13, foot: 'claw' },
    tail: TAILS.dragon,
  },
  fox: {
    head: {
      top: 62,
      cheek: TUFTED_CHEEK,
      muzzle: { radius: 9, breadth: 1.3, pale: 'whole', nose: 'button' },
      ear: pointedEar(38, 'accent'),
      markings: paleCheeks,
    },
    trunk: { rump: 0.94, chest: 1, belly: true },
    neck: { width: 0.78, bib: true },
    legs: { width: 6.5, foot: 'paw', socks: 'accent' },
    tail: TAILS.fox,
  },
  lion: {
    head: {
      top: 58,
      muzzle: { radius: 14, breadth: 1.35, pale: 'whole', nose: 'button', whiskers: true },
      ear: roundEar,
      crest(pen, { accent }, slide) {
        clump(pen, discs(cloud([-slide * 0.5, 2, 43], 13, 14)), accent);
        fill(pen, discs(cloud([-slide * 0.3, 2, 35], 13, 10)), darker(accent, 0.14));
      },
    },
    trunk: { rump: 0.88, chest: 1.06, belly: true },
    neck: { width: 0.7 },
    legs: { width: 12, foot: 'paw' },
    tail: TAILS.lion,
  },
  bear: {
    head: {
      top: 42,
      muzzle: { radius: 14, breadth: 1.2, pale: 'whole', nose: 'button' },
      ear: roundEar,
    },
    trunk: { rump: 1.02, chest: 0.96, belly: true },
    neck: { width: 0.62, bib: true },
    legs: { width: 15, foot: 'claw' },
    tail: TAILS.bear,
  },
};
