/** Moves the point between the feet along the ground. */
import { approach } from '../../../maths/easing.ts';
import { mix } from '../../../maths/number.ts';
import { add, subtract } from '../../../maths/point.ts';
import type { Floor, Solid } from '../../terrain/solid.ts';
import { BLOWS, FIGURE, GAITS, SURFACES, TICK, ticksIn } from '../../tuning.ts';
import { carry, takeOff } from './flight.ts';
import { paceAcross } from './gait.ts';
import { brakeOf, teeter } from './stagger.ts';
import { halfWidthOf, headroomOf, type LocomotionState, type Steering } from './state.ts';
import type { Obstacle, Surroundings } from './surroundings.ts';
import { follow, groundAt, roomAbove, straddlesCrack } from './way.ts';

/** px that a floor may sink in a tick and still carry the figure. */
const SINKING = 10;
/** px by which it presses into a prop. More would squeeze a trapped one into the wall. */
const PRESS = 3;
/** px into a prop at which it is past it. */
const PAST = 16;
/** px within which two props' sides count as one face. */
const STACKED = 30;
/** px in a tick by which it climbs out of something fixed that has appeared around it. */
const CLIMB_OUT = 24;
/** px from a ledge at which a staggering figure catches itself. */
const BRINK = 14;

/** Keeps it on its floor, which may be a prop that moves or goes. */
function keepFooting(state: LocomotionState, { solids }: Surroundings): Floor | undefined {
  const { position } = state;
  const floor = groundAt(solids, position.x, position.y);
  if (!floor || floor.y > position.y + SINKING) {
    const isDeep = !floor || floor.y > position.y + FIGURE.stepHeight;
    if (!isDeep || !straddlesCrack(solids, position)) takeOff(state, 0);
    return undefined;
  }
  const isBuried = position.y - floor.y > FIGURE.stepHeight;
  const y = isBuried ? position.y - CLIMB_OUT : floor.y;
  if (y !== position.y) state.position = { x: position.x, y };
  if (isBuried) carry(state, subtract(state.position, position));
  state.material = floor.solid.material;
  state.standingOn = floor.solid.propId;
  return floor;
}

/** The nearest loose prop ahead, and the top of the stack that it is in. */
export function obstacleAhead(
  state: LocomotionState,
  { obstacles }: Surroundings,
  direction: number,
) {
  const gapTo = ({ left, right }: Obstacle) =>
    ((direction > 0 ? left : right) - state.position.x) * direction - halfWidthOf(state);
  const [obstacle, ...others] = obstacles
    .filter((each) => gapTo(each) > -PAST && gapTo(each) < FIGURE.brace)
    .sort((a, b) => gapTo(a) - gapTo(b));
  if (!obstacle) return undefined;
  const gap = gapTo(obstacle);
  const stacked = others.filter((each) => gapTo(each) < gap + STACKED);
  return { obstacle, gap, top: Math.min(obstacle.top, ...stacked.map(({ top }) => top)) };
}

/** Braces against a loose prop, and gives the px that the prop lets it move on this tick. */
function push(state: LocomotionState, around: Surroundings, direction: number, left: number) {
  const ahead = direction ? obstacleAhead(state, around, direction) : undefined;
  const gap = ahead?.gap ?? Infinity;
  const braces =
    ahead && !state.stagger && gap < left && (!ahead.obstacle.light || state.straining > 4);
  if (braces) state.pushed = { gap, height: state.position.y - ahead.top };
  state.pushing = approach(state.pushing, braces ? 1 : 0, TICK / 0.22);
  if (!ahead) return Infinity;
  const yields = Math.max(0, ahead.obstacle.speed * direction) * TICK;
  return Math.max(0, gap + PRESS + yields);
}

/** The px that a rope lets it move on this tick. */
export function ropeLeft({ tether }: Surroundings, direction: number): number {
  const outward = (tether?.outward.x ?? 0) * direction;
  return tether && outward > 0.1 ? Math.max(0, tether.slack) / outward : Infinity;
}

