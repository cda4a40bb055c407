/** The loose things that a figure goes by in front of, though they are in its way. */
import { length } from '../../maths/point.ts';
import { velocityOf } from '../physics/bodies.ts';
import type { Body } from '../physics/body.ts';
import { FIGURE } from '../tuning.ts';
import { halfWidthOf } from './locomotion/state.ts';
import type { FigureState } from './state.ts';

/** px/s. Anything faster is flying over the furniture, and not settling on it. */
const SETTLING = 150;
/** px from a partner or a prop within which one thing would be shoved into it by another. */
const BESIDE = 400;

export const isFurniture = ({ tag }: Body): boolean => tag.kind === 'prop' && !tag.meetsFigures;

/** What stands on furniture is as far upstage as that is. `feet` is the y at which the figure stands. */
export function standsOn(body: Body, furniture: readonly Body[], feet: number): boolean {
  const { position, bounds, isStatic } = body;
  const isOver = ({ bounds: { min, max } }: Body) =>
    position.x > min.x &&
    position.x < max.x &&
    bounds.max.y < Math.min(feet - FIGURE.stepHeight / 2, max.y);
  return !isStatic && furniture.some(isOver) && length(velocityOf(body)) < SETTLING;
}

/** Shoved along, it would push away the very partner or prop that the figure is going to. */
export function liesBeforeGoal({ bounds }: Body, { task, locomotion }: FigureState): boolean {
  const goal = task?.goalAt;
  if (goal === undefined) return false;
  const way = Math.sign(goal - locomotion.position.x);
  const behind = locomotion.position.x - way * halfWidthOf(locomotion);
  const from = way > 0 ? Math.max(behind, goal - BESIDE) : Math.min(behind, goal + BESIDE);
  return bounds.max.x > Math.min(from, goal) && bounds.min.x < Math.max(from, goal);
}
