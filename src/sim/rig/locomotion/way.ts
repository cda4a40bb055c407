/** What the ground is like from where a figure stands. There is no path finding: only looking. */
import type { Point } from '../../../maths/point.ts';
import { ceilingAt, floorAt, type Floor, type Solid } from '../../terrain/solid.ts';
import { FIGURE } from '../../tuning.ts';

/** px between looks at the ground. */
const STRIDE = 6;
/** px. A gap this narrow is stepped over. */
const CRACK = 30;
/** Rise over run. */
const STEEPEST_STAIRS = 2.2;
const BROW = 0.1;
const STEP = FIGURE.stepHeight + 0.01;

const isSteep = (floor: Floor): boolean => Math.abs(floor.slope) > FIGURE.steepest;

/** The ground at x for feet that are at height y: a step up or down, a wall's top, or a drop. */
export const groundAt = (solids: readonly Solid[], x: number, y: number): Floor | undefined =>
  floorAt(solids, x, y - STEP);

/** px from the feet to the ceiling. */
export const roomAbove = (solids: readonly Solid[], { x, y }: Point): number =>
  y - ceilingAt(solids, x, y - STEP);

/** Follows a steep face to its end, and says whether it is more than a step. */
function isCliff(solids: readonly Solid[], from: Point, direction: number): boolean {
  let { x, y } = from;
  for (;;) {
    x += direction;
    const floor = groundAt(solids, x, y);
    if (!floor || Math.abs(floor.y - from.y) > STEP + 1) return true;
    if (!isSteep(floor) || Math.abs(x - from.x) > STEP) return false;
    y = floor.y;
  }
}

/** Too steep, for too far down, to be stood on. */
export const isSheer = (solids: readonly Solid[], floor: Floor, x: number): boolean =>
  isSteep(floor) && isCliff(solids, { x, y: floor.y }, Math.sign(floor.slope));

function isCrack(solids: readonly Solid[], from: Point, direction: number): boolean {
  const levelAt = (x: number) => Math.abs((groundAt(solids, x, from.y)?.y ?? Infinity) - from.y);
  let behind = 0;
  while (behind < CRACK && levelAt(from.x - direction * behind) > STEP) behind += STRIDE;
  return behind < CRACK && levelAt(from.x + direction * (CRACK - behind)) <= STEP;
}

export const straddlesCrack = (solids: readonly Solid[], at: Point): boolean =>
  isCrack(solids, at, 1) || isCrack(solids, at, -1);

export interface Way {
  /** The farthest place for the feet. */
  readonly end: Point;
  /** What is just past it, if it is short of where the look was aimed. */
  readonly stop?: 'wall' | 'ledge';
}

/** Follows the ground from a place toward an x, under no ceiling lower than `headroom`. */
export function follow(solids: readonly Solid[], from: Point, toX: number, headroom = 0): Way {
  const direction = Math.sign(toX - from.x);
  let { x, y } = from;
  let endX = x;
  let stride = STRIDE;
  while (x !== toX) {
    const next = Math.abs(toX - x) <= stride ? toX : x + direction * stride;
    const floor = groundAt(solids, next, y);
    const rise = floor ? y - floor.y : -Infinity;
    const cliff = floor && isSteep(floor) && isCliff(solids, { x, y }, direction);
    const level = Math.min(y, floor?.y ?? y);
    const low = headroom > 0 && roomAbove(solids, { x: next, y: level }) < headroom;
    // Many small steps close together are a wall too.
    const piled = from.y - level > STEP + Math.abs(next - from.x) * STEEPEST_STAIRS;
    // Rounding can put the brow of a steep way down a hair above the ground before it.
    const isUp = floor && rise > (floor.slope * direction > 0 ? BROW : 0);
    const wall = low || piled || rise > STEP || (cliff && isUp);
    if (!wall && floor && rise >= -STEP && !cliff) {
      x = endX = next;
      y = floor.y;
    } else if (stride > 1) stride = 1;
    else if (!wall && isCrack(solids, { x, y }, direction)) x = next;
    else return { end: { x: endX, y }, stop: wall ? 'wall' : 'ledge' };
  }
  return { end: { x: endX, y }, stop: undefined };
}

/** px that a foot keeps from an edge, so that its shoe neither overhangs nor stubs a riser. */
const SHOE_ROOM = 12;

/** Whether the ground breaks between a foothold and a little way to one side of it. */
function breaksBeside(solids: readonly Solid[], { x, y }: Point, offset: number): boolean {
  const beside = groundAt(solids, x + offset, y);
  return !beside || Math.abs(beside.y - y) > Math.abs(offset) * FIGURE.steepest + 0.5;
}

/** The place for a foot that is nearest to x, on ground that can be walked to from `from`. */
export function footholdNear(solids: readonly Solid[], from: Point, x: number): Point {
  const { end } = follow(solids, from, x);
  const [left, right] = [
    breaksBeside(solids, end, -SHOE_ROOM),
    breaksBeside(solids, end, SHOE_ROOM),
  ];
  if (left === right) return end;
  const away = left ? 1 : -1;
  let room = SHOE_ROOM;
  while (room > 2 && breaksBeside(solids, end, -away * (room - 2))) room -= 2;
  return follow(solids, end, end.x + away * (SHOE_ROOM - room + 2)).end;
}
