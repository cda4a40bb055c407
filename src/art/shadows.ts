import type { Point } from '../maths/point.ts';
import { square, type Drawing, type Put } from './drawing.ts';
import type { GroundFinder } from './figure/layout.ts';
import { glow } from './shapes.ts';

const RADIUS = 32;
/** A thing this far above the ground casts no shadow. */
const FADE_HEIGHT = 420;
const DEPTH = 9;

const SHADOW: Drawing = {
  key: 'shadow',
  box: square(RADIUS),
  density: 1,
  paint: (pen) => glow(pen, [0, 0, RADIUS], '#1d2a4a', 0.42),
};

/** The shadow under a thing whose middle is at `from` and whose underside is `drop` lower. */
export function putShadow(
  put: Put,
  ground: GroundFinder,
  from: Point,
  drop: number,
  reach: number,
) {
  const y = ground(from, drop + FADE_HEIGHT);
  if (y === undefined) return;
  const nearness = Math.min(1, 1 - (y - from.y - drop) / FADE_HEIGHT);
  const wide = reach * (0.7 + 0.5 * nearness);
  const left = ground({ x: from.x - wide * 0.7, y: y - wide }, wide * 2);
  const right = ground({ x: from.x + wide * 0.7, y: y - wide }, wide * 2);
  // At a ledge or on stairs there is no even ground for it to lie along, so it shrinks.
  const even = left !== undefined && right !== undefined && Math.abs(left + right - 2 * y) < DEPTH;
  put(SHADOW, {
    at: { x: from.x, y: y + DEPTH * 0.6 },
    rotation: even ? Math.atan2(right - left, wide * 1.4) : 0,
    stretchX: (even ? wide : Math.min(wide, 24)) / RADIUS,
    stretchY: DEPTH / RADIUS,
    alpha: even ? nearness : nearness ** 4,
  });
}
