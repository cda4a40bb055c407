/** Getting to an x on foot, or finding that it cannot be done. */
import type { Point } from '../../../maths/point.ts';
import { floorAt } from '../../terrain/solid.ts';
import { FIGURE, type GaitName } from '../../tuning.ts';
import type { World } from '../../world.ts';
import { ON_GROUND } from '../locomotion/standing.ts';
import { heightOf, type Direction, type LocomotionState, type Sized } from '../locomotion/state.ts';
import type { Task } from '../task.ts';
import { footingBetween, poolsBetween } from '../water/footing.ts';

const GIVES_UP_AFTER = 240;
const A_FALL = 50;

export const steerTo = ({ position }: LocomotionState, x: number, style: GaitName): Direction => ({
  steering: { direction: x === position.x ? 0 : x > position.x ? 1 : -1, style, stopAt: x },
});

/** `next` once it stands within `slack` px of x. */
export function reviewJourney(task: Task, locomotion: LocomotionState, x: number, slack = 0) {
  const { position, flight, takeOffs, blocked } = locomotion;
  const journey = (task.journey ??= { closest: Infinity, last: Infinity, takeOffs, wasted: 0 });
  const left = Math.abs(x - position.x);
  if (left <= slack && !flight) {
    if (left === 0) locomotion.speed = 0;
    return 'next';
  }
  if (left < journey.closest - 1) [journey.closest, journey.wasted] = [left, 0];
  else if (left >= journey.last - 0.05 && !flight) journey.wasted++;
  journey.wasted += (takeOffs - journey.takeOffs) * A_FALL;
  [journey.last, journey.takeOffs] = [left, takeOffs];
  return blocked || journey.wasted > GIVES_UP_AFTER ? 'blocked' : 'running';
}

/** The y of the ground that a place means: whatever is still and would bear it below that. */
export function levelOf({ x, y }: Point, body: Sized, world: World): number | undefined {
  return floorAt(footingBetween(body, world, x, x), x, y - ON_GROUND)?.y;
}

/** A place in or over water means all of that water, and whatever floats on it. */
function sharesWater(place: Point, bed: number, state: LocomotionState, world: World): boolean {
  const { position, depth, standingOn } = state;
  return poolsBetween(world, place.x, place.x).some(({ top }) => {
    const isIn = depth > 0 || (standingOn !== undefined && position.y > top - heightOf(state));
    return isIn && bed > top && position.y <= bed;
  });
}

/** Whether it stands on the level that a place means: the ground below it, or a prop on that ground. */
export function isOnLevelOf(place: Point, state: LocomotionState, world: World): boolean {
  const { position } = state;
  const terrain = world.landscape.floorAt({ x: place.x, y: place.y - ON_GROUND })?.y;
  if (sharesWater(place, terrain ?? Infinity, state, world)) return true;
  return [place.y, terrain, levelOf(place, state, world)].some(
    (y = Infinity) => Math.abs(y - position.y) <= FIGURE.stepHeight,
  );
}
