import { boxAround, grow, overlap } from '../../maths/box.ts';
import { add, subtract, times, type Point } from '../../maths/point.ts';
import { inDrawing } from '../../scene/geometry/joint-ends.ts';
import { propBox } from '../../scene/geometry/outlines.ts';
import type { Id } from '../../scene/types.ts';
import { positionOf, velocityOf } from '../physics/bodies.ts';
import { movingBodyOf, type PropState } from '../props/state.ts';
import { heightOf } from '../rig/locomotion/state.ts';
import type { StickmanRig } from '../rig/rig.ts';
import { TICK } from '../tuning.ts';
import type { World } from '../world.ts';

/** For each area, the things that are in it. */
export type Visitors = Map<Id, Set<Id>>;

/** px by which a thing must leave an area before it can enter again. */
const LEEWAY = 12;
/** px above the feet, so that an area in the ground is not entered by walking over it. */
const ANKLE = 4;

/** The line that stands for a thing: a figure from feet to head, or a prop's centre over one tick. */
interface Presence {
  readonly id: Id;
  readonly ends: readonly Point[];
  /** A card has only just begun to move it, so it was here before. */
  readonly isSettingOff?: boolean;
}

const swept = (at: Point, velocity: Point) => [at, subtract(at, times(velocity, TICK))];

export function presenceOfFigure(rig: StickmanRig): Presence[] {
  const { id, position, state } = rig;
  if (rig.out) return [];
  if (state === 'ragdoll') return [{ id, ends: swept(position, rig.velocity) }];
  return [{ id, ends: [-ANKLE, -heightOf(rig)].map((y) => add(position, { x: 0, y })) }];
}

export function presenceOfProp(prop: PropState): Presence[] {
  const body = movingBodyOf(prop);
  if (!body) return [];
  const { id, driven } = prop.placed;
  const isSettingOff = driven !== undefined && prop.age <= 1;
  return [{ id, ends: swept(positionOf(body), velocityOf(body)), isSettingOff }];
}

/** What stands in an area when Play begins has not entered it. */
export function noteVisitors(
  visitors: Visitors,
  { placed, hidden }: PropState,
  things: readonly Presence[],
  world: Pick<World, 'emit'>,
): void {
  const before = visitors.get(placed.id);
  const inside = new Set<Id>();
  const box = propBox(placed);
  for (const { id, ends, isSettingOff } of hidden ? [] : things) {
    const wasIn = before?.has(id) ?? false;
    const reach = boxAround(ends.map((end) => inDrawing(placed, end)));
    if (!overlap(wasIn ? grow(box, LEEWAY) : box, reach)) continue;
    inside.add(id);
    if (before && !wasIn && !isSettingOff)
      world.emit({ type: 'entered_area', id, area_id: placed.id });
  }
  visitors.set(placed.id, inside);
}
