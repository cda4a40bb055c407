/** The hollow of a boat. It keeps the water out until a lip goes under, and then fills. */
import { boxAround, grow, holds as isIn } from '../../maths/box.ts';
import { addMoments, clippedTo, newMoments } from '../../maths/clip.ts';
import { clamp } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import { distanceToPolygon, type Polygon } from '../../maths/polygon.ts';
import { holdsAmong, lipsOf } from '../../scene/geometry/holds.ts';
import type { Landscape } from '../terrain/landscape.ts';
import { TICK, WATER } from '../tuning.ts';
import { toLocal, toWorld } from './bodies.ts';
import { holdsIn, hullAround, type Body, type Glued, type Hold } from './body.ts';
import { outlineOf, piecesOf } from './shapes.ts';
import type { Physics } from './state.ts';

/** px: more than anything falls in a tick, and than cargo sinks into a floor. */
const [NEAR, SKIN] = [64, 4];

function newHold(body: Body, local: Polygon): Hold {
  const corners = local.map((corner) => toWorld(body, corner));
  return { local, corners, box: boxAround(corners), flood: 0, isNew: true, isByWater: false };
}

/** `corners` are in the world and clockwise, from one lip to the other. */
export function addHold(body: Body, corners: Polygon): void {
  const local = corners.map((corner) => toLocal(body, corner));
  body.tag.holds = [...body.tag.holds, newHold(body, local)];
}

function holdsOfWhole({ parts }: Glued): Hold[] {
  const first = parts[0]?.state.body;
  if (!first) return [];
  const shapes = parts
    .flatMap(({ state }) => piecesOf(state.body))
    .map((piece) => outlineOf(piece).map((corner) => toLocal(first, corner)));
  return holdsAmong(shapes).map((local) => newHold(first, local));
}

/** A wave over the side is bailed out. A hold that has filled stays full until it is lifted clear. */
function tend(hold: Hold, body: Body, landscape: Landscape): void {
  hold.corners = hold.local.map((corner) => toWorld(body, corner));
  hold.box = boxAround(hold.corners);
  const pools = landscape.poolsWithin(grow(hold.box, NEAR));
  const under = newMoments();
  for (const pool of pools) addMoments(under, clippedTo(hold.corners, pool), body.position);
  hold.isByWater = pools.length > 0;
  const sunk = lipsOf(hold.corners).filter((lip) => pools.some((pool) => isIn(pool, lip))).length;
  const before = hold.flood;
  if (hold.isNew && sunk === 2) hold.flood = 1;
  else if (sunk > 0) hold.flood += TICK / WATER.fills;
  else if (under.area < 1) hold.flood -= TICK / WATER.drains;
  else if (hold.flood < 1) hold.flood -= TICK / WATER.bails;
  hold.flood = clamp(hold.flood, 0, 1);
  hold.isNew = false;
  if (hold.flood !== before) body.tag.calm.ticks = 0;
}

/** Brings every hold up to date, and lists those that are keeping water out. */
export function tendHolds(physics: Physics, landscape: Landscape): void {
  physics.holds = [];
  for (const glued of physics.glued) glued.holds ??= holdsOfWhole(glued);
  for (const body of physics.bodies) {
    if ((hullAround(body)?.parts[0]?.state.body ?? body) !== body) continue;
    for (const hold of holdsIn(body)) {
      if (body.state.isAwake || body.isStatic || hold.isNew) tend(hold, body, landscape);
      if (hold.isByWater && hold.flood < 1) physics.holds.push(hold);
    }
  }
}

/** From 0 to 1: how far a hold keeps the water from a point. A boat does not shelter itself. */
export function shelterAt({ holds }: Physics, at: Point, own: readonly Hold[] = []): number {
  let shelter = 0;
  for (const hold of holds)
    if (
      isIn(grow(hold.box, SKIN), at) &&
      !own.includes(hold) &&
      distanceToPolygon(at, hold.corners) <= SKIN
    )
      shelter = Math.max(shelter, 1 - hold.flood);
  return shelter;
}
