/** The few shapes and ways of painting them that every drawing is made of. */
import type { Point } from '../maths/point.ts';
import { upTo } from '../maths/scatter.ts';
import { darker, edgeOf, sheer, WHITE } from './colour.ts';
import type { Pen } from './drawing.ts';

export const FULL_TURN = Math.PI * 2;
export const OUTLINE = 3;

/** A path, or its SVG notation. */
export type Shape = Path2D | string;
export type Circle = readonly [x: number, y: number, radius: number];
type Paint = string | CanvasGradient | CanvasPattern;

const pathOf = (shape: Shape): Path2D => (typeof shape === 'string' ? new Path2D(shape) : shape);

export function oval(x: number, y: number, across: number, down: number, turn = 0): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, across, down, turn, 0, FULL_TURN);
  path.closePath();
  return path;
}

export const disc = (x: number, y: number, radius: number): Path2D => oval(x, y, radius, radius);

export function slab(x: number, y: number, width: number, height: number, round = 0): Path2D {
  const radius = Math.min(round, width / 2, height / 2);
  const path = new Path2D();
  path.moveTo(x + radius, y);
  path.arcTo(x + width, y, x + width, y + height, radius);
  path.arcTo(x + width, y + height, x, y + height, radius);
  path.arcTo(x, y + height, x, y, radius);
  path.arcTo(x, y, x + width, y, radius);
  path.closePath();
  return path;
}

export function joined(shapes: readonly Shape[]): Path2D {
  const path = new Path2D();
  for (const shape of shapes) path.addPath(pathOf(shape));
  return path;
}

export const discs = (circles: readonly Circle[]): Path2D =>
  joined(circles.map((circle) => disc(...circle)));

export function polyline(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

/** A finger's line. A canvas skips a line of no length, so a tap gets a hair's breadth. */
export const trail = (points: readonly Point[]): Path2D =>
  polyline([...points.slice(0, 1).map(({ x, y }) => ({ x: x - 0.01, y })), ...points]);

export function polygon(points: readonly Point[]): Path2D {
  const path = polyline(points);
  path.closePath();
  return path;
}

/** The point at a share of a full turn, clockwise from straight up. */
export const around = (x: number, y: number, radius: number, share: number): Point => ({
  x: x + Math.sin(share * FULL_TURN) * radius,
  y: y - Math.cos(share * FULL_TURN) * radius,
});

export const star = (x: number, y: number, radius: number, tips = 5, waist = 0.5): Path2D =>
  polygon(upTo(tips * 2).map((at) => around(x, y, radius * (at % 2 ? waist : 1), at / tips / 2)));

export function fill(pen: Pen, shape: Shape, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill(pathOf(shape));
}

export function line(pen: Pen, shape: Shape, paint: Paint, width = OUTLINE): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(pathOf(shape));
}

export function within(pen: Pen, shape: Shape, paint: () => void): void {
  pen.save();
  pen.clip(pathOf(shape));
  paint();
  pen.restore();
}

export function moved(pen: Pen, x: number, y: number, scale: number, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  paint();
  pen.restore();
}

/** Filled, decorated inside, and outlined in a deeper shade of its own colour. */
export function solid(pen: Pen, shape: Shape, colour: string, decorate?: () => void): void {
  fill(pen, shape, colour);
  if (decorate) within(pen, shape, decorate);
  line(pen, shape, edgeOf(colour));
}

/** Like `solid`, for overlapping shapes that share one outline. */
export function clump(pen: Pen, shape: Shape, colour: string, decorate?: () => void): void {
  line(pen, shape, edgeOf(colour), OUTLINE * 1.7);
  fill(pen, shape, colour);
  if (decorate) within(pen, shape, decorate);
}

/** A thick outlined line. */
export function rod(pen: Pen, shape: Shape, colour: string, width: number): void {
  line(pen, shape, edgeOf(colour), width + OUTLINE * 1.7);
  line(pen, shape, colour, width);
}

/** The shadow along the lower right of a round thing. Paint it `within` that thing. */
export function roundShade(pen: Pen, [x, y, radius]: Circle, colour: string): void {
  const rim = disc(x - radius * 0.12, y - radius * 0.16, radius * 1.5);
  line(pen, rim, sheer(darker(colour, 0.6), 0.2), radius);
}

export const gleam = (pen: Pen, shape: Shape, width = 4): void =>
  line(pen, shape, sheer(WHITE, 0.55), width);

export function glow(pen: Pen, [x, y, radius]: Circle, colour: string, alpha: number): void {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, sheer(colour, alpha));
  light.addColorStop(0.5, sheer(colour, alpha * 0.65));
  light.addColorStop(1, sheer(colour, 0));
  fill(pen, disc(x, y, radius), light);
}

export function downward(pen: Pen, top: number, bottom: number, colours: readonly string[]) {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}
