/** A tick of a figure that is on its feet, or getting back on them. */
import { FIGURE, ticksIn } from '../tuning.ts';
import type { World } from '../world.ts';
import type { Direction } from './acts/act.ts';
import { actFor } from './acts/acts.ts';
import { layGesture } from './acts/arm-gestures.ts';
import { applyFlinch, feelHits } from './flinch.ts';
import { STAND_STILL, stepLocomotion } from './locomotion/locomotion.ts';
import type { Moment } from './locomotion/surroundings.ts';
import type { TaskStatus } from './performer.ts';
import type { Senses } from './senses.ts';
import type { FigureState } from './state.ts';

/** Ticks for which a hard knock shows, and the force from 0 to 1 that counts as one. */
const SMARTS_FOR = 36;
const HARD_KNOCK = 0.35;

export function endTask(figure: FigureState, status: TaskStatus): void {
  if (!figure.task) return;
  figure.task = undefined;
  figure.taskStatus = status;
  if (status === 'blocked')
    figure.gesture = { name: 'shrug', age: 0, ticks: ticksIn(FIGURE.shrug) };
}

function tell(figure: FigureState, moment: Moment, world: World): void {
  const { id, locomotion } = figure;
  const { position: at, material, running, feet } = locomotion;
  if (moment.type === 'bounced') world.cue({ type: 'bounce', id, at });
  else if (moment.type === 'footstep') {
    world.cue({ type: 'footstep', id, at: feet[moment.side].at, material, running: running > 0.5 });
  } else {
    world.emit({ type: 'landed', id, hard: moment.hard });
    world.cue({ type: 'impact', id, at, speed: moment.speed });
    if (moment.hard) figure.smarting = SMARTS_FOR;
  }
}

/** `direction` overrules any task, which waits. */
export function moveUpright(
  figure: FigureState,
  world: World,
  senses: Senses,
  direction?: Direction,
): void {
  const { id, locomotion, flinch } = figure;
  if (feelHits(flinch, id, locomotion, world.physics.touches) > HARD_KNOCK)
    figure.smarting = SMARTS_FOR;

  const task = direction || locomotion.landing?.hard ? undefined : figure.task;
  const act = task && actFor(task.action.type);
  if (task) task.tick++;
  const { steering = STAND_STILL, wish } =
    direction ?? (task && act?.direct(task, figure, world)) ?? {};
  if (steering.direction || wish) figure.held = undefined;
  const moments = stepLocomotion(locomotion, senses, steering, wish ?? figure.held, (stance) => {
    layGesture(figure, stance);
    applyFlinch(flinch, stance);
  });
  for (const moment of moments) tell(figure, moment, world);

  const status = task && act?.review(task, figure, world);
  if (status && status !== 'running') endTask(figure, status);
}
