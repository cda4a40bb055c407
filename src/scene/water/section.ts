/** The air over and under the land, cut into upright cells, and how high water can stand in each. */
import { boxAround, cornersOf, type Box } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import { edgesOf, spanAt, type Polygon } from '../../maths/polygon.ts';
import { polygonsAcross } from '../geometry/ground.ts';
import { terrainBounds } from '../geometry/outlines.ts';
import { isWater, landOf } from '../terrain.ts';
import type { Terrain } from '../types.ts';

/** It takes in a little of any sloping land, so that the water in it leaves no gap. */
export interface Cell extends Box {
  readonly column: number;
  readonly isSloping: boolean;
  /** The y above which water would run out of it. -Infinity where it never would. */
  brim: number;
}

/** Columns from left to right, and each one's cells from the top down. */
export type Section = readonly (readonly Cell[])[];

/** px. The most that a slope rises across one cell, unless it is very long. */
export const STEP = 12;
const MOST_STEPS = 128;
/** px to each side. Water that would spread further runs away. */
const REACH = 20_000;
/** px. Water does not get through a narrower crack. */
const CRACK = 0.5;

function cutsOf(polygon: Polygon): number[] {
  return edgesOf(polygon).flatMap(([from, to]) => {
    const steps =
      from.x === to.x ? 1 : clamp(Math.ceil(Math.abs(to.y - from.y) / STEP), 1, MOST_STEPS);
    return Array.from({ length: steps }, (_, at) => from.x + ((to.x - from.x) * at) / steps);
  });
}

function cellsIn(solids: readonly Polygon[], strip: Box, column: number): Cell[] {
  const inset = Math.min(1e-4, (strip.right - strip.left) / 4);
  const spans = solids.flatMap((solid) => {
    const [a, b] = [spanAt(solid, strip.left + inset), spanAt(solid, strip.right - inset)];
    if (!a || !b) return [];
    const isSloping = Math.abs(a.top - b.top) > 0.01;
    return { top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom), isSloping };
  });
  spans.push({ top: strip.bottom, bottom: Infinity, isSloping: false });
  // Where a slope ends on a block, it is the slope that is on top.
  const order = ({ top, isSloping }: (typeof spans)[number]) => top - (isSloping ? CRACK : 0);
  const cells: Cell[] = [];
  let top = -Infinity;
  for (const span of spans.sort((a, b) => order(a) - order(b))) {
    const { isSloping } = span;
    if (span.top > top + CRACK)
      cells.push({ ...strip, top, bottom: span.top, column, isSloping, brim: -Infinity });
    top = Math.max(top, span.top, span.bottom);
  }
  return cells;
}

export const neighboursOf = (section: Section, cell: Cell): Cell[] =>
  [-1, 1]
    .flatMap((side) => section[cell.column + side] ?? [])
    .filter((next) => Math.min(next.bottom, cell.bottom) > Math.max(next.top, cell.top) + CRACK);

/** Lets a tide in from the drains. It reaches each cell over the lowest sill that there is. */
function markBrims(section: Section, drains: readonly Cell[]): void {
  for (const drain of drains) drain.brim = drain.bottom;
  const front = [...drains];
  for (let cell; (cell = front.sort((a, b) => a.brim - b.brim).pop());)
    for (const next of neighboursOf(section, cell)) {
      if (next.brim > -Infinity) continue;
      next.brim = Math.min(cell.brim, next.bottom);
      front.push(next);
    }
}

export const boundsOf = (pieces: readonly Terrain[]): Box =>
  boxAround(pieces.flatMap((piece) => cornersOf(terrainBounds(piece))));

/**
 * Around an x. The world has a floor at the foot of its terrain, so that a gap between two cliffs
 * holds a river. Water runs off each end of the land, unless a sea lies beyond that end.
 */
export function sectionOf(terrain: readonly Terrain[], x: number): Section {
  const [land, water] = [boundsOf(landOf(terrain)), boundsOf(terrain.filter(isWater))];
  const left = Math.max(x - REACH, Math.min(land.left - 1, water.left));
  const right = Math.min(x + REACH, Math.max(land.right + 1, water.right));
  if (left >= right) return [];
  const bottom = Math.max(land.bottom, water.bottom);
  const waiting = polygonsAcross(terrain, left, right)
    .map((polygon) => ({ polygon, box: boxAround(polygon) }))
    .sort((a, b) => b.box.left - a.box.left);
  const inner = waiting
    .flatMap(({ polygon }) => cutsOf(polygon))
    .filter((at) => at > left && at < right);
  const cuts = [left, ...inner, right]
    .sort((a, b) => a - b)
    .filter((at, index, all) => at - (all[index - 1] ?? -Infinity) > 0.01);
  let crossed: typeof waiting = [];
  const section = cuts.slice(1).map((to, column) => {
    const from = cuts[column] ?? to;
    for (let next; (next = waiting.at(-1)) && next.box.left < to; waiting.pop()) crossed.push(next);
    crossed = crossed.filter(({ box }) => box.right > from);
    const strip = { left: from, right: to, top: -Infinity, bottom };
    return cellsIn(
      crossed.map(({ polygon }) => polygon),
      strip,
      column,
    );
  });
  const ends = [water.left > left && section[0], water.right < right && section.at(-1)];
  markBrims(
    section,
    ends.flatMap((cells) => cells || []),
  );
  return section;
}
