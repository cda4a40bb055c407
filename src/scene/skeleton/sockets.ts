/** Where the parts that are fixed to a trunk are, however it lies. */
import type { Point } from '../../maths/point.ts';
import type { RestName } from './plans.ts';
import type { Skeleton } from './skeleton.ts';

export interface Trunk {
  readonly hip: Point;
  readonly neck: Point;
  /** 1 as it rests, -1 mirrored, and in between while it turns. */
  readonly breadth: number;
  readonly scale: number;
}

/** A socket, or the tail at rest, in the world. */
export function onTrunk({ plan, rest, lengths }: Skeleton, trunk: Trunk, name: RestName): Point {
  const { hip, neck, breadth, scale } = trunk;
  const [restX, restY] = [rest.neck.x - rest.hip.x, rest.neck.y - rest.hip.y];
  const [x, y] = [rest[name].x - rest.hip.x, rest[name].y - rest.hip.y];
  const square = lengths.torso * lengths.torso;
  const [along, across] = [(x * restX + y * restY) / square, (y * restX - x * restY) / square];
  const [spineX, spineY] = [neck.x - hip.x, neck.y - hip.y];
  // A level spine is seen end on in a turn, but the belly stays as far below it.
  const isEndOn = plan === 'four_legs' && Math.abs(breadth) < 1;
  const level = isEndOn
    ? Math.sqrt(Math.max(0, square * scale * scale - spineY * spineY))
    : spineX * breadth;
  return {
    x: hip.x + along * spineX - across * spineY * breadth,
    y: hip.y + along * spineY + across * level,
  };
}
