/** Getting to an x on foot, or finding that it cannot be done. */
import type { Point } from '../../../maths/point.ts';
import type { MoveStyle } from '../../../scene/choices.ts';
import { floorAt } from '../../terrain/solid.ts';
import { FIGURE } from '../../tuning.ts';
import type { World } from '../../world.ts';
import { ON_GROUND } from '../locomotion/standing.ts';
import type { LocomotionState, Steering } from '../locomotion/state.ts';
import { groundBetween } from '../senses.ts';

export interface Journey {
  /** px from the goal: the least so far, and on the last tick. */
  closest: number;
  last: number;
  takeOffs: number;
  /** Ticks without gain since it was closest. A fall counts as many. */
  wasted: number;
}

const GIVES_UP_AFTER = 240;
const A_FALL = 50;

export const newJourney = ({ takeOffs }: LocomotionState): Journey => ({
  closest: Infinity,
  last: Infinity,
  takeOffs,
  wasted: 0,
});

export const steerTo = ({ position }: LocomotionState, x: number, style: MoveStyle): Steering => ({
  direction: x === position.x ? 0 : x > position.x ? 1 : -1,
  style,
  stopAt: x,
});

export function reviewJourney(
  journey: Journey,
  locomotion: LocomotionState,
  x: number,
): 'there' | 'blocked' | 'running' {
  const { position, flight, takeOffs, blocked } = locomotion;
  const left = Math.abs(x - position.x);
  if (left === 0 && !flight) return 'there';
  if (left < journey.closest - 1) [journey.closest, journey.wasted] = [left, 0];
  else if (left >= journey.last - 0.05 && !flight) journey.wasted++;
  journey.wasted += (takeOffs - journey.takeOffs) * A_FALL;
  [journey.last, journey.takeOffs] = [left, takeOffs];
  return blocked || journey.wasted > GIVES_UP_AFTER ? 'blocked' : 'running';
}

/** Whether it stands on the level that a place means: the ground below it, or a prop on that ground. */
export function isOnLevelOf(place: Point, { position }: LocomotionState, world: World): boolean {
  const from = { x: place.x, y: place.y - ON_GROUND };
  const floors = [
    world.landscape.floorAt(from),
    floorAt(groundBetween(world, from.x, from.x), from.x, from.y),
  ];
  return [place, ...floors].some(
    (level) => level && Math.abs(level.y - position.y) <= FIGURE.stepHeight,
  );
}
