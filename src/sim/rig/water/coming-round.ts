/** A limp figure that floats comes round where it is, and treads water. */
import { smooth } from '../../../maths/easing.ts';
import type { Point } from '../../../maths/point.ts';
import { bodiesIn } from '../../physics/queries.ts';
import { floorAt } from '../../terrain/solid.ts';
import type { World } from '../../world.ts';
import { heightOf, type LocomotionState, type Wish } from '../locomotion/state.ts';
import { isSolid, solidsOf } from '../senses.ts';
import { blendInto, wholeStance, type Stance } from '../stance.ts';
import { draughtOf, poolAt, SHALLOWS } from './depth.ts';
import { poolsBetween } from './footing.ts';
import { TREADING } from './strokes.ts';

/** The share of its height by which a floating body's middle can be out of the water. */
const RIDES_HIGH = 0.2;
const TICKS = 44;

/** Where a limp figure with its middle at a place would have its position, if it is the water that bears it. */
export function floatingPlace(body: LocomotionState, { x, y }: Point, world: World) {
  if (!world.landscape.hasWater) return undefined;
  const [draught, height] = [draughtOf(body), heightOf(body)];
  const near = { left: x - height, right: x + height, top: y - height, bottom: y + 2 * height };
  const props = bodiesIn(world.physics, near).filter(
    (each) => each.tag.kind === 'prop' && isSolid(each),
  );
  const [terrain, pools] = [world.landscape.between(x, x), poolsBetween(world, x, x)];
  const solids = [...terrain, ...props.flatMap(solidsOf)];
  const under = floorAt(solids, x, y)?.y ?? Infinity;
  const isSheltered = (place: Point) => world.waters.isSheltered(place);
  const pool = poolAt(
    body,
    { x, y: Math.min(under, y + RIDES_HIGH * height) },
    { pools, isSheltered },
  );
  if (!pool || under - pool.top < SHALLOWS * draught) return undefined;
  const bed = floorAt(terrain, x, y)?.y ?? Infinity;
  const level = Math.min(bed, Math.max(pool.top, y - RIDES_HIGH * height) + draught);
  return { position: { x, y: level }, depth: level - pool.top };
}

/** What a figure on two legs does so many ticks after it has stirred, or nothing once it is upright. */
export function comeRound(
  tick: number,
  from: Stance,
  { facing, knees }: LocomotionState,
): Wish | undefined {
  if (tick > TICKS) return undefined;
  const stance = blendInto(wholeStance(from), TREADING, smooth(tick / TICKS));
  return { stance, lies: true, facing, knees };
}
