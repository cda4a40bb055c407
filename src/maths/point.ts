import { cos, sin } from './exact.ts';

/** A place or a direction in world pixels: x to the right, y down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export const add = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const subtract = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = (a: Point, factor: number): Point => ({ x: a.x * factor, y: a.y * factor });
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;
export const length = (a: Point): number => Math.sqrt(a.x * a.x + a.y * a.y);
export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
export const samePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

const tidy = (value: number) => Math.round(value * 1e6) / 1e6 + 0;

/** Keeps the dust of the arithmetic out of a file. */
export const tidied = ({ x, y }: Point): Point => ({ x: tidy(x), y: tidy(y) });

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** Turns clockwise on screen, in radians. */
export function rotate(point: Point, angle: number, centre: Point = ORIGIN): Point {
  if (angle === 0) return point;
  const x = point.x - centre.x;
  const y = point.y - centre.y;
  const c = cos(angle);
  const s = sin(angle);
  return { x: centre.x + x * c - y * s, y: centre.y + x * s + y * c };
}

export function nearestOnSegment(point: Point, from: Point, to: Point): Point {
  const span = subtract(to, from);
  const share = dot(subtract(point, from), span) / (dot(span, span) || 1);
  return between(from, to, Math.min(1, Math.max(0, share)));
}

export const distanceToSegment = (point: Point, from: Point, to: Point): number =>
  distance(point, nearestOnSegment(point, from, to));
