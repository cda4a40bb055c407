/** Whether a stroke means the top of some land, and where that begins and ends. */
import { boxAround } from '../../../maths/box.ts';
import type { Point } from '../../../maths/point.ts';
import { surfaceFor, terrainAcross } from '../../../scene/geometry/ground.ts';
import { GRID } from '../../../scene/terrain.ts';
import type { Terrain } from '../../../scene/types.ts';
import { stretchesOf } from './fill.ts';

export interface TopLine {
  /** Where it passes a place more than once, the highest pass counts. */
  readonly points: readonly Point[];
  /** Left, then right. */
  readonly ends: readonly [Point, Point];
}

/** px. A finger that goes to and fro strays this far from the surface that it is rubbing. */
const RUBBING_REACH = 96;

/** Nothing for a wall, or for a loop or a scribble that does not stand on the ground. */
export function topLineOf(
  allTerrain: readonly Terrain[],
  stroke: readonly Point[],
): TopLine | undefined {
  const { left, top, right, bottom } = boxAround(stroke);
  const [start, end, width] = [stroke[0], stroke.at(-1), right - left];
  if (!start || !end || width < GRID || bottom - top > 2.5 * width) return undefined;
  const travel = stretchesOf(stroke).reduce((sum, [from, to]) => sum + Math.abs(to.x - from.x), 0);
  if (travel <= 1.4 * width + 2 * GRID)
    return { points: stroke, ends: start.x < end.x ? [start, end] : [end, start] };

  const terrain = terrainAcross(allTerrain, left, right);
  const surfaceNear = (point: Point) => {
    const surface = surfaceFor(terrain, point);
    return surface && Math.abs(surface.y - point.y) <= RUBBING_REACH ? surface : undefined;
  };
  const [first, last] = [left, right].map((side) =>
    surfaceNear(stroke.find(({ x }) => x === side) ?? start),
  );
  if (!first || !last) return undefined;
  // The surface was rubbed, or else a hill was closed along its foot or coloured in.
  const rubbed = stroke.flatMap((point) => surfaceNear(point) ?? []);
  return { points: rubbed.length === stroke.length ? rubbed : stroke, ends: [first, last] };
}
