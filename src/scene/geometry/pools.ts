/** Where the water is. It always lies level, so a piece of any shape or turn fills its whole box. */
import type { Box } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import { perObject, remembered } from '../../maths/memory.ts';
import { isWater } from '../terrain.ts';
import type { Terrain } from '../types.ts';
import { terrainBounds } from './outlines.ts';
import { surfaceFor } from './ground.ts';

/** px. Waters this close, one above the other, are one. */
const HAIR = 0.01;

/** `boxes` are in order of their tops. */
function stacked(boxes: readonly Box[]): [top: number, bottom: number][] {
  const spans: [number, number][] = [];
  for (const { top, bottom } of boxes) {
    const above = spans.at(-1);
    if (above && top <= above[1] + HAIR) above[1] = Math.max(above[1], bottom);
    else spans.push([top, bottom]);
  }
  return spans;
}

/**
 * The water as boxes that do not overlap, from left to right, each with its surface for its top.
 * Land may stand in them.
 */
export const poolsOf = perObject((terrain: readonly Terrain[]): readonly Box[] => {
  const starting = new Map<number, Box[]>();
  for (const box of terrain.filter(isWater).map(terrainBounds)) {
    remembered(starting, box.left, () => []).push(box);
    remembered(starting, box.right, () => []);
  }
  const sides = [...starting.keys()].sort((a, b) => a - b);
  const pools: { -readonly [Side in keyof Box]: number }[] = [];
  let crossed: Box[] = [];
  let open = new Map<number, (typeof pools)[number]>();
  sides.forEach((left, index) => {
    const right = sides[index + 1] ?? left;
    crossed = [...crossed, ...(starting.get(left) ?? [])]
      .filter((box) => box.right > left)
      .sort((a, b) => a.top - b.top);
    const before = open;
    open = new Map();
    for (const [top, bottom] of stacked(crossed)) {
      let pool = before.get(top);
      if (pool?.bottom === bottom) pool.right = right;
      else pools.push((pool = { left, top, right, bottom }));
      open.set(top, pool);
    }
  });
  return pools;
});

/** The surface of the water that a point is in or over, and its depth there. */
export function waterFor(terrain: readonly Terrain[], { x, y }: Point) {
  const [pool] = poolsOf(terrain)
    .filter(({ left, right, bottom }) => x >= left && x <= right && y <= bottom + HAIR)
    .sort((a, b) => a.top - b.top);
  const depth = pool ? (surfaceFor(terrain, { x, y })?.y ?? Infinity) - pool.top : 0;
  return pool && depth > 0 ? { x, y: pool.top, depth } : undefined;
}
