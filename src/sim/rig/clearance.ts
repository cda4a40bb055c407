/** Keeps a carried thing out of the terrain, by the least move back or up. */
import { add, dot, times, type Point } from '../../maths/point.ts';
import { edgesOf, type Polygon } from '../../maths/polygon.ts';
import type { Solid } from '../terrain/solid.ts';

const UP = { x: 0, y: -1 };
/** px by which it is lifted at most. Anything higher is a wall. */
const MOST_LIFT = 100;

function extentAlong(points: Polygon, axis: Point): [number, number] {
  let [least, most] = [Infinity, -Infinity];
  for (const point of points) {
    least = Math.min(least, dot(point, axis));
    most = Math.max(most, dot(point, axis));
  }
  return [least, most];
}

/** px that an outline must go along `way` to leave a solid: 0 if it is outside already. */
function wayOutOf({ corners }: Solid, outline: Polygon, way: Point): number {
  let shortest = Infinity;
  for (const [from, to] of [...edgesOf(corners), ...edgesOf(outline)]) {
    const axis = { x: to.y - from.y, y: from.x - to.x };
    if (axis.x === 0 && axis.y === 0) continue;
    const [[least, most], [low, high]] = [extentAlong(outline, axis), extentAlong(corners, axis)];
    if (most <= low || least >= high) return 0;
    const rate = dot(way, axis);
    if (rate !== 0) shortest = Math.min(shortest, (rate > 0 ? high - least : low - most) / rate);
  }
  return shortest;
}

/** px along `way` to the open air, or Infinity if that is more than `most`. */
function wayOut(solids: readonly Solid[], outline: Polygon, way: Point, most: number): number {
  let gone = 0;
  while (gone <= most) {
    const moved = outline.map((corner) => add(corner, times(way, gone)));
    const more = Math.max(0, ...solids.map((solid) => wayOutOf(solid, moved, way)));
    if (more === 0) return gone;
    gone += more + 0.01;
  }
  return Infinity;
}

/**
 * The shift that frees an outline which is held out from `holder`, never to a wall's far side.
 * Nothing if there is no room for it.
 */
export function shiftToClear(
  solids: readonly Solid[],
  outline: Polygon,
  holder: Point,
  back: Point,
  mostBack: number,
): Point | undefined {
  const held = [...outline, holder];
  const [lift, draw] = [wayOut(solids, held, UP, MOST_LIFT), wayOut(solids, held, back, mostBack)];
  if (Math.min(lift, draw) === Infinity) return undefined;
  return lift < draw ? times(UP, lift) : times(back, draw);
}
