/** Which thing a finger is leading a figure to. */
import { length, type Point } from '../../maths/point.ts';
import { BODY } from '../../scene/body.ts';
import { propIn } from '../../scene/lookup.ts';
import { bodyOf } from '../../scene/props.ts';
import type { Id } from '../../scene/types.ts';
import { velocityOf } from '../physics/bodies.ts';
import type { Body } from '../physics/body.ts';
import { bodiesIn } from '../physics/queries.ts';
import { boxOf } from '../physics/shapes.ts';
import type { CastWorld } from '../rig/cast.ts';
import type { LocomotionState } from '../rig/locomotion/state.ts';

/** px by which a finger may miss a thing. */
const ROUGH_AIM = 30;
/** px/s. A thing that is faster is being pushed along, or is on its way somewhere. */
const LYING = 60;

/** The nearest one under the point, or as far below it as a figure is tall: a child leads by the chest. */
export function thingAt(
  { x, y }: Point,
  { scale, standingOn }: LocomotionState,
  world: CastWorld,
): Body | undefined {
  const [left, right] = [x - ROUGH_AIM, x + ROUGH_AIM];
  const near = { left, right, top: y - 2 * ROUGH_AIM, bottom: y + BODY.height * scale };
  const isLoose = (id: Id) => {
    const prop = propIn(world.scene, id);
    return prop !== undefined && bodyOf(prop) === 'loose';
  };
  const missOf = ({ position }: Body) => Math.abs(position.x - x) + Math.abs(position.y - y) / 4;
  return [...bodiesIn(world.physics, near)]
    .filter((body) => {
      const { kind, id, heldBy } = body.tag;
      if (kind !== 'prop' || body.isStatic || heldBy !== undefined || id === standingOn)
        return false;
      const box = boxOf(body);
      return (
        box.left < right && box.right > left && length(velocityOf(body)) < LYING && isLoose(id)
      );
    })
    .sort((a, b) => missOf(a) - missOf(b))[0];
}

/** The trampoline under a point, however high a bouncing figure has drawn the finger. */
export function trampolineAt({ x, y }: Point, world: CastWorld): Body | undefined {
  const [left, right] = [x - ROUGH_AIM, x + ROUGH_AIM];
  const below = { left, right, top: y - 2 * ROUGH_AIM, bottom: y + 3 * BODY.height };
  return [...bodiesIn(world.physics, below)].find((body) => {
    const box = boxOf(body);
    return body.tag.launch !== undefined && box.left < right && box.right > left;
  });
}

/** The x at which a figure that is going this way stands before it. */
export function besideOf(thing: Body, way: number, { scale, skeleton }: LocomotionState): number {
  const { left, right } = boxOf(thing);
  return (way > 0 ? left : right) - way * (skeleton.halfWidth + 8) * scale;
}
