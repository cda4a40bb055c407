/** Force regions: wind, and the drag of a net. */
import { boxAround, holds } from '../../maths/box.ts';
import { add, dot, length, ORIGIN, subtract, times, type Point } from '../../maths/point.ts';
import type { Polygon } from '../../maths/polygon.ts';
import type { Id } from '../../scene/types.ts';
import type { Landscape } from '../terrain/landscape.ts';
import { isClearBetween } from '../terrain/solid.ts';
import { applyForce, velocityOf, wakeWithin } from './bodies.ts';
import { isWithin } from './shapes.ts';
import type { Field, Physics, Region } from './state.ts';

/** A body, or anything else that would feel a force. */
export interface Subject {
  readonly at: Point;
  readonly velocity: Point;
  readonly mass: number;
  /** px. */
  readonly width: number;
}

/** `corners` are convex and clockwise. */
export function addRegion(physics: Physics, id: Id, corners: Polygon, field: Field): void {
  const box = boxAround(corners);
  physics.regions.push({ ...field, id, corners, box });
  wakeWithin(physics, box);
}

export function removeRegionsOf(physics: Physics, owner: Id): void {
  for (const { id, box } of physics.regions) if (id === owner) wakeWithin(physics, box);
  physics.regions = physics.regions.filter(({ id }) => id !== owner);
}

function forceOf(region: Region, landscape: Landscape, subject: Subject): Point {
  const { at, velocity, mass, width } = subject;
  if (!holds(region.box, at) || !isWithin(region.corners, at)) return ORIGIN;
  if (region.kind === 'drag') return times(velocity, -region.rate * mass);
  if (!isClearBetween(landscape.within(boxAround([region.from, at])), region.from, at))
    return ORIGIN;
  const speed = length(region.velocity);
  const way = times(region.velocity, 1 / speed);
  const strength = 1 - dot(subtract(at, region.from), way) / region.reach;
  const lag = Math.max(0, 1 - dot(velocity, way) / speed);
  return times(way, strength * lag * region.pressure * width);
}

/** The force of all regions on something at a point. */
export const forceAt = ({ regions }: Physics, landscape: Landscape, subject: Subject): Point =>
  regions.reduce((sum, region) => add(sum, forceOf(region, landscape, subject)), ORIGIN);

export function applyRegions(physics: Physics, landscape: Landscape): void {
  if (physics.regions.length === 0) return;
  for (const body of physics.awake) {
    const { position: at, mass, tag } = body;
    const subject = { at, velocity: velocityOf(body), mass, width: 2 * tag.radius };
    applyForce(body, forceAt(physics, landscape, subject));
  }
}
