import { grow, overlap, type Box } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import { distance, type Point } from '../../maths/point.ts';

/** All in CSS pixels. */
export interface BubbleWish {
  readonly size: Point;
  /** The speaker's head with its hair and hat, which no bubble should cover. */
  readonly head: Box;
  /** From -1 to 1: the side that the speaker looks to, where its bubble leans. */
  readonly lean: number;
}

export const BUBBLE_GAP = 8;
export const TAIL_ROOM = 20;

/** What a square pixel of covering costs, against a pixel of distance from the best place. */
const COVER_COST = { bubble: 50, head: 1 };

/** Sliding along above the speaker is better than needing a long tail. */
const TAIL_COST = 2;
/** Below the chin is where the rest of the play is going on. */
const SINKING_COST = 4;

/** In a crowd, a bubble tries only the places beside this many of the nearest others. */
const MOST_NEIGHBOURS = 4;

const gapBetween = (a: Box, b: Box): number =>
  Math.max(TAIL_ROOM, a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);

const sharedArea = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/** What it costs for a box to cover others, counted no further than `enough`. */
function covering(box: Box, others: readonly Box[], price: number, enough: number): number {
  let cost = 0;
  for (const other of others) {
    if (cost >= enough) break;
    cost += sharedArea(box, other) * price;
  }
  return cost;
}

function place(
  { size, head, lean }: BubbleWish,
  clear: Box,
  taken: Box[],
  heads: Box[],
  faces: readonly Box[],
): Box {
  const inside = (x: number, y: number): Box => {
    const left = Math.max(clear.left, Math.min(x, clear.right - size.x));
    const top = Math.max(clear.top, Math.min(y, clear.bottom - size.y));
    return { left, top, right: left + size.x, bottom: top + size.y };
  };
  const best = {
    x: (head.left + head.right - size.x) / 2 + lean * clamp(size.x / 2 - 34, 0, 40),
    y: head.top - TAIL_ROOM - size.y,
  };
  const neighbours = taken.sort((a, b) => gapBetween(a, head) - gapBetween(b, head));
  const reach = grow(head, TAIL_ROOM + Math.max(size.x, size.y));
  const near = faces.filter((face) => overlap(face, reach));
  const inTheWay = near.filter((face) => overlap(face, inside(best.x, best.y)));
  const obstacles = [
    grow(head, TAIL_ROOM),
    ...inTheWay.slice(0, MOST_NEIGHBOURS),
    ...neighbours.slice(0, MOST_NEIGHBOURS).map((box) => grow(box, BUBBLE_GAP)),
  ];
  const xs = [best.x, ...obstacles.flatMap(({ left, right }) => [left - size.x, right])];
  const ys = [best.y, ...obstacles.flatMap(({ top, bottom }) => [top - size.y, bottom])];
  let [chosen, least] = [inside(best.x, best.y), Infinity];
  for (const y of ys) {
    for (const x of xs) {
      const box = inside(x, y);
      let cost = distance({ x: box.left, y: box.top }, best) + gapBetween(box, head) * TAIL_COST;
      cost += Math.max(0, box.bottom - head.bottom) * SINKING_COST;
      cost += covering(box, neighbours, COVER_COST.bubble, least - cost);
      cost += covering(box, heads, COVER_COST.head, least - cost);
      cost += covering(box, near, COVER_COST.head, least - cost);
      if (cost < least) [chosen, least] = [box, cost];
    }
  }
  return chosen;
}

/**
 * A box for each bubble: inside `clear`, off the other bubbles, the speakers' heads and the
 * listeners' `faces` where there is room, and else as near as can be to just above its speaker.
 * Earlier wishes are served first.
 */
export function layOutBubbles(
  wishes: readonly BubbleWish[],
  clear: Box,
  faces: readonly Box[] = [],
): Box[] {
  const heads = wishes.map(({ head }) => head);
  const taken: Box[] = [];
  for (const wish of wishes) taken.push(place(wish, clear, [...taken], heads, faces));
  return taken;
}

/** A tail leaves from within the bubble's rounded corners, and stops at the rim of the head. */
export function tailOf(bubble: Box, head: Box, inset: number): { from: Point; to: Point } {
  const middle = { x: (head.left + head.right) / 2, y: (head.top + head.bottom) / 2 };
  const nearest = (box: Box, { x, y }: Point): Point => ({
    x: clamp(x, box.left, box.right),
    y: clamp(y, box.top, box.bottom),
  });
  const from = nearest(grow(bubble, -inset), middle);
  const radii = Math.hypot(
    (2 * (middle.x - from.x)) / (head.right - head.left),
    (2 * (middle.y - from.y)) / (head.bottom - head.top),
  );
  const share = Math.max(0, 1 - 1 / radii);
  return {
    from,
    to: { x: from.x + (middle.x - from.x) * share, y: from.y + (middle.y - from.y) * share },
  };
}
