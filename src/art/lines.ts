/** Lines made of stretched sprites, which cost nothing to move. */
import { distance, type Point } from '../maths/point.ts';
import { bounds, square, type Drawing, type Put } from './drawing.ts';
import { disc, fill, slab } from './shapes.ts';

export interface Nib {
  readonly dot: Drawing;
  readonly bar: Drawing;
}

const BAR_LENGTH = 4;

export function nib(colour: string, width: number): Nib {
  const half = width / 2;
  return {
    dot: {
      key: `dot ${colour} ${width}`,
      box: square(half + 2),
      paint: (pen) => fill(pen, disc(0, 0, half), colour),
    },
    bar: {
      key: `bar ${colour} ${width}`,
      box: bounds(0, -half - 2, BAR_LENGTH, half + 2),
      paint: (pen) => fill(pen, slab(-1, -half, BAR_LENGTH + 2, width), colour),
    },
  };
}

export const headingOf = (from: Point, to: Point): number =>
  Math.atan2(to.y - from.y, to.x - from.x);

export function putBar(put: Put, { bar }: Nib, from: Point, to: Point): void {
  put(bar, { at: from, rotation: headingOf(from, to), stretchX: distance(from, to) / BAR_LENGTH });
}

export function putLine(put: Put, pen: Nib, points: readonly Point[]): void {
  points.forEach((point, index) => {
    const next = points[index + 1];
    put(pen.dot, { at: point });
    if (next) putBar(put, pen, point, next);
  });
}

/** An arc from one point to another whose middle is pushed aside by `bulge`. */
export function arcBetween(from: Point, to: Point, bulge: Point, pieces: number): Point[] {
  return Array.from({ length: pieces + 1 }, (_, index) => {
    const share = index / pieces;
    const push = 4 * share * (1 - share);
    return {
      x: from.x + (to.x - from.x) * share + bulge.x * push,
      y: from.y + (to.y - from.y) * share + bulge.y * push,
    };
  });
}
