/** Walking up to a prop, wherever it has got to. */
import { between, length } from '../../../maths/point.ts';
import { PERSON } from '../../../scene/skeleton/skeleton.ts';
import { positionOf, velocityOf } from '../../physics/bodies.ts';
import { boxOf, outlineOf, piecesOf } from '../../physics/shapes.ts';
import type { Body } from '../../physics/body.ts';
import { isClearBetween } from '../../terrain/solid.ts';
import { FIGURE } from '../../tuning.ts';
import type { World } from '../../world.ts';
import type { CastWorld } from '../cast.ts';
import { heelsOf } from '../four-legs/legs.ts';
import { letGo, looseBody, passBy } from '../load.ts';
import type { LocomotionState } from '../locomotion/state.ts';
import { groundBetween } from '../senses.ts';
import type { FigureState } from '../state.ts';
import type { Task } from '../task.ts';
import { diveTo } from '../water/swim.ts';
import type { Phase } from './act.ts';
import { reviewJourney, steerTo } from './journey.ts';
import { facingToward, standFacing } from './turn.ts';

type PropTaskType = 'pick_up' | 'kick';

/** px: near enough to its place, and so far from it that it runs. */
const NEAR = 14;
const FAR = 700;
/** px under the surface. */
const SUNK = 40;
/** Ticks from setting out, after which it goes no deeper. */
const LONGEST_DIVE = 3600;
/** px past its own width and its own height that it reaches. */
const REACH = { across: 118, up: 40 };
/** px above a person's feet: a hand goes out from the shoulder, stooping or not, and a foot from the knee. */
const REACHES_FROM: Readonly<Record<PropTaskType, readonly number[]>> = {
  pick_up: [220, 110],
  kick: [70],
};

export const propOf = ({ action }: Task<PropTaskType>, { physics }: World): Body | undefined =>
  looseBody(physics, action.prop_id);

/** Within an arm's or a leg's length, a little more for a thing that rolls, and behind no wall. */
export function isInReach(
  { action }: Task<PropTaskType>,
  body: Body,
  { position: { x, y }, scale, skeleton, fours }: LocomotionState,
  world: World,
): boolean {
  // An animal rears for what is over its head.
  const height = skeleton.height + (fours ? skeleton.lengths.torso / 2 : 0);
  const box = boxOf(body);
  const isNear =
    Math.max(box.left - x, x - box.right) < (skeleton.halfWidth + REACH.across) * scale &&
    box.bottom > y - (height + REACH.up) * scale &&
    box.top < y + FIGURE.stepHeight + 20 + (fours ? skeleton.halfWidth * scale : 0);
  if (!isNear) return false;
  const walls = groundBetween(world, Math.min(x, box.left), Math.max(x, box.right)).filter(
    ({ propId }) => propId === undefined || !looseBody(world.physics, propId),
  );
  const centre = positionOf(body);
  const holds = piecesOf(body)
    .flatMap(outlineOf)
    .map((corner) => between(corner, centre, 0.2));
  return REACHES_FROM[action.type].some((up) =>
    [centre, ...holds].some((hold) =>
      isClearBetween(walls, { x, y: y - up * scale * (skeleton.height / PERSON.height) }, hold),
    ),
  );
}

export const kicksBehind = ({ action }: Task, { fours }: LocomotionState): boolean =>
  action.type === 'kick' && fours !== undefined;

function placeBeside(task: Task<PropTaskType>, body: Body, locomotion: LocomotionState): number {
  const [{ action }, { position, scale, skeleton }] = [task, locomotion];
  const aim = action.type === 'kick' ? action.target?.x : undefined;
  const side = (task.side ??=
    Math.sign(aim === undefined ? position.x - body.position.x : body.position.x - aim) || -1);
  const half = body.circleRadius || (body.bounds.max.x - body.bounds.min.x) / 2;
  const reach = kicksBehind(task, locomotion) ? heelsOf(skeleton) : skeleton.halfWidth + 8;
  return body.position.x + side * (half + reach * scale);
}

/** A swimmer goes down for a thing that has sunk. Says whether it is still on its way. */
function diveFor(body: Body, locomotion: LocomotionState): boolean {
  const { afloat, position, depth, scale } = locomotion;
  const { top, bottom } = boxOf(body);
  if (!afloat || top < position.y - depth + SUNK * scale) return false;
  diveTo(locomotion, bottom);
  return position.y < bottom - NEAR && (!afloat.gliding || afloat.fall !== 0);
}

function walk(task: Task<PropTaskType>, figure: FigureState, world: CastWorld) {
  const { locomotion, load } = figure;
  const body = propOf(task, world);
  if (!body || (load?.body === body && task.action.type === 'pick_up')) return {};
  if (world.isToyedWith(body.tag.id))
    return { wish: { stance: {}, facing: facingToward(figure, body.position.x) } };
  if (task.action.type === 'pick_up' || load?.body === body) letGo(figure, world.physics);
  passBy(figure, body.tag.id);
  task.goalAt = body.position.x;
  const x = placeBeside(task, body, locomotion);
  const left = Math.abs(x - locomotion.position.x);
  const hurries = left > FAR || locomotion.running > 0.5 || length(velocityOf(body)) > 200;
  return left <= NEAR && task.tick === 1
    ? {}
    : steerTo(locomotion, x, hurries && left > 150 ? 'run' : 'walk');
}

export const APPROACH: readonly Phase<PropTaskType>[] = [
  {
    direct: walk,
    review(task, { locomotion, load }, world) {
      const body = propOf(task, world);
      if (!body) return 'missing';
      if (load?.body === body) return 'finished';
      // It waits for the finger to have done, and then sets out afresh.
      if (world.isToyedWith(body.tag.id)) {
        Object.assign(task, { tick: 0, side: undefined, journey: undefined });
        return 'running';
      }
      const progress = reviewJourney(task, locomotion, placeBeside(task, body, locomotion), NEAR);
      const isOverIt = progress === 'next' && task.tick < LONGEST_DIVE;
      if (isOverIt && diveFor(body, locomotion)) return 'running';
      return progress === 'running'
        ? progress
        : isInReach(task, body, locomotion, world)
          ? 'next'
          : 'blocked';
    },
  },
  standFacing((task, figure, world) => {
    const body = propOf(task, world);
    const { locomotion } = figure;
    if (!body) return locomotion.facing;
    if (!kicksBehind(task, locomotion)) return facingToward(figure, body.position.x);
    passBy(figure, body.tag.id);
    return body.position.x > locomotion.position.x ? 'left' : 'right';
  }),
];
