/** Seeded drawings like children's, with the right answers. */
import { boxAround, centreOf } from '../../../src/maths/box.ts';
import { add, rotate, subtract, times, type Point } from '../../../src/maths/point.ts';
import { scatter } from '../../../src/maths/scatter.ts';
import { blankMask, blankPixels, type Size } from '../../../src/lift/pixels.ts';
import type { Sample } from '../score.ts';
import { CREATURES } from './creatures.ts';
import { Dice } from './dice.ts';
import { fill, stroke, traced } from './ink.ts';
import type { Figure } from './marks.ts';
import { PEOPLE } from './people.ts';
import { photographed, type Colour } from './photo.ts';

const FIGURES = { ...PEOPLE, ...CREATURES };
export type Kind = keyof typeof FIGURES;
export const KINDS = Object.keys(FIGURES) as Kind[];

export const MEDIA = ['screen', 'paper'] as const;
export type Medium = (typeof MEDIA)[number];

/** Widths are shares of the page. `grain` is how much of a stroke the paper's tooth takes away. */
const PENS: readonly { colour: Colour; width: number; grain: number }[] = [
  { colour: [25, 25, 30], width: 0.009, grain: 0 },
  { colour: [110, 40, 150], width: 0.007, grain: 0.1 },
  { colour: [40, 50, 150], width: 0.003, grain: 0.2 },
  { colour: [225, 90, 90], width: 0.006, grain: 0.5 },
  { colour: [105, 105, 110], width: 0.003, grain: 0.4 },
  { colour: [160, 160, 165], width: 0.003, grain: 0.4 },
];
const CRAYONS: readonly Colour[] = [
  [245, 220, 60],
  [230, 80, 60],
  [90, 170, 230],
  [90, 180, 90],
  [250, 205, 175],
];

/** Turned a little, and bent by a hand that wanders. */
function placing(dice: Dice, { marks }: Figure, size: Size): (point: Point) => Point {
  const box = boxAround(marks.flatMap(({ points }) => points));
  const fits = Math.min(size.width / (box.right - box.left), size.height / (box.bottom - box.top));
  const [scale, turn, phase] = [
    fits * dice.between(0.5, 0.72),
    dice.around(0.09),
    dice.between(0, 7),
  ];
  const middle = {
    x: size.width * (0.5 + dice.around(0.04)),
    y: size.height * (0.5 + dice.around(0.04)),
  };
  return ({ x, y }) => {
    const bent = {
      x: x + 0.008 * Math.sin(11 * y + phase),
      y: y + 0.008 * Math.sin(9 * x + 2 * phase),
    };
    return add(middle, times(rotate(subtract(bent, centreOf(box)), turn), scale));
  };
}

/** `side` is the picture's longer side, in pixels. */
export function madeUp(kind: Kind, medium: Medium, seed: number, side: number): Sample {
  const dice = new Dice(16 * seed + KINDS.indexOf(kind));
  const figure = FIGURES[kind](dice);
  const short = Math.round(0.75 * side);
  const size = dice.chance(kind === 'animal' ? 0.8 : 0.3)
    ? { width: side, height: short }
    : { width: short, height: side };
  const place = placing(dice, figure, size);
  const pen =
    medium === 'paper'
      ? dice.among(PENS)
      : { colour: [43, 42, 74], width: dice.between(0.008, 0.025), grain: 0 };
  const width = Math.max(1.6, pen.width * side);
  const isColoured = kind !== 'six strokes' && dice.chance(0.35);

  const [drawing, mask] = [blankPixels(size), blankMask(size)];
  const paint = (colour: readonly number[], grain: number) => (at: number, cover: number) => {
    const alpha = 255 * cover * (1 - grain * scatter(at, seed));
    if (alpha > drawing.data[4 * at + 3]! || cover > 0.5)
      drawing.data.set([...colour, alpha], 4 * at);
  };
  for (const { points, isShape } of figure.marks) {
    const course = traced(
      points.map((point) => times(point, 300)),
      isShape,
    ).map((point) => place(times(point, 1 / 300)));
    if (isShape) {
      const colouring = paint(dice.among(CRAYONS), pen.grain);
      fill(size, course, (at) => {
        mask.data[at] = 1;
        if (isColoured) colouring(at, 1);
        else drawing.data[4 * at + 3] = 0;
      });
    }
    stroke(size, course, width, (at, cover) => (mask.data[at]! |= Number(cover >= 0.5)));
    // A shape may stop short of where it began, by up to 6% of the figure's height.
    const start = isShape ? Math.floor(dice.between(0, course.length)) : 0;
    const gap =
      isShape && dice.chance(0.4)
        ? Math.min(Math.round(dice.between(2, 6)), course.length >> 3)
        : 0;
    const drawn = [...course.slice(start + gap), ...course.slice(0, start + Number(isShape))];
    stroke(size, drawn, width, paint(pen.colour, pen.grain));
  }
  const joints = Object.fromEntries(
    Object.entries(figure.joints).map(([name, at]) => [name, place(at)]),
  );
  const pixels =
    medium === 'screen'
      ? drawing
      : photographed(dice, drawing, mask, width, paint(pen.colour, pen.grain));
  return { name: `${kind} ${medium} ${seed}`, pixels, mask, plan: figure.plan, joints };
}
