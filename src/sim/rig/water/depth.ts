/** How deep a figure is in water, and how deep it floats. */
import type { Box } from '../../../maths/box.ts';
import type { Point } from '../../../maths/point.ts';
import { draughtFor } from '../../../scene/skeleton/draught.ts';
import type { Sized } from '../locomotion/state.ts';
import type { Surroundings } from '../locomotion/surroundings.ts';

/** px under the surface at which it has its position when it floats. Any shallower, it wades. */
export const draughtOf = ({ skeleton, scale }: Sized): number => draughtFor(skeleton) * scale;

/** The share of its draught in which it floats if it lies down, and lands softly. */
export const SHALLOWS = 0.4;

/** px above its feet at which it looks whether it is in a boat's hold. */
const ANKLE = 6;

/** The water about the legs of a figure whose position is at a place. */
export function poolAt(
  body: Sized,
  { x, y }: Point,
  { pools, isSheltered }: Pick<Surroundings, 'pools' | 'isSheltered'>,
): Box | undefined {
  const pool = pools.find(
    ({ left, right, top, bottom }) =>
      x >= left && x <= right && y > top && y - draughtOf(body) <= bottom,
  );
  return pool && !isSheltered({ x, y: y - ANKLE }) ? pool : undefined;
}
