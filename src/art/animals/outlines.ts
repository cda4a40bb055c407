/** The shapes that animals are built of. */
import { rotate } from '../../maths/point.ts';
import { upTo } from '../../maths/scatter.ts';
import { edgeOf } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import { around, line, OUTLINE, type Circle, type Shape } from '../shapes.ts';

/** Two discs, and all that lies between them. */
export function taper([x0, y0, r0]: Circle, [x1, y1, r1]: Circle): Path2D {
  const heading = Math.atan2(y1 - y0, x1 - x0);
  const apart = Math.max(Math.hypot(x1 - x0, y1 - y0), Math.abs(r0 - r1), 1e-6);
  const spread = Math.acos((r0 - r1) / apart);
  const path = new Path2D();
  path.arc(x0, y0, r0, heading + spread, heading - spread + 2 * Math.PI);
  path.arc(x1, y1, r1, heading - spread, heading + spread);
  path.closePath();
  return path;
}

/** A ring of `count` puffs, and its middle. */
export const cloud = ([x, y, radius]: Circle, count: number, puff: number): Circle[] => [
  [x, y, radius],
  ...upTo(count).map((index): Circle => {
    const at = around(x, y, radius, index / count);
    return [at.x, at.y, puff];
  }),
];

/** The outline that shows once the shape is filled over it. Shapes that overlap then share one. */
export const rim = (pen: Pen, shape: Shape, colour: string): void =>
  line(pen, shape, edgeOf(colour), OUTLINE * 1.7);

/** Paints once as given, and once mirrored about `x`. */
export function bothSides(pen: Pen, x: number, paint: (side: number) => void): void {
  for (const side of [-1, 1]) {
    pen.save();
    pen.translate(x, 0);
    pen.scale(side, 1);
    paint(side);
    pen.restore();
  }
}

const PAIR = /(-?[\d.]+)[ ,]*(-?[\d.]+)/g;

/** Turns each point about the origin, by `curl` radians for every px that it is from there. */
export const bent = (path: string, curl: number): string =>
  path.replace(PAIR, (_, x: string, y: string) => {
    const point = rotate({ x: +x, y: +y }, curl * Math.hypot(+x, +y));
    return ` ${point.x.toFixed(1)} ${point.y.toFixed(1)}`;
  });
