/** Where two pieces of terrain meet, each has edges that the landscape as a whole does not. */
import { add, dot, times, type Point } from '../../maths/point.ts';
import type { Body, Collision } from './matter.ts';

interface Meeting {
  readonly collision: Collision;
  readonly terrain: Body;
  readonly body: Body;
  /** Out of the terrain. */
  readonly out: Point;
}

/** px. */
const FLUSH = 0.001;

function meetingOf(collision: Collision): Meeting | undefined {
  const { bodyA, bodyB, parentA, parentB, normal } = collision;
  if (parentB.tag.kind === 'terrain')
    return { collision, terrain: bodyB, body: bodyA, out: normal };
  if (parentA.tag.kind !== 'terrain') return undefined;
  return { collision, terrain: bodyA, body: bodyB, out: times(normal, -1) };
}

/** How far along a direction a piece of terrain reaches. */
const extentOf = (terrain: Body, direction: Point): number =>
  Math.max(...terrain.vertices.map((corner) => dot(corner, direction)));

/** Whether the piece stays behind the surface that already bears the body, and so cannot be met. */
function isHiddenBy(meeting: Meeting, rival: Meeting): boolean {
  const { collision, body, terrain, out } = meeting;
  if (dot(out, rival.out) > 1 - 1e-9) return false;
  const surface = extentOf(rival.terrain, rival.out) + FLUSH;
  if (!body.circleRadius) return rival.out.y < out.y && extentOf(terrain, rival.out) <= surface;
  const corner = add(body.position, times(out, collision.depth - body.circleRadius));
  return rival.collision.depth >= collision.depth && dot(corner, rival.out) <= surface;
}

export function withoutSeams(collisions: Collision[]): Collision[] {
  const byBody = new Map<Body, Meeting[]>();
  for (const collision of collisions) {
    const meeting = meetingOf(collision);
    if (meeting) byBody.set(meeting.body, [...(byBody.get(meeting.body) ?? []), meeting]);
  }
  const hidden = new Set<Collision>();
  for (const meetings of byBody.values()) {
    if (meetings.length < 2) continue;
    for (const meeting of meetings) {
      if (meetings.some((rival) => !hidden.has(rival.collision) && isHiddenBy(meeting, rival))) {
        hidden.add(meeting.collision);
      }
    }
  }
  return hidden.size ? collisions.filter((collision) => !hidden.has(collision)) : collisions;
}
