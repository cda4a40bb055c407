/** Where a figure walks on from, and off to. */
import { cornersOf } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import type { Action } from '../../scene/actions/registry.ts';
import { edgesAround } from '../../scene/geometry/first-sight.ts';
import { endsOf, type Ends } from '../../scene/geometry/mainland.ts';
import { PERSON } from '../../scene/skeleton/skeleton.ts';
import { solidOf, type Solid } from '../terrain/solid.ts';
import type { CastWorld } from './cast.ts';
import { looseBody } from './load.ts';
import { headroomOf, type LocomotionState } from './locomotion/state.ts';
import { follow, groundAt } from './locomotion/way.ts';
import type { Wing } from './task.ts';
import { footingBetween } from './water/footing.ts';

/** px at scale 1 from a figure's middle to beyond its stride, its hat and what it carries. */
const CLEAR = 150;
/** px at scale 1 that it keeps from a wall or a drop. */
const SHORT_OF = 70;
/** px: the land's end is this near to the picture's, and the apron is this long. */
const [RIM, APRON] = [16, 1200];

function edgeOfPicture(from: Point, way: number, { scene }: CastWorld) {
  const beyond = ({ left, right }: Ends) => ((way > 0 ? right : left) - from.x) * way;
  return { reach: beyond(edgesAround(scene, from)), toEnd: beyond(endsOf(scene)) };
}

function apronFrom(solids: readonly Solid[], { x, y }: Point, way: number): Solid {
  const ends = [x - way * RIM, x + way * APRON];
  const box = { left: Math.min(...ends), right: Math.max(...ends), top: y, bottom: y + 64 };
  return solidOf(cornersOf(box), groundAt(solids, x, y)?.solid.material ?? 'grass');
}

function wingToward(from: Point, way: number, body: LocomotionState, world: CastWorld): Wing {
  const { scale, skeleton } = body;
  const { reach, toEnd } = edgeOfPicture(from, way, world);
  const x =
    from.x +
    way * Math.max(0, reach + (CLEAR + 1.5 * (skeleton.halfWidth - PERSON.halfWidth)) * scale);
  const far = x + way * SHORT_OF * scale;
  const solids = footingBetween(body, world, Math.min(from.x, far), Math.max(from.x, far)).filter(
    ({ propId }) => propId === undefined || (looseBody(world.physics, propId)?.tag.heavy ?? true),
  );
  const toward = (goal: number) => follow(solids, from, goal, headroomOf(body));
  const { end, stop } = toward(far);
  if (!stop) return { place: toward(x).end, way, isInSight: false };
  const walked = Math.abs(end.x - from.x);
  if (stop === 'ledge' && walked >= toEnd - RIM) {
    const isPast = walked < Math.abs(x - from.x);
    const place = isPast ? { x, y: end.y } : toward(x).end;
    return { place, way, isInSight: false, apron: apronFrom(solids, end, way) };
  }
  const place = toward(from.x + way * Math.max(0, walked - SHORT_OF * scale)).end;
  return { place, way, isInSight: true };
}

/** The nearest side is one that is open, if there is a choice. */
export function wingFor(
  { side }: Action<'walk_on' | 'walk_off'>,
  from: Point,
  body: LocomotionState,
  world: CastWorld,
): Wing {
  const toward = (way: number) => wingToward(from, way, body, world);
  if (side !== 'near') return toward(side === 'left' ? -1 : 1);
  const [left, right] = [toward(-1), toward(1)];
  if (left.isInSight !== right.isInSight) return left.isInSight ? right : left;
  const isLeftNearer = from.x - left.place.x <= right.place.x - from.x;
  return isLeftNearer === left.isInSight ? right : left;
}
