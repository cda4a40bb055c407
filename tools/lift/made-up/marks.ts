/** What a made-up figure is drawn with. A figure is about 1 tall, and y grows downwards. */
import { add, between, length, subtract, times, type Point } from '../../../src/maths/point.ts';
import { upTo } from '../../../src/maths/scatter.ts';
import type { Guess } from '../../../src/lift/joints/guess.ts';

export interface Mark {
  readonly points: readonly Point[];
  /** It goes round something, which hides the marks before it. */
  readonly isShape: boolean;
}

export interface Figure extends Guess {
  readonly marks: readonly Mark[];
}

export const line = (...points: Point[]): Mark => ({ points, isShape: false });
export const shape = (...points: Point[]): Mark => ({ points, isShape: true });

/** `angle` is in radians from straight down, towards the right. */
export const reach = (from: Point, angle: number, span: number): Point =>
  add(from, { x: span * Math.sin(angle), y: span * Math.cos(angle) });

export const oval = (centre: Point, across: number, down = across): Mark =>
  shape(
    ...upTo(20).map((step) => {
      const { x, y } = reach({ x: 0, y: 0 }, (step * Math.PI) / 10, 1);
      return add(centre, { x: across * x, y: down * y });
    }),
  );

/** A limb along these points: one line if it has no width. */
export function limb(points: readonly Point[], width: number): Mark {
  if (width === 0) return line(...points);
  const side = (way: number) =>
    points.map((point, index) => {
      const along = subtract(points[index + 1] ?? point, points[index - 1] ?? point);
      return add(point, times({ x: along.y, y: -along.x }, (way * width) / 2 / length(along)));
    });
  return shape(...side(1), ...side(-1).reverse());
}

/** A stroke that begins short of where it should. */
export const late = ([first, ...rest]: readonly Point[], gap: number): Point[] => [
  between(first!, rest[0]!, gap / length(subtract(rest[0]!, first!))),
  ...rest,
];

export function face(centre: Point, radius: number): Mark[] {
  const at = (x: number, y: number) => add(centre, times({ x, y }, radius));
  return [
    line(at(-0.35, -0.25), at(-0.35, -0.15)),
    line(at(0.35, -0.25), at(0.35, -0.15)),
    line(at(-0.4, 0.3), at(0, 0.5), at(0.4, 0.3)),
  ];
}
