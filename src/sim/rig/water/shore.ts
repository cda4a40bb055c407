/** Whatever steers a figure, it gets into water and out of it by itself. Its card waits meanwhile. */
import type { World } from '../../world.ts';
import type { Playing } from '../doings.ts';
import { looseBody, passBy } from '../load.ts';
import { takeOff } from '../locomotion/flight.ts';
import type { Steering } from '../locomotion/state.ts';
import type { Senses } from '../senses.ts';
import type { FigureState } from '../state.ts';
import { beginClimbingOut, directClimbingOut, goesOnClimbing } from './climb-out.ts';
import { beginDivingIn, directDivingIn, goesOnDiving } from './dive-in.ts';

/** Before it moves. */
export function directAtShore(figure: FigureState, world: World): Playing | undefined {
  const { atShore } = figure;
  if (atShore?.type === 'climbing') return directClimbingOut(atShore, figure, world);
  return atShore && directDivingIn(atShore, figure);
}

/** Something has stopped it. It climbs that, or slips off what is tipping under it, or gives up boarding. */
function getPast(figure: FigureState, steering: Steering, senses: Senses, world: World): void {
  const { locomotion, task } = figure;
  const { depth, standingOn } = locomotion;
  const climbing = (figure.atShore = beginClimbingOut(figure, steering, senses, world));
  const isOnFlotsam = standingOn !== undefined && looseBody(world.physics, standingOn)?.tag.under;
  if (!climbing && depth && isOnFlotsam) {
    passBy(figure, standingOn);
    takeOff(locomotion, 0);
  } else if (!climbing && (!depth || !task || task.hasBoarded)) return;
  locomotion.blocked = false;
  if (task && (!climbing || climbing.ledge.propId !== undefined)) task.hasBoarded = true;
}

/** After it has moved, and before its card learns that it was stopped. */
export function mindShore(figure: FigureState, steering: Steering, senses: Senses, world: World) {
  const { atShore, locomotion } = figure;
  if (atShore) {
    const goesOn =
      atShore.type === 'climbing'
        ? goesOnClimbing(atShore, figure, senses)
        : goesOnDiving(atShore, figure, world);
    if (!goesOn) figure.atShore = undefined;
  } else if (!world.landscape.hasWater || !steering.direction) return;
  else if (!locomotion.blocked) figure.atShore = beginDivingIn(figure, steering, senses, world);
  else getPast(figure, steering, senses, world);
}
