import { add, length, ORIGIN, subtract, times, type Point } from '../../maths/point.ts';
import type { Mask } from '../pixels.ts';
import { placeOf, stepsAround } from './grid.ts';
import { piecesOf, type Piece } from './pieces.ts';

export interface StrokeEnd {
  readonly place: Point;
  /** The way that the pen was going, of length 1. */
  readonly heading: Point;
  /** All that hangs together with its stroke. */
  readonly piece: Piece;
}

/** Cells. What is still thick after this much paring is a patch of colour, and has no ends. */
const PARINGS = 6;
/** Cells of a stroke from which its heading is taken. */
const RUN_UP = 9;

/** For each half of a paring and each ring of neighbours, whether a cell may go (Guo and Hall, 1989). */
const MAY_GO = [0, 4].map((turn) =>
  Uint8Array.from({ length: 256 }, (_, ring) => {
    const has = (side: number) => (ring >> ((side + turn) % 8)) & 1;
    const sum = (term: (side: number) => number) => term(0) + term(2) + term(4) + term(6);
    const crossings = sum((side) => (1 - has(side)) & (has(side + 1) | has(side + 2)));
    const neighbours = Math.min(
      sum((side) => has(side + 7) | has(side)),
      sum((side) => has(side) | has(side + 1)),
    );
    const isKept = (has(4) | has(5) | (1 - has(7))) & has(6);
    return Number(crossings === 1 && neighbours >= 2 && neighbours <= 3 && !isKept);
  }),
);

function ringAt(data: Uint8Array, at: number, steps: readonly number[]): number {
  let ring = 0;
  for (let side = 0; side < 8; side++) ring |= data[at + steps[side]!]! << side;
  return ring;
}

/** Every stroke pared down to its middle line. */
function thinned(mask: Mask): Mask {
  const data = mask.data.slice();
  const steps = stepsAround(mask);
  let left: number[] = [];
  for (let at = 0; at < data.length; at++) if (data[at]) left.push(at);
  for (let half = 0; half < 2 * PARINGS; half++) {
    const going = left.filter((at) => MAY_GO[half % 2]![ringAt(data, at, steps)]);
    for (const at of going) data[at] = 0;
    left = left.filter((at) => data[at]);
  }
  return { ...mask, data };
}

/** A whisker on the side of a stroke has none. */
function headingAt(lines: Mask, end: number): Point | undefined {
  const steps = stepsAround(lines);
  const seen = new Set([end]);
  let [front, walked] = [[end], 0];
  for (; walked < RUN_UP; walked++) {
    const next = front
      .flatMap((at) => steps.map((step) => at + step))
      .filter((at) => lines.data[at] && !seen.has(at) && seen.add(at));
    if (next.length === 0) break;
    front = next;
  }
  const behind = times(front.map((at) => placeOf(lines, at)).reduce(add, ORIGIN), 1 / front.length);
  const way = subtract(placeOf(lines, end), behind);
  return length(way) > Math.max(2, 0.6 * walked) ? times(way, 1 / length(way)) : undefined;
}

export function strokeEndsOf(mask: Mask): StrokeEnd[] {
  const lines = thinned(mask);
  const steps = stepsAround(mask);
  const ends: StrokeEnd[] = [];
  for (const piece of piecesOf(lines)) {
    for (const at of piece.places) {
      const ring = ringAt(lines.data, at, steps);
      const hasOneNeighbour = ring !== 0 && (ring & (ring - 1)) === 0;
      const heading = hasOneNeighbour && headingAt(lines, at);
      if (heading) ends.push({ place: placeOf(mask, at), heading, piece });
    }
  }
  return ends;
}
