/** Walking after a finger is one real Move To, whose flag keeps moving. */
import { clamp } from '../../maths/number.ts';
import type { Action } from '../../scene/actions/registry.ts';
import type { LocomotionState } from '../rig/locomotion/state.ts';
import type { FigureState } from '../rig/state.ts';
import { FIGURE, GAITS, SURFACES, TICK } from '../tuning.ts';
import { isResting, type Finger } from './finger.ts';
import { LED, type Walk } from './state.ts';

/** Seconds by which it trails a moving finger. */
const TRAILS_BY = 0.5;
/** px ahead at which the finger makes it run. */
const FAR_AHEAD = 340;
/** px/s: the least behind a finger that creeps, and toward one that has come to rest. */
const SLOWEST = { following: 24, finishing: 150 };

export const moveTo = ({ goal, isRunning }: Walk, y: number): Action<'move_to'> => ({
  id: LED,
  type: 'move_to',
  style: isRunning ? 'run' : 'walk',
  target: { x: goal, y },
});

/** The px that it needs to stop. */
function brakingOf({ speed, material }: LocomotionState): number {
  return (Math.abs(speed) * FIGURE.blend) / (2 * SURFACES[material].traction);
}

/** Makes for `x`, or stops as soon as it can if that is behind it or absent. */
export function steer(walk: Walk, figure: FigureState, x?: number, finger?: Finger): void {
  const { task, locomotion } = figure;
  if (task?.action.type !== 'move_to' || task.phase > 0) return;
  const { way, goal: before } = walk;
  const { position } = locomotion;
  const aheadOf = (place: number) => (place - position.x) * way;
  const soonest = Math.min(brakingOf(locomotion), aheadOf(before));
  const left = x === undefined ? soonest : Math.max(soonest, aheadOf(x));
  if (left !== aheadOf(before)) walk.goal = position.x + way * left;

  const trailing = left / TRAILS_BY;
  const isFinishing = x === undefined || !finger || isResting(finger);
  const least = isFinishing ? Math.max(walk.speed, SLOWEST.finishing) : SLOWEST.following;
  walk.speed = Math.max(trailing, least);
  walk.isRunning = left > FAR_AHEAD || (walk.isRunning && walk.speed > GAITS.walk.pace);
  walk.speed = clamp(walk.speed, 0, GAITS[walk.isRunning ? 'run' : 'walk'].pace);

  const duration = (task.tick + 1) * TICK + left / walk.speed + FIGURE.settle;
  const action = { ...moveTo(walk, position.y), duration };
  // It has not failed to gain on a flag that has moved.
  figure.task = { ...task, action, journey: walk.goal === before ? task.journey : undefined };
}
