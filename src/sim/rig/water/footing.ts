/** To a figure that looks ahead, deep water is a floor at the depth where it floats. */
import { cornersOf, type Box } from '../../../maths/box.ts';
import type { Point } from '../../../maths/point.ts';
import { solidOf, type Solid } from '../../terrain/solid.ts';
import type { World } from '../../world.ts';
import type { Sized } from '../locomotion/state.ts';
import { groundBetween } from '../senses.ts';
import { draughtOf, SHALLOWS } from './depth.ts';

export const poolsBetween = ({ landscape }: World, left: number, right: number): Box[] =>
  landscape.poolsWithin({ left, right, top: -Infinity, bottom: Infinity });

export function floatingFloors(body: Sized, world: World, left: number, right: number): Solid[] {
  return poolsBetween(world, left, right).map((pool) => {
    const top = pool.top + draughtOf(body);
    return solidOf(cornersOf({ ...pool, top, bottom: Math.max(top + 1, pool.bottom) }), 'sand');
  });
}

/** All that is still and would bear this figure, above or below a stretch of the x axis. */
export const footingBetween = (body: Sized, world: World, left: number, right: number): Solid[] => [
  ...groundBetween(world, left, right),
  ...floatingFloors(body, world, left, right),
];

/** Whether a fall to a place on such a floor ends in enough water to break it. */
export const isSoftLanding = (body: Sized, { x, y }: Point, world: World): boolean =>
  poolsBetween(world, x, x).some(
    ({ top, bottom }) =>
      y - top >= SHALLOWS * draughtOf(body) && y <= Math.max(bottom, top + draughtOf(body)) + 1,
  );
