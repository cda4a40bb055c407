import type { ActType } from '../../../scene/actions/registry.ts';
import type { Facing } from '../../../scene/body.ts';
import { ticksIn } from '../../tuning.ts';
import type { World } from '../../world.ts';
import { TURNS } from '../stance.ts';
import type { FigureState } from '../state.ts';
import type { Task } from '../task.ts';
import type { Act, Phase } from './act.ts';

/** A figure that is bounced for ever must not wait for the ground for ever. */
const WAITS_FOR_GROUND = ticksIn(10);

/** Toward an x, or as it is for one that is straight above or below. */
export const facingToward = ({ locomotion }: FigureState, x: number): Facing =>
  Math.abs(x - locomotion.position.x) < 1
    ? locomotion.facing
    : x > locomotion.position.x
      ? 'right'
      : 'left';

/** The part of an act in which a figure comes to a stand, facing the right way. */
export function standFacing<Type extends ActType>(
  way: (task: Task<Type>, figure: FigureState, world: World) => Facing,
): Phase<Type> {
  return {
    direct: (task, figure, world) => ({ wish: { stance: {}, facing: way(task, figure, world) } }),
    review(task, figure, world) {
      const { facing, turn, pivot, flight, speed } = figure.locomotion;
      const faces = facing === way(task, figure, world) && turn === TURNS[facing];
      if (faces && !pivot && !flight && speed === 0) return 'next';
      return task.tick < WAITS_FOR_GROUND ? 'running' : 'blocked';
    },
  };
}

export const turn: Act<'turn'> = {
  phases: [standFacing(({ action }) => action.facing)],
};
