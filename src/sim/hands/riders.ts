/** A figure goes along with whatever it stands on, so a finger could carry it through a wall or a roof. */
import { boxAround, grow } from '../../maths/box.ts';
import { add, length, subtract, times } from '../../maths/point.ts';
import { toWorld } from '../physics/bodies.ts';
import type { FigureState } from '../rig/state.ts';
import { isClearBetween } from '../terrain/solid.ts';
import type { World } from '../world.ts';

/** px in a tick below which its floor is still, and the ticks that it looks ahead. */
const [STILL, AHEAD] = [0.25, 2];

/** Its floor is about to take its head or its trunk into the terrain. */
export function isScraped({ rider, locomotion }: FigureState, { landscape }: World): boolean {
  if (!rider) return false;
  const shift = subtract(toWorld(rider.floor, rider.seat), rider.from);
  if (length(shift) < STILL) return false;
  const { hip, head } = locomotion.joints;
  const ahead = times(
    shift,
    AHEAD + (locomotion.skeleton.headRadius * locomotion.scale) / length(shift),
  );
  const [low, high] = [add(hip, { x: ahead.x, y: 0 }), add(head, ahead)];
  const solids = landscape.within(grow(boxAround([hip, head, low, high]), 1));
  const lines = [
    [head, high],
    [hip, low],
    [low, high],
  ] as const;
  return lines.some(([from, to]) => !isClearBetween(solids, from, to));
}
