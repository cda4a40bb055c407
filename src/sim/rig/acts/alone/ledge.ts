/** Looking for an edge to climb. */
import type { Point } from '../../../../maths/point.ts';
import { floorAt, type Solid } from '../../../terrain/solid.ts';
import { EARTH_GRAVITY, FIGURE } from '../../../tuning.ts';
import type { World } from '../../../world.ts';
import type { LocomotionState } from '../../locomotion/state.ts';
import { follow, footholdNear, roomAbove } from '../../locomotion/way.ts';
import { groundBetween } from '../../senses.ts';
import type { Ledge } from '../../task.ts';

/** px at scale 1: how high its hands hold from the ground, and what a jump on Earth adds. */
export const HANDS_REACH = 302;
const JUMP = 150;
/** px at scale 1: how far clear of the edge it stands below and above, and the headroom that a person needs. */
const STANDS_OFF = 4;
const STANDS_ON = 34;
export const CRAWL_ROOM = 200;
/** px between looks. */
const LOOK = 6;

/** px past an edge at which it has all its feet on top. */
export const standsOnOf = ({ skeleton, scale, fours }: LocomotionState): number =>
  (STANDS_ON - (fours ? skeleton.rest.hip.x : 0)) * scale;

const highestFor = (scale: number, { physics }: World): number =>
  (HANDS_REACH + JUMP * Math.sqrt(EARTH_GRAVITY / physics.gravity)) * scale;

function topAt(solids: readonly Solid[], x: number, ground: number, highest: number) {
  const top = floorAt(solids, x, ground - highest);
  const isLedge =
    top && top.y < ground - FIGURE.stepHeight && Math.abs(top.slope) <= FIGURE.steepest;
  return isLedge ? top : undefined;
}

/**
 * The first on its way to an x: the top of a wall or of a thing at rest, or the end of a platform,
 * unless that is higher than `level`, where it is going.
 */
export function findLedge(
  state: LocomotionState,
  world: World,
  toX: number,
  level = -Infinity,
): Ledge | undefined {
  const { position, scale, skeleton } = state;
  const way = Math.sign(toX - position.x);
  const standsOff = skeleton.halfWidth + STANDS_OFF;
  const [highest, margin] = [highestFor(scale, world), 2 * standsOff * scale];
  const [left, right] = [Math.min(position.x, toX), Math.max(position.x, toX)];
  const solids = groundBetween(world, left - margin, right + margin);
  let ground: Point = position;
  let wasOpen = !topAt(solids, position.x, position.y, highest);
  for (let gone = LOOK; gone < right - left + LOOK; gone += LOOK) {
    let x = position.x + way * gone;
    const { end, stop } = follow(solids, ground, x);
    if (stop === 'ledge' || Math.abs(x - end.x) > margin) return undefined;
    ground = end;
    const topOf = (at: number) => topAt(solids, at, end.y, highest);
    let top = topOf(x);
    const isEdge = wasOpen;
    wasOpen = !top;
    if (!top || !isEdge || (!stop && top.y < level - FIGURE.stepHeight)) continue;
    for (let back = 0, nearer; back < LOOK && (nearer = topOf(x - way)); back++)
      [x, top] = [x - way, nearer];
    const corner = { x, y: top.y };
    const off = Math.max(standsOff * scale, (x - end.x) * way + 1);
    const below = follow(solids, end, x - way * off).end;
    const above = footholdNear(solids, corner, x + way * standsOnOf(state));
    const room = Math.min(roomAbove(solids, above), roomAbove(solids, below) - below.y + top.y);
    const isInReach =
      below.y - top.y <= highest && room >= Math.min(CRAWL_ROOM, skeleton.headroom) * scale;
    return { way, corner, below, above, isInReach, propId: top.solid.propId };
  }
  return undefined;
}

/** A thing can be knocked away or hidden while it is climbed. */
export function isStillThere({ above, propId }: Ledge, world: World): boolean {
  if (propId === undefined) return true;
  const top = floorAt(groundBetween(world, above.x, above.x), above.x, above.y - LOOK);
  return top !== undefined && Math.abs(top.y - above.y) < LOOK;
}
