/** A bang throws whatever it can see: the lighter and the nearer, the faster. */
import { boxAround, grow } from '../../maths/box.ts';
import { add, distance, length, ORIGIN, subtract, times, type Point } from '../../maths/point.ts';
import type { Id } from '../../scene/types.ts';
import { positionOf, setVelocity, spinOf, velocityOf } from '../physics/bodies.ts';
import { bodiesIn } from '../physics/queries.ts';
import { looseMassOf } from '../physics/linkage.ts';
import { looseBody } from '../rig/load.ts';
import type { StickmanRig } from '../rig/rig.ts';
import { groundBetween } from '../rig/senses.ts';
import { floorAt, isClearBetween, type Solid } from '../terrain/solid.ts';
import type { World } from '../world.ts';

/** px. */
const REACH = 720;
/** The momentum at its middle, shared between a thing and a gust of this mass. */
const STRENGTH = 15_000;
const GUST = 7;
/** Added to the way out from its middle, so that things fly up and are not only skidded along. */
const LOFT = { x: 0, y: -0.55 };
/** Radians of tumble for each px that a thing flies across. */
const TUMBLE = 0.006;
/** px above the surface at which one that was put in the ground goes off. */
const ABOVE_GROUND = 12;

/** px/s. */
function kickFrom(middle: Point, at: Point, mass: number): Point {
  const away = distance(middle, at);
  const outward = away < 1 ? ORIGIN : times(subtract(at, middle), 1 / away);
  const way = add({ x: outward.x, y: Math.min(0, outward.y) }, LOFT);
  const speed = (STRENGTH * (1 - (away * away) / (REACH * REACH))) / (mass + GUST);
  return times(way, speed / length(way));
}

function inTheOpen(walls: readonly Solid[], place: Point): Point {
  const floor = floorAt(walls, place.x, place.y)?.y ?? Infinity;
  return { x: place.x, y: Math.min(place.y, floor - ABOVE_GROUND) };
}

/** `sourceId` is what it goes off on. A figure is not thrown by its own bang, but a loose prop is. */
export function bang(place: Point, world: World, rigs: Iterable<StickmanRig>, sourceId?: Id): void {
  const { physics } = world;
  const walls = groundBetween(world, place.x - REACH, place.x + REACH).filter(
    ({ propId }) => propId === undefined || (propId !== sourceId && !looseBody(physics, propId)),
  );
  const middle = inTheOpen(walls, place);
  const reaches = (at: Point) => distance(middle, at) < REACH && isClearBetween(walls, middle, at);

  for (const body of bodiesIn(physics, grow(boxAround([middle]), REACH))) {
    const { kind, id, heldBy } = body.tag;
    if (kind !== 'prop' || body.isStatic || heldBy !== undefined) continue;
    // A cart flies as one, with its wheels.
    const main = looseBody(physics, id) ?? body;
    if (main.tag.heldBy !== undefined || !reaches(positionOf(main))) continue;
    const kick = kickFrom(middle, positionOf(main), looseMassOf(body));
    setVelocity(physics, body, add(velocityOf(body), kick), spinOf(body) + kick.x * TUMBLE);
  }
  for (const rig of rigs) {
    if (rig.out || rig.id === sourceId) continue;
    const { hip, neck, head } = rig.frame().joints;
    if (reaches(hip) || reaches(head)) {
      const at = distance(middle, hip) < REACH ? hip : head;
      rig.shove(times(kickFrom(middle, at, rig.mass), rig.mass), neck);
    }
  }
}