function feelSlope(state: LocomotionState, { solids }: Surroundings, direction: number): void {
  const { position, scale } = state;
  const behind = follow(solids, position, position.x - direction * 40 * scale).end;
  const ahead = follow(solids, position, position.x + direction * 90 * scale).end;
  const climb = (behind.y - ahead.y) / Math.max(Math.abs(ahead.x - behind.x), 60);
  state.climb = Math.abs(climb - state.climb) < 1e-3 ? climb : mix(state.climb, climb, 0.2);
}

/** The px that it may move before a wall or a low ceiling. It goes closer only to reach its goal. */
export function roomAhead(
  state: LocomotionState,
  solids: readonly Solid[],
  direction: number,
  left: number,
) {
  const { position } = state;
  const headroom = Math.min(headroomOf(state), roomAbove(solids, position) - 0.01);
  // A little less than its collider, so that a fixed prop is felt as well as seen.
  const margin = halfWidthOf(state) - 2;
  const look = margin + Math.abs(state.speed) * TICK + state.lurch + 1;
  const { end, stop } = follow(solids, position, position.x + direction * look, headroom);
  const clear = Math.abs(end.x - position.x);
  const { stagger, speed } = state;
  if (stop === 'ledge' && stagger && !(stagger.reckless && Math.abs(speed) > BLOWS.overEdge)) {
    teeter(stagger);
    return Math.max(0, clear - BRINK);
  }
  return stop !== 'wall' || left <= clear ? Infinity : Math.max(0, clear - margin);
}

export function travel(state: LocomotionState, steering: Steering, around: Surroundings): void {
  const floor = keepFooting(state, around);
  if (state.flight) return;
  const { position } = state;
  const { direction, style, stopAt } = steering;
  const left = stopAt === undefined || !direction ? Infinity : Math.abs(stopAt - position.x);
  const heading = Math.sign(state.speed) || direction;
  const yielded = Math.min(
    push(state, around, heading, direction ? left : 0),
    ropeLeft(around, heading),
  );
  if (!heading) {
    state.climb = state.straining = 0;
    state.skidding = false;
    return;
  }

  feelSlope(state, around, heading);
  const { traction } = SURFACES[state.material];
  const pace = GAITS[style].pace * (steering.pace ?? 1);
  const grip = state.stagger
    ? brakeOf(state)
    : (Math.max(pace, Math.abs(state.speed)) / FIGURE.blend) * traction;
  const cruise =
    paceAcross(state, pace, floor?.slope ?? 0) * mix(1, FIGURE.pushPace, state.pushing);
  const wanted = direction * Math.min(cruise, Math.sqrt(2 * grip * left));
  const slowing = wanted * heading < Math.min(Math.abs(state.speed), cruise * 0.97);
  state.skidding = state.stagger ? Math.abs(state.speed) > BLOWS.steps : traction < 1 && slowing;
  state.speed = approach(state.speed, wanted, grip * TICK);

  const free = Math.abs(state.speed) * TICK + state.lurch;
  const going = Math.sign(state.speed) || heading;
  const toGoal = going === direction ? left : Infinity;
  const room = roomAhead(state, around.solids, going, toGoal);
  const stride = Math.min(free, room, yielded, toGoal);
  state.straining = yielded < Math.min(0.5, free) ? state.straining + 1 : 0;
  const stuck = room < 0.01 || state.straining > ticksIn(FIGURE.patience);
  state.blocked = stuck && going === direction;
  if (stride === toGoal || stride === room) state.speed = 0;
  // A prop that gives way at once does not break its stride.
  else if (stride < free)
    state.speed = approach(state.speed, (going * stride) / TICK, 2 * grip * TICK);

  const x = stride === toGoal && stopAt !== undefined ? stopAt : position.x + going * stride;
  const { end, stop } = follow(around.solids, position, x);
  state.position = stop === 'wall' ? end : { x, y: end.y };
  state.hip = add(state.hip, { x: state.position.x - position.x, y: 0 });
  if (stop === 'ledge') takeOff(state, 0);
}
