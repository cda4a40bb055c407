/** What a classroom does to a drawing: print, a name, stray marks, the table, shadow, tint, blur and noise. */
import { clamp } from '../../../src/maths/number.ts';
import { add, rotate, type Point } from '../../../src/maths/point.ts';
import { scatter, upTo } from '../../../src/maths/scatter.ts';
import { boxOf } from '../../../src/lift/mask/grid.ts';
import { blankPixels, longSideOf, type Mask, type Pixels } from '../../../src/lift/pixels.ts';
import type { Dice } from './dice.ts';
import { stroke, traced, type Brush } from './ink.ts';

export type Colour = readonly [red: number, green: number, blue: number];

const WHITE: Colour = [255, 255, 255];
const TABLES: readonly Colour[] = [
  [150, 105, 60],
  [50, 50, 55],
  [150, 150, 150],
  [235, 235, 230],
  [70, 110, 170],
];
const PRINTS: readonly Colour[] = [
  [160, 190, 230],
  [195, 195, 195],
];
const LAMPS: readonly Colour[] = [
  [0.95, 0.95, 0.95],
  [0.85, 0.72, 0.55],
  [0.65, 0.7, 0.8],
  [0.55, 0.52, 0.48],
];
const LETTERS = [
  [0, 1, 0.5, 0, 1, 1],
  [0, 0, 0, 1, 1, 1],
  [0, 1, 0, 0, 1, 1, 1, 0],
  [0, 0, 1, 0, 0, 1, 1, 1],
];

/** A name above or below the figure, and a few slips of the pen around it. */
function scribble(dice: Dice, figure: Mask, width: number, brush: Brush): void {
  const { left, top, right, bottom } = boxOf(figure)!;
  const tall = 0.035 * longSideOf(figure);
  const draw = (points: Point[]) => stroke(figure, traced(points, false), width, brush);
  const start = {
    x: dice.between(left, (left + right) / 2),
    y: dice.among([top - 2 * tall, bottom + tall]),
  };
  for (const letter of upTo(dice.among([0, 3, 5]))) {
    const corners = dice.among(LETTERS);
    draw(
      upTo(corners.length / 2).map((each) =>
        add(start, {
          x: tall * (letter + 0.7 * corners[2 * each]!),
          y: tall * corners[2 * each + 1]!,
        }),
      ),
    );
  }
  for (let slips = dice.among([0, 2, 4]); slips > 0; slips--) {
    const from = {
      x: dice.among([left - 2 * tall, right + 2 * tall]),
      y: dice.between(top, bottom),
    };
    draw([from, add(from, { x: dice.around(tall), y: dice.around(tall) })]);
  }
}

/** The bare page and the table under it. `u` and `v` run from -1 to 1 across the picture. */
function sceneOf(dice: Dice, side: number): (u: number, v: number) => readonly number[] {
  const [table, print] = [dice.among(TABLES), dice.among(PRINTS)];
  const ruling = dice.among(['plain', 'plain', 'lined', 'squared']);
  const [turn, keystone, bow] = [dice.around(0.07), dice.around(0.04), dice.around(0.004)];
  const [edge, pitch] = [dice.among([2, dice.between(0.88, 1)]), dice.between(0.045, 0.075)];
  const across = rotate({ x: 1, y: 0 }, turn);
  const lineAt = (place: number) =>
    clamp(1.2 - (Math.abs(((place + 9) % pitch) - pitch / 2) * side) / 2, 0, 1);
  return (u, v) => {
    const x = (u * across.x + v * across.y) * (1 + keystone * v);
    const y = (v * across.x - u * across.y) * (1 + keystone * u) + bow * u * u;
    const beyond = Math.max(Math.abs(x), Math.abs(y)) - edge;
    if (beyond > 0) {
      const shade = beyond < 0.008 ? 0.75 : 1 - 0.1 * Math.sin(90 * y + 3 * Math.sin(5 * x)) ** 8;
      return table.map((channel) => channel * shade);
    }
    const ink = ruling === 'plain' ? 0 : Math.max(lineAt(y), ruling === 'squared' ? lineAt(x) : 0);
    return ink > 0 ? print.map((channel) => 255 + (channel - 255) * ink) : WHITE;
  };
}

/** One straight shadow with a soft or a hard edge, the round one of a hand, and dim corners. */
function lightingOf(dice: Dice): (u: number, v: number) => number {
  const way = rotate({ x: 1, y: 0 }, dice.between(0, 2 * Math.PI));
  const [offset, softness, depth] = [
    dice.around(0.5),
    dice.among([0.02, 0.08, 0.4]),
    dice.between(0, 0.5),
  ];
  const [hand, handDepth] = [{ x: dice.around(1), y: dice.between(0.5, 1) }, dice.among([0, 0.3])];
  return (u, v) => {
    const straight = clamp(0.5 + (u * way.x + v * way.y - offset) / softness, 0, 1);
    const round = clamp(3 - 8 * Math.sqrt((u - hand.x) ** 2 + (v - hand.y) ** 2), 0, 1);
    return (1 - Math.max(depth * straight, handDepth * round)) * (1 - 0.1 * (u * u + v * v));
  };
}

/** `brush` paints on `drawing` with the pen that drew it. */
export function photographed(
  dice: Dice,
  drawing: Pixels,
  figure: Mask,
  penWidth: number,
  brush: Brush,
): Pixels {
  const { width, height, data } = drawing;
  scribble(dice, figure, penWidth, brush);
  const [scene, lighting] = [sceneOf(dice, longSideOf(drawing)), lightingOf(dice)];
  const [lamp, noise, blur] = [dice.among(LAMPS), dice.between(2, 9), dice.between(0.05, 0.3)];
  const sharp = blankPixels(drawing).data;
  for (let at = 0; at < width * height; at++) {
    const [u, v] = [(2 * (at % width)) / width - 1, (2 * Math.floor(at / width)) / height - 1];
    const [ground, light, alpha] = [scene(u, v), lighting(u, v), data[4 * at + 3]! / 255];
    for (let channel = 0; channel < 3; channel++) {
      const passed = 1 - alpha * (1 - data[4 * at + channel]! / 255);
      sharp[4 * at + channel] = ground[channel]! * passed * light * lamp[channel]!;
    }
  }
  const photo = blankPixels(drawing);
  for (let byte = 0; byte < sharp.length; byte++) {
    const own = sharp[byte]!;
    const around =
      (sharp[byte - 4] ?? own) +
      (sharp[byte + 4] ?? own) +
      (sharp[byte - 4 * width] ?? own) +
      (sharp[byte + 4 * width] ?? own);
    const grain = noise * (scatter(byte >> 2, 1) + scatter(byte, 2) / 2 - 0.75);
    photo.data[byte] = byte % 4 === 3 ? 255 : own + 2 * blur * (around / 4 - own) + grain;
  }
  return photo;
}
