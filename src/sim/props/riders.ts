/** A figure that stands on a prop goes along with it. On a deck, a weight on a rope stands for it. */
import { add, distance, ORIGIN, subtract, type Point } from '../../maths/point.ts';
import { createBody, placeBody, positionOf, removeBodies, setVelocity } from '../physics/bodies.ts';
import { toLocal, toWorld, velocityAt, velocityOf } from '../physics/bodies.ts';
import type { Body } from '../physics/body.ts';
import { addJoint } from '../physics/joints.ts';
import type { Joint, Physics } from '../physics/state.ts';
import type { Figure } from './treading.ts';

export interface Rider {
  readonly floor: Body;
  /** Its feet on the floor, and in the world before the physics stepped. */
  seat: Point;
  from: Point;
  readonly weight?: Joint;
}

export const FIGURE_MASS = 16.5;
/** A rope bears a weight but lets it fly up, as a floor does. */
const DROP = { x: 0, y: 2000 };
/** px/s upward that throw a figure, by which the floor must have fallen behind, and its legs' spring. */
const THROW = { least: 260, ahead: 100, boost: 1.3 } as const;

export function mount(figure: Figure, floor: Body, physics: Physics): Rider {
  const at = figure.position;
  const rider = { floor, seat: toLocal(floor, at), from: at };
  if (!floor.tag.deck) return rider;
  const to = add(at, DROP);
  const shapes = [{ centre: to, radius: 1 }];
  const b = createBody(physics, { kind: 'figure', id: -1, shapes, mass: FIGURE_MASS });
  setVelocity(physics, b, { x: 0, y: figure.landingSpeed });
  return {
    ...rider,
    weight: addJoint(physics, { a: floor, b, at, to }, { kind: 'rope', length: DROP.y }),
  };
}

export function dismount({ weight }: Rider, physics: Physics): void {
  if (weight) removeBodies(physics, [weight.b]);
}

/** Before the physics steps. */
export function takeSeat(rider: Rider, { position }: Figure, physics: Physics): void {
  const { floor, weight } = rider;
  rider.seat = toLocal(floor, position);
  rider.from = toWorld(floor, rider.seat);
  if (!weight || (floor.isSleeping && distance(weight.onA, rider.seat) < 1)) return;
  weight.onA = rider.seat;
  placeBody(physics, weight.b, add(position, DROP), 0);
  setVelocity(physics, weight.b, { ...ORIGIN, y: velocityOf(weight.b).y });
}

/** After it has. Says whether the floor has thrown the figure. */
export function ride(
  { floor, seat, from, weight }: Rider,
  figure: Figure,
  gravity: number,
): boolean {
  const feet = toWorld(floor, seat);
  figure.ride(subtract(feet, from));
  const rise = weight ? -velocityOf(weight.b).y : 0;
  if (!weight || rise < THROW.least || rise + velocityAt(floor, feet).y < THROW.ahead) return false;
  const risen = feet.y + DROP.y - positionOf(weight.b).y;
  const y = -THROW.boost * Math.sqrt(rise * rise + 2 * gravity * Math.max(0, risen));
  figure.fling({ x: figure.velocity.x, y });
  return true;
}
