/** Numbers on the stage. */
import type { Point } from '../../maths/point.ts';
import { INK, WHITE } from '../colour.ts';
import { bounds, type Drawing, type Put } from '../drawing.ts';
import { fill, line, slab } from '../shapes.ts';
import { fitText, paintText } from '../text.ts';

const ROOM = { width: 2000, height: 200 };

export const wordDrawing = (text: string, size: number, colour: string = INK): Drawing => {
  const half = size * (0.3 + 0.45 * text.length);
  return {
    key: `measure ${size} ${colour} ${text}`,
    box: bounds(-half, -size, half, size),
    paint: (pen) => paintText(pen, fitText(text, [size], ROOM), colour),
  };
};

/** On a white tag. */
export const tagDrawing = (text: string, edge: string): Drawing => {
  const half = 18 + 9 * text.length;
  return {
    key: `measure tag ${edge} ${text}`,
    box: bounds(-half, -20, half, 20),
    paint(pen) {
      const block = fitText(text, [20], ROOM);
      const tag = slab(-block.width / 2 - 10, -16, block.width + 20, 32, 12);
      fill(pen, tag, WHITE);
      line(pen, tag, edge, 3);
      paintText(pen, block, INK);
    },
  };
};

const widthOf = (sign: string): number => (/\p{N}/u.test(sign) ? 0.6 : 0.3);

/** A digit at a time, so that a running time needs no new texture, and does not jiggle. */
export function putDigits(put: Put, text: string, size: number, at: Point, scale: number): void {
  const signs = Array.from(text);
  const each = size * scale;
  let x = at.x - (signs.reduce((sum, sign) => sum + widthOf(sign), 0) * each) / 2;
  for (const sign of signs) {
    put(wordDrawing(sign, size), { at: { x: x + (widthOf(sign) * each) / 2, y: at.y }, scale });
    x += widthOf(sign) * each;
  }
}
