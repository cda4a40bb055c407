/** Finding a joint under a finger. */
import { add, distance, distanceToSegment, rotate, type Point } from '../../maths/point.ts';
import { actorAt, nearest } from '../geometry/hit.ts';
import { propIn } from '../lookup.ts';
import type { Id, Scene } from '../types.ts';

/** px from its middle to the edge of the mark that shows a joint. */
export const MARK_RADIUS = 20;

/** A share of a finger's reach. */
const LEEWAY_OVER_THING = 0.6;

/** Over a thing, which may be what is meant, the finger is given less leeway than in the open. */
export function jointAt(scene: Scene, at: Point, reach: number): Id | undefined {
  const { joints } = scene;
  if (!joints) return undefined;
  const leeway = actorAt(scene, at, reach / 2) === undefined ? reach : LEEWAY_OVER_THING * reach;
  const candidates = joints.map(({ id, kind, position, b_position = position }) => ({
    id,
    distance:
      kind === 'spring' ? distanceToSegment(at, position, b_position) : distance(at, position),
    area: kind === 'spring' ? 1 : 0,
  }));
  return nearest(candidates, Math.max(MARK_RADIUS, leeway));
}

const WAYS_ROUND = 8;

/** Where a tap means the prop, if a joint's mark is on its middle. */
export function besideMarks(scene: Scene, id: Id, reach: number): Point | undefined {
  const position = propIn(scene, id)?.position;
  if (!position || jointAt(scene, position, reach) === undefined) return undefined;
  const clear = { x: Math.max(MARK_RADIUS, LEEWAY_OVER_THING * reach) + 2, y: 0 };
  const around = Array.from({ length: WAYS_ROUND }, (_, way) =>
    add(position, rotate(clear, (2 * Math.PI * way) / WAYS_ROUND)),
  );
  const meansIt = (at: Point) =>
    jointAt(scene, at, reach) === undefined && actorAt(scene, at, reach / 2) === id;
  return around.find(meansIt);
}
