/** A conveyor carries an upright figure along, as far as a wall or a thing that has stuck. */
import { ORIGIN, subtract, type Point } from '../../maths/point.ts';
import { TICK } from '../tuning.ts';
import type { World } from '../world.ts';
import { halfWidthOf } from './locomotion/state.ts';
import { follow } from './locomotion/way.ts';
import { sense } from './senses.ts';
import type { FigureState } from './state.ts';

/** px in this tick. */
export function beltShiftOf(figure: FigureState, world: World): Point {
  const { locomotion, colliders } = figure;
  const { standingOn, position, flight } = locomotion;
  if (standingOn === undefined || flight || !colliders) return ORIGIN;
  const belt = world.physics.groupsById.get(standingOn)?.bodies[0]?.tag.belt;
  if (!belt) return ORIGIN;
  const { solids, obstacles } = sense(world, figure);
  const way = Math.sign(belt);
  const front = position.x + way * halfWidthOf(locomotion);
  const isStuck = obstacles.some(
    ({ left, right, speed, light }) =>
      !light && left < front && front < right && speed * way < Math.abs(belt) / 2,
  );
  if (isStuck || follow(solids, position, front).stop === 'wall') return ORIGIN;
  const x = position.x + belt * TICK;
  const { y } = follow(solids, position, x).end;
  return subtract({ x, y }, position);
}
