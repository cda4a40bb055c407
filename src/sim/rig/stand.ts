import { resizeOnTheRun } from './acts/alone/resize.ts';
import { cushionUnder } from './acts/furniture/perch.ts';
import { isRoused } from './acts/sleeping.ts';
import type { CastWorld } from './cast.ts';
import { setState, wake } from './changes.ts';
import { moveLimbs, moveTrunk } from './colliders.ts';
import { directErrand, reviewErrand } from './detour.ts';
import { applyDrive } from './drive.ts';
import { limbsOut } from './limbs.ts';
import { sense } from './senses.ts';
import { goOnResizing } from './size.ts';
import type { FigureState } from './state.ts';
import { endTask, moveUpright } from './upright.ts';
import { wayOf } from './ways.ts';

/** One tick of a figure that is not limp: it senses, moves, and sends its bodies after its pose. */
export function stand(figure: FigureState, world: CastWorld): void {
  if (figure.sleep && isRoused(figure)) wake(figure, world);
  const resized = resizeOnTheRun(figure, world);
  if (resized) endTask(figure, resized);
  goOnResizing(figure, world);
  const { locomotion, gettingUp } = figure;
  if (figure.passing && --figure.passing.ticks <= 0) figure.passing = undefined;
  const senses = sense(world, figure);
  const cushion = cushionUnder(figure);
  if (cushion) senses.solids.push(cushion);
  const wish = gettingUp && wayOf(locomotion).getUp(gettingUp, locomotion, senses.solids);
  figure.before = locomotion.joints;
  if (figure.drive && !gettingUp && !figure.atShore) applyDrive(locomotion, figure.drive, senses);
  const steered = gettingUp ? { wish } : (directErrand(figure, world) ?? figure.drive?.direction);
  moveUpright(figure, world, senses, steered);
  if (!gettingUp) reviewErrand(figure, world);
  if (figure.drive?.passes) senses.passes.push(...figure.drive.passes);
  const { colliders } = figure;
  if (colliders) {
    const bones = senses.isAmongProps ? limbsOut(figure, world.incoming.has(figure.id)) : [];
    moveTrunk(world.physics, colliders, locomotion, senses.passes);
    moveLimbs(world.physics, colliders, bones, figure.before, locomotion);
  }
  if (gettingUp && !wish) {
    figure.gettingUp = undefined;
    setState(figure, world, 'animated');
  }
}
