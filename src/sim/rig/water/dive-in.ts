/** Into deep water head first, when there is a good way to swim. */
import { radians } from '../../../maths/angle.ts';
import type { Point } from '../../../maths/point.ts';
import { bodiesIn } from '../../physics/queries.ts';
import { floorAt } from '../../terrain/solid.ts';
import { TICK } from '../../tuning.ts';
import type { World } from '../../world.ts';
import { stanceAt, ticksOf, type Key } from '../acts/clip.ts';
import type { DivingIn, Playing } from '../doings.ts';
import { takeOff } from '../locomotion/flight.ts';
import { halfWidthOf, heightOf, type LocomotionState, type Steering } from '../locomotion/state.ts';
import { follow } from '../locomotion/way.ts';
import { isSolid, type Senses } from '../senses.ts';
import { arm } from '../stance.ts';
import type { FigureState } from '../state.ts';
import { draughtOf } from './depth.ts';
import { poolsBetween } from './footing.ts';

/** px/s. */
const SPRING = { across: 400, up: 470 };
/** px: how far from the edge a walker begins to stop, the glide that follows a dive, and between soundings. */
const [BRINK, GLIDE, SOUNDING] = [40, 130, 24];
/** px: the longest drop that it dares. */
const HIGHEST = 900;

const ON_YOUR_MARKS: readonly Key[] = [
  [9, { torso: radians(10), head: radians(16) }],
  [
    13,
    {
      ...{ hipX: -26, hipY: -92, torso: radians(58), head: radians(-30) },
      ...{ ...arm('left', -18, 10), ...arm('right', -30, 8) },
    },
  ],
  [4, {}],
  [
    6,
    {
      ...{ hipX: 14, hipY: -132, torso: radians(36), head: radians(-8) },
      ...{ ...arm('left', 140, 10), ...arm('right', 124, 14) },
    },
  ],
];

/** Whether there is open, deep water all the way from an edge to where a dive would end. */
function isClearToDive(state: LocomotionState, edge: Point, steering: Steering, world: World) {
  const { direction: way, stopAt } = steering;
  const [{ gravity }, draught] = [world.physics, draughtOf(state)];
  const pools = poolsBetween(world, edge.x - 2 * BRINK, edge.x + 2 * BRINK);
  const surface = pools.find(({ top }) => top > edge.y - 1 && top < edge.y + HIGHEST)?.top;
  if (surface === undefined) return false;
  const drop = surface + draught - edge.y;
  const seconds = (SPRING.up + Math.sqrt(SPRING.up * SPRING.up + 2 * gravity * drop)) / gravity;
  const flies = seconds * Math.max(SPRING.across, Math.abs(state.speed));
  const reach = flies + GLIDE + halfWidthOf(state);
  if (stopAt !== undefined && (stopAt - edge.x) * way < reach) return false;
  const far = edge.x + way * reach;
  const [left, right] = [Math.min(edge.x, far), Math.max(edge.x, far)];
  const [solids, top] = [world.landscape.between(left, right), edge.y - heightOf(state)];
  for (let gone = SOUNDING; gone < reach; gone += SOUNDING) {
    const x = edge.x + way * gone;
    const bed = floorAt(solids, x, top)?.y ?? Infinity;
    if (gone < flies / 2 ? bed <= edge.y : bed < surface + 1.3 * draught) return false;
    if (gone >= flies / 2 && !poolsBetween(world, x, x).some((pool) => pool.top === surface))
      return false;
  }
  const path = { left, right, top, bottom: surface + draught };
  const isInTheWay = bodiesIn(world.physics, path).some(
    (body) => body.tag.kind === 'prop' && isSolid(body) && body.tag.id !== state.standingOn,
  );
  return !isInTheWay;
}

function spring({ id, locomotion }: FigureState, way: number, world: World): void {
  takeOff(locomotion, -SPRING.up, { dives: true });
  locomotion.speed = way * Math.max(SPRING.across, Math.abs(locomotion.speed));
  world.cue({ type: 'jump', id, at: locomotion.position });
}

/** A walker stops to wind up. A runner goes straight in. */
export function beginDivingIn(
  figure: FigureState,
  steering: Steering,
  { solids }: Senses,
  world: World,
): DivingIn | undefined {
  const { locomotion, task, load, drive } = figure;
  const { position, speed, flight, afloat, depth, stagger } = locomotion;
  const { direction: way, style } = steering;
  if (!task || load || drive?.direction || flight || afloat || depth || stagger) return undefined;
  if (speed * way <= 0 || style === 'sneak') return undefined;
  const look = style === 'run' ? 2 * Math.abs(speed) * TICK : BRINK;
  const { end, stop } = follow(solids, position, position.x + way * look);
  if (stop !== 'ledge' || !isClearToDive(locomotion, end, steering, world)) return undefined;
  if (style !== 'run') return { type: 'diving', way, actionId: task.action.id, tick: 0 };
  spring(figure, way, world);
  return undefined;
}

export const directDivingIn = (diving: DivingIn, { locomotion }: FigureState): Playing => ({
  wish: { stance: stanceAt(locomotion.rest, ON_YOUR_MARKS, ++diving.tick) },
});

/** After it has moved. Says whether it is still winding up. */
export function goesOnDiving(diving: DivingIn, figure: FigureState, world: World): boolean {
  const { flight, stagger } = figure.locomotion;
  if (flight || stagger || figure.task?.action.id !== diving.actionId) return false;
  if (diving.tick < ticksOf(ON_YOUR_MARKS)) return true;
  spring(figure, diving.way, world);
  return false;
}
