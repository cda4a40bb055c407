/** Keeps a led figure from any fall that Direct would warn of. */
import { clamp } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import { BODY } from '../../scene/body.ts';
import type { LocomotionState, Sized } from '../rig/locomotion/state.ts';
import { follow, groundAt, isSheer } from '../rig/locomotion/way.ts';
import { footingBetween, isSoftLanding } from '../rig/water/footing.ts';
import { floorAt, type Floor } from '../terrain/solid.ts';
import { FIGURE, SURFACES } from '../tuning.ts';
import type { World } from '../world.ts';
import type { Flick } from './finger.ts';

/** px from a deep drop at which it stops. */
const BRINK = 30;
/** px past an edge at which it may come down, from a stroll to a run. */
const FALLS_AT = [8, 90, 180, 270];
/** px: how far ahead it looks, and its longest and highest jump. */
const LOOKS = 700;
const LEAP = { across: 750, up: 480 };
/** px. A flick that points nearer than this is a jump on the spot. */
const ON_THE_SPOT = 110;
/** px from where a flick points, in the order in which they are tried. */
const NEARBY = [0, 60, -60, 120, 180, -120, 240, 300];

/** For a drop from the level of `from`, at its x. */
const isSafe = (floor: Floor | undefined, from: Point, body: Sized, world: World): floor is Floor =>
  floor !== undefined &&
  (floor.y - from.y < BODY.height * body.scale - 4 ||
    SURFACES[floor.solid.material].bounce > 0 ||
    isSoftLanding(body, { x: from.x, y: floor.y }, world));

/** The x nearest to `x` that it can walk to without a hard fall. */
export function safeGoal(body: LocomotionState, x: number, world: World): number {
  const { position } = body;
  const way = Math.sign(x - position.x);
  const goal = clamp(x, position.x - LOOKS, position.x + LOOKS);
  const past = goal + way * BRINK;
  const solids = footingBetween(body, world, position.x - 2 * LOOKS, position.x + 2 * LOOKS);
  for (let from = position; (past - from.x) * way > 0;) {
    const { end, stop } = follow(solids, from, past);
    if (stop !== 'ledge') break;
    const drops = FALLS_AT.map((out) => ({ x: end.x + way * out, y: end.y }));
    const floors = drops.map((drop) => groundAt(solids, drop.x, drop.y));
    const [below] = floors;
    if (!below || !drops.every((drop, index) => isSafe(floors[index], drop, body, world)))
      return end.x - way * BRINK;
    from = { x: end.x + way * (FALLS_AT[0] ?? 1), y: below.y };
  }
  return goal;
}

/** The px by which the ground that it can walk on rises between two places. */
export function climbBetween({ position }: LocomotionState, a: Point, b: Point, world: World) {
  const xs = [position.x, a.x, b.x];
  const solids = world.landscape.between(Math.min(...xs), Math.max(...xs));
  return follow(solids, position, a.x).end.y - follow(solids, position, b.x).end.y;
}

/** The px to the right of the figure at which a flick points. */
export function reachOf({ from, to, isLoosed }: Flick, { position }: LocomotionState): number {
  const across = to.x - from.x;
  const isSlanted = Math.abs(across) > 0.35 * (from.y - to.y);
  return to.x + (isLoosed && isSlanted ? across : 0) - position.x;
}

/** Where a flick has it land. Nowhere is a jump on the spot. */
export function landingFor(flick: Flick, body: LocomotionState, world: World): Point | undefined {
  const { position } = body;
  const reach = clamp(reachOf(flick, body), -LEAP.across, LEAP.across);
  if (Math.abs(reach) < ON_THE_SPOT) return undefined;
  const solids = footingBetween(
    body,
    world,
    position.x - 2 * LEAP.across,
    position.x + 2 * LEAP.across,
  );
  const top = clamp(flick.to.y, position.y - LEAP.up, position.y - FIGURE.stepHeight);
  for (const further of NEARBY) {
    const x = Math.round(position.x + reach + Math.sign(reach) * further);
    const floor = floorAt(solids, x, top);
    if (!isSafe(floor, { x, y: position.y }, body, world) || position.y - floor.y > LEAP.up)
      continue;
    if (Math.abs(x - position.x) < ON_THE_SPOT || isSheer(solids, floor, x)) continue;
    const place = { x, y: floor.y };
    if ([-BRINK, BRINK].every((side) => !follow(solids, place, x + side).stop)) return place;
  }
  return undefined;
}
