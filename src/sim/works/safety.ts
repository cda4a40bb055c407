/** An upright figure has no body that could stall a machine, so a machine looks out for it, as a lift's doors do. */
import { length, times, type Point } from '../../maths/point.ts';
import type { Id } from '../../scene/types.ts';
import type { Body } from '../physics/body.ts';
import type { StickmanRig } from '../rig/rig.ts';
import { groundBetween } from '../rig/senses.ts';
import { isInside } from '../terrain/solid.ts';
import type { World } from '../world.ts';
import { touchesOf } from './touching.ts';

/** px beyond a figure at which a wall or a roof counts as reached: more than a tick's travel. */
const ROOM = 12;
/** The share of a way that must be down, up or across to count as that. */
const MOSTLY = { down: 0.6, any: 0.2 };

/** Where each point of the machine would get to before it could stop, from where it is. */
type WayAt = (at: Point) => Point;

/** Whether there is a roof or a wall within that way of it, other than the things that move it. */
function isCornered(
  rig: StickmanRig,
  way: Point,
  movers: ReadonlySet<Id | undefined>,
  world: World,
): boolean {
  const { position, skeleton, scale } = rig;
  const [half, height] = [
    skeleton.halfWidth * scale + ROOM + Math.abs(way.x),
    skeleton.height * scale,
  ];
  const least = MOSTLY.any * length(way);
  const above = way.y < -least ? [{ x: position.x, y: position.y - height - ROOM + way.y }] : [];
  const beside = (Math.abs(way.x) > least ? [0.35, 0.65, 0.95] : []).map((share) => ({
    x: position.x + Math.sign(way.x) * half,
    y: position.y - share * height,
  }));
  const solids = groundBetween(world, position.x - half, position.x + half).filter(
    ({ propId }) => propId === undefined || !movers.has(propId),
  );
  return [...above, ...beside].some((point) => isInside(solids, point));
}

/** It must `stop` rather than come down on somebody or push them into something, and `brake` so as not to carry them into it. */
export function cautionOf(
  body: Body,
  wayAt: WayAt,
  rigs: ReadonlyMap<Id, StickmanRig>,
  world: World,
): 'stop' | 'brake' | undefined {
  const met = touchesOf(body, world.physics).map(({ a, b, at, normal }) => ({
    at,
    ...(a === body ? { tag: b.tag, toward: times(normal, -1) } : { tag: a.tag, toward: normal }),
  }));
  const carried = met.filter(({ tag, toward }) => tag.kind === 'prop' && toward.y < 0);
  const movers = new Set<Id | undefined>([body.tag.id, ...carried.map(({ tag }) => tag.id)]);
  const squashes = met.some(({ at, tag, toward }) => {
    const [rig, way] = [tag.kind !== 'limb' && rigs.get(tag.id), wayAt(at)];
    if (!rig) return false;
    if (toward.y > MOSTLY.down) return way.y > 0;
    const isPushed = tag.kind === 'figure' && way.x * toward.x > 0;
    return isPushed && isCornered(rig, { x: Math.sign(way.x), y: 0 }, movers, world);
  });
  if (squashes) return 'stop';
  const riders = [...rigs.values()].filter(({ out, standingOn }) => !out && movers.has(standingOn));
  return riders.some((rig) => isCornered(rig, wayAt(rig.position), movers, world))
    ? 'brake'
    : undefined;
}
