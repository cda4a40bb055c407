/** Walking up to a prop, wherever it has got to. */
import { BODY } from '../../../scene/body.ts';
import type { Body } from '../../physics/matter.ts';
import { FIGURE } from '../../tuning.ts';
import type { World } from '../../world.ts';
import { letGo, looseBody, passBy } from '../load.ts';
import type { LocomotionState } from '../locomotion/state.ts';
import type { FigureState } from '../state.ts';
import type { Part, Task } from './act.ts';
import { reviewJourney, steerTo } from './journey.ts';
import { facingToward, standFacing } from './turn.ts';

type Errand = 'pick_up' | 'kick';

/** px: near enough to its place, and so far from it that it runs. */
const NEAR = 14;
const FAR = 700;

export const propOf = ({ action }: Task<Errand>, { physics }: World): Body | undefined =>
  looseBody(physics, action.prop_id);

/** Within an arm's or a leg's length, and a little more for a thing that rolls. */
export function isInReach(
  { bounds: { min, max } }: Body,
  { position: { x, y }, scale }: LocomotionState,
): boolean {
  const across = Math.max(min.x - x, x - max.x);
  return (
    across < 160 * scale &&
    max.y > y - (BODY.height + 40) * scale &&
    min.y < y + FIGURE.stepHeight + 20
  );
}

function placeBeside(task: Task<Errand>, body: Body, { position, scale }: LocomotionState): number {
  const { action } = task;
  const aim = action.type === 'kick' ? action.target?.x : undefined;
  const side = (task.side ??=
    Math.sign(aim === undefined ? position.x - body.position.x : body.position.x - aim) || -1);
  const half = body.circleRadius || (body.bounds.max.x - body.bounds.min.x) / 2;
  return body.position.x + side * (half + (FIGURE.halfWidth + 8) * scale);
}

function walk(task: Task<Errand>, figure: FigureState, world: World) {
  const { locomotion, load } = figure;
  const body = propOf(task, world);
  if (!body || (load?.body === body && task.action.type === 'pick_up')) return {};
  if (task.action.type === 'pick_up' || load?.body === body) letGo(figure);
  passBy(figure, body.tag.id);
  const x = placeBeside(task, body, locomotion);
  const left = Math.abs(x - locomotion.position.x);
  const hurries = left > FAR || locomotion.running > 0.5 || body.speed * 60 > 200;
  return left <= NEAR && task.tick === 1
    ? {}
    : steerTo(locomotion, x, hurries && left > 150 ? 'run' : 'walk');
}

export const APPROACH: readonly Part<Errand>[] = [
  {
    direct: walk,
    review(task, { locomotion, load }, world) {
      const body = propOf(task, world);
      if (!body) return 'missing';
      if (load?.body === body) return 'finished';
      const progress = reviewJourney(task, locomotion, placeBeside(task, body, locomotion), NEAR);
      return progress === 'running' ? progress : isInReach(body, locomotion) ? 'next' : 'blocked';
    },
  },
  standFacing((task, figure, world) => {
    const body = propOf(task, world);
    return body ? facingToward(figure, body.position.x) : figure.locomotion.facing;
  }),
];
