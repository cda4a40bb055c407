/** Whatever steers a figure, it gets into water and out of it by itself. Its card waits meanwhile. */
import type { World } from '../../world.ts';
import type { Playing } from '../acts/act.ts';
import type { Steering } from '../locomotion/state.ts';
import type { Senses } from '../senses.ts';
import type { FigureState } from '../state.ts';
import { beginClimbingOut, directClimbingOut, goesOnClimbing } from './climb-out.ts';
import type { ClimbingOut } from './climb-out.ts';
import { beginDivingIn, directDivingIn, goesOnDiving, type DivingIn } from './dive-in.ts';

export type AtShore = ClimbingOut | DivingIn;

/** Before it moves. */
export function directAtShore(figure: FigureState, world: World): Playing | undefined {
  const { atShore } = figure;
  if (atShore?.type === 'climbing') return directClimbingOut(atShore, figure, world);
  return atShore && directDivingIn(atShore, figure);
}

/** After it has, and before its card learns that it was stopped. */
export function mindShore(figure: FigureState, steering: Steering, senses: Senses, world: World) {
  const { atShore, locomotion, task } = figure;
  if (atShore) {
    const goesOn =
      atShore.type === 'climbing'
        ? goesOnClimbing(atShore, figure, senses)
        : goesOnDiving(atShore, figure, world);
    if (!goesOn) figure.atShore = undefined;
  } else if (!world.landscape.hasWater || !steering.direction) return;
  else if (!locomotion.blocked) figure.atShore = beginDivingIn(figure, steering, senses, world);
  else {
    const climbing = (figure.atShore = beginClimbingOut(figure, steering, senses, world));
    // With no way on to the thing that it meant to board, it tries going past.
    const givesUp = !climbing && locomotion.depth > 0 && task !== undefined && !task.hasBoarded;
    if (climbing || givesUp) locomotion.blocked = false;
    if (task && (givesUp || climbing?.ledge.propId !== undefined)) task.hasBoarded = true;
  }
}
