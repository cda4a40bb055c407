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

function meetingOf(collision: Collision): Meeting {
  const { bodyA, bodyB, parentB, normal } = collision;
  if (parentB.tag.kind === 'terrain')
    return { collision, terrain: bodyB, body: bodyA, out: normal };

  return { collision, terrain: bodyA, body: bodyB, out: times(normal, -1) };
}

/** How far along a direction a piece of terrain reaches. */
const extentOf = (terrain: Body, direction: Point): number =>
  Math.max(...terrain.vertices.map((corner) => dot(corner, direction)));

/** Whether the piece stays behind the surface that already bears the body, and so cannot be met. */
function isHiddenBy(meeting: Meeting, rival: Meeting): boolean {
  const { collision, body, terrain, out } = meeting;
  if (dot(out, rival.out) > 1 - 1e-9) return false;
  if (!body.circleRadius) {
    // The way out may be square to the box, which is never quite level, and not to the ground.
    const along = rival.terrain.axes.reduce((best, axis) =>
      Math.abs(dot(axis, rival.out)) > Math.abs(dot(best, rival.out)) ? axis : best,
    );
    const up = times(along, Math.sign(dot(along, rival.out)));
    const isFlush = extentOf(terrain, up) <= extentOf(rival.terrain, up) + FLUSH;
    return isFlush && dot(up, rival.out) > 0.9 && dot(up, out) < 0.5 && up.y < out.y;
  }
  const surface = extentOf(rival.terrain, rival.out) + FLUSH;
  const corner = add(body.position, times(out, collision.depth - body.circleRadius));
  return rival.collision.depth >= collision.depth && dot(corner, rival.out) <= surface;
}

/** The body, or part of one, that has met the terrain. */
const onTerrain = ({ bodyA, bodyB }: Collision): Body | undefined =>
  bodyA.tag.kind === 'terrain' ? bodyB : bodyB.tag.kind === 'terrain' ? bodyA : undefined;

/** The collisions of each body that has met several pieces of terrain. Few ever have. */
function straddlings(collisions: readonly Collision[]): Collision[][] {
  const several = new Map<Body, Collision[]>();
  for (const collision of collisions) {
    const body = onTerrain(collision);
    if (body && ++body.terrainContacts === 2) several.set(body, []);
  }
  for (const collision of collisions) {
    const body = onTerrain(collision);
    if (!body) continue;
    if (body.terrainContacts !== 1) several.get(body)?.push(collision);
    body.terrainContacts = 0;
  }
  return [...several.values()];
}

export function withoutSeams(collisions: Collision[]): Collision[] {
  const hidden = new Set<Collision>();
  for (const each of straddlings(collisions)) {
    const meetings = each.map(meetingOf);
    for (const meeting of meetings) {
      if (meetings.some((rival) => !hidden.has(rival.collision) && isHiddenBy(meeting, rival))) {
        hidden.add(meeting.collision);
      }
    }
  }
  return hidden.size ? collisions.filter((collision) => !hidden.has(collision)) : collisions;
}
