import { boxAround, grow, holds } from '../../../maths/box.ts';
import { between, distance, dot, rotate, times, type Point } from '../../../maths/point.ts';
import { propToWorld } from '../../../scene/geometry/outlines.ts';
import { velocityOf, wake } from '../../physics/bodies.ts';
import type { Landscape } from '../../terrain/landscape.ts';
import { isInside } from '../../terrain/solid.ts';
import type { Kind } from '../kind.ts';
import { handOf, inDrawing } from '../state.ts';

const HUB = { x: 0, y: -24 };

/** In the fan's own drawing. It fades to nothing at the end of its reach. */
const WIND = {
  reach: 900,
  /** px to each side at the fan, and how many more for each px away from it. */
  halfWidth: 80,
  spread: 0.2,
  /** px/s. */
  speed: 900,
  /** Force for each px of a thing's width: a ball rolls away, and a crate stays. */
  pressure: 34,
} as const;

/** Radians in a tick. */
const BLADE_TURN = 0.35;
/** px between looks for terrain in the way. */
const LOOK = 28;

function isSheltered(landscape: Landscape, from: Point, to: Point): boolean {
  const solids = landscape.within(grow(boxAround([from, to]), 1));
  const looks = solids.length && Math.ceil(distance(from, to) / LOOK);
  for (let look = 1; look < looks; look++) {
    if (isInside(solids, between(from, to, look / looks))) return true;
  }
  return false;
}

export const fan: Kind = {
  drive({ placed, age }, stage) {
    const { physics, landscape } = stage.world;
    const hub = propToWorld(placed, HUB);
    const way = rotate({ x: handOf(placed), y: 0 }, placed.rotation ?? 0);
    const range = grow(boxAround([hub]), 1.1 * WIND.reach * (placed.scale ?? 1));
    for (const body of physics.bodies) {
      // What fell asleep in the wind has stood up to it, but a fan that has just appeared is news.
      if (body.isStatic || (body.isSleeping && age > 0) || !holds(range, body.position)) continue;
      const { x, y } = inDrawing(placed, body.position);
      if (x < 0 || x > WIND.reach || Math.abs(y) > WIND.halfWidth + x * WIND.spread) continue;
      if (isSheltered(landscape, hub, body.position)) continue;
      if (body.isSleeping) wake(body);
      const gust = (1 - x / WIND.reach) * Math.max(0, 1 - dot(velocityOf(body), way) / WIND.speed);
      stage.push(body, times(way, (gust * WIND.pressure * 2 * body.tag.radius) / body.mass));
    }
  },
  motion: ({ age }) => age * BLADE_TURN,
};
