import { between, distance, type Point } from '../../maths/point.ts';
import type { Mask } from '../pixels.ts';
import { indexOf, longSideOfBox, placeOf, stepsAround } from './grid.ts';
import { piecesOf } from './pieces.ts';

/** Draws on the mask a line that nothing leaks through. */
export function bridge(mask: Mask, from: Point, to: Point): void {
  const steps = Math.ceil(2 * distance(from, to)) + 1;
  for (let step = 0; step <= steps; step++) {
    const at = indexOf(mask, between(from, to, step / steps));
    mask.data[at] = mask.data[at + 1] = mask.data[at + mask.width] = 1;
  }
}

interface Link {
  readonly pieces: readonly [number, number];
  readonly ends: readonly [Point, Point];
  readonly gap: number;
}

/** The shortest way from each piece to each of its neighbours. All spread at once, until they meet. */
function linksOf(mask: Mask, pieces: readonly Int32Array[], widest: number): Link[] {
  const { width, data } = mask;
  const owner = new Int32Array(mask.data.length).fill(-1);
  const origin = new Int32Array(mask.data.length);
  let front: number[] = [];
  pieces.forEach((places, piece) => {
    for (const at of places) {
      owner[at] = piece;
      origin[at] = at;
      if (!(data[at - 1] && data[at + 1] && data[at - width] && data[at + width])) front.push(at);
    }
  });
  const links = new Map<number, Link>();
  const meet = (a: number, b: number) => {
    const ends = [placeOf(mask, origin[a]!), placeOf(mask, origin[b]!)] as const;
    const [gap, key] = [distance(...ends), owner[a]! * pieces.length + owner[b]!];
    if (gap < (links.get(key)?.gap ?? widest))
      links.set(key, { pieces: [owner[a]!, owner[b]!], ends, gap });
  };
  const steps = stepsAround(mask).filter((_, turn) => turn % 2 === 0);
  for (let reach = 0; reach < 0.75 * widest + 1 && front.length > 0; reach++) {
    const next: number[] = [];
    for (const at of front) {
      for (let side = 0; side < 4; side++) {
        const beside = at + steps[side]!;
        if (beside < 0 || beside >= owner.length) continue;
        if (owner[beside] !== -1 && owner[beside] !== owner[at]) meet(at, beside);
        if (owner[beside] !== -1) continue;
        owner[beside] = owner[at]!;
        origin[beside] = origin[at]!;
        next.push(beside);
      }
    }
    front = next;
  }
  return [...links.values()].sort((a, b) => a.gap - b.gap);
}

/**
 * With its pieces joined by the shortest bridges, which enclose nothing. None is longer than
 * `widest`, or than `share` of the smaller piece, so that a limb joins its body and a letter does not.
 */
export function joined(mask: Mask, widest = Infinity, share = Infinity): Mask {
  const pieces = piecesOf(mask);
  if (pieces.length < 2) return mask;
  const whole = { ...mask, data: mask.data.slice() };
  const leaders = pieces.map((_, piece) => piece);
  const leaderOf = (piece: number): number =>
    leaders[piece] === piece ? piece : (leaders[piece] = leaderOf(leaders[piece]!));
  const places = pieces.map((piece) => piece.places);
  for (const link of linksOf(mask, places, widest)) {
    const [a, b] = link.pieces.map(leaderOf) as [number, number];
    const smaller = Math.min(...link.pieces.map((piece) => longSideOfBox(pieces[piece]!.box)));
    if (a === b || link.gap > share * smaller) continue;
    leaders[a] = b;
    bridge(whole, ...link.ends);
  }
  return whole;
}
