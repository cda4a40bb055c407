/** Finding a joint under a finger. */
import { distance, distanceToSegment, type Point } from '../../maths/point.ts';
import { nearest } from '../geometry/hit.ts';
import type { Id, Scene } from '../types.ts';

/** px from its middle to the edge of the mark that shows a joint. */
export const MARK_RADIUS = 20;

/** Its mark is on a thing, so the finger is given less leeway than elsewhere. */
export function jointAt({ joints = [] }: Scene, at: Point, reach: number): Id | undefined {
  const candidates = joints.map(({ id, kind, position, b_position = position }) => ({
    id,
    distance:
      kind === 'spring' ? distanceToSegment(at, position, b_position) : distance(at, position),
    area: kind === 'spring' ? 1 : 0,
  }));
  return nearest(candidates, Math.max(MARK_RADIUS, 0.6 * reach));
}
