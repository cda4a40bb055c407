/** Finding a joint under a finger. */
import { distance, distanceToSegment, type Point } from '../../maths/point.ts';
import { actorAt, nearest } from '../geometry/hit.ts';
import type { Id, Scene } from '../types.ts';

/** px from its middle to the edge of the mark that shows a joint. */
export const MARK_RADIUS = 20;

/** Over a thing, which may be what is meant, the finger is given less leeway than in the open. */
export function jointAt(scene: Scene, at: Point, reach: number): Id | undefined {
  const { joints } = scene;
  if (!joints) return undefined;
  const leeway = actorAt(scene, at, reach / 2) === undefined ? reach : 0.6 * reach;
  const candidates = joints.map(({ id, kind, position, b_position = position }) => ({
    id,
    distance:
      kind === 'spring' ? distanceToSegment(at, position, b_position) : distance(at, position),
    area: kind === 'spring' ? 1 : 0,
  }));
  return nearest(candidates, Math.max(MARK_RADIUS, leeway));
}
