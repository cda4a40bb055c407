/**
 * A figure that stands on a loose prop weighs on it and goes along with it. A weight on a rope stands
 * for it in the solver, since a rope bears a weight but lets it fly up, as a floor does.
 */
import { clamp, mix } from '../../maths/number.ts';
import { add, distance, length, ORIGIN, subtract, type Point } from '../../maths/point.ts';
import { createBody, placeBody, positionOf, removeBodies, setVelocity } from '../physics/bodies.ts';
import { applyImpulse, toLocal, toWorld, velocityAt, velocityOf } from '../physics/bodies.ts';
import { hullAround, type Body } from '../physics/body.ts';
import { addJoint } from '../physics/joints.ts';
import type { Physics } from '../physics/state.ts';
import { BLOWS, EARTH_GRAVITY, FIGURE, TICK, WATER } from '../tuning.ts';
import { beltShiftOf } from './belt.ts';
import { takeBlow } from './blows.ts';
import type { CastWorld } from './cast.ts';
import { isCarried, joinedMassOf, looseMassOf, loosePartsOf } from '../physics/linkage.ts';
import type { Rider } from './doings.ts';
import { looseBody, passBy } from './load.ts';
import { takeOff } from './locomotion/flight.ts';
import { keepBalance, ride } from './locomotion/ride.ts';
import type { LocomotionState } from './locomotion/state.ts';
import type { FigureState } from './state.ts';

/** From the feet to the weight: so far that the rope stays upright. */
const DROP = { x: 0, y: 2000 };
/** px/s upward that throw a figure, by which the floor must have fallen behind, and its legs' spring. */
const THROW = { least: 260, ahead: 100, boost: 1.3 } as const;
/** px/s: the change in a floor's speed that feet can take up in a tick. */
const FOOTING = EARTH_GRAVITY * TICK;
/** Radians that a floor can turn under it, and the px/s at which it hops off one that rolls further. */
const ROLLS_OVER = 1;
const HOP_OFF = { x: 160, y: -260 } as const;

/** With what it carries. */
export const massOf = ({ locomotion, load }: FigureState): number =>
  FIGURE.mass * locomotion.scale + (load ? joinedMassOf(load.body) : 0);

/** px/s at which it came down, on the tick of a landing; else 0. */
export const landingSpeedOf = ({ landing }: LocomotionState): number =>
  landing && landing.left === landing.ticks ? landing.speed : 0;

/** On a round thing it keeps its balance over the middle, and in a hollow boat low and near to that. */
function bearingOn(floor: Body, { position }: LocomotionState): Point {
  if (floor.circleRadius) return positionOf(floor);
  if (!floor.tag.isAfloat || floor.tag.isBoat) return position;
  const middle = hullAround(floor)?.whole ?? floor.state;
  return { x: mix(middle.x, position.x, WATER.heel), y: Math.max(middle.y, position.y) };
}

function mount(figure: FigureState, floor: Body, physics: Physics): Rider {
  const { locomotion } = figure;
  const at = bearingOn(floor, locomotion);
  const to = add(at, DROP);
  const shapes = [{ centre: to, radius: 1 }];
  const b = createBody(physics, { kind: 'figure', id: -1, shapes, mass: massOf(figure) });
  setVelocity(physics, b, { x: 0, y: landingSpeedOf(locomotion) });
  const weight = addJoint(physics, { a: floor, b, at, to }, { kind: 'rope', length: DROP.y });
  return { floor, seat: at, from: at, weight, angle: floor.angle };
}

/** Its feet are now on something that goes at this speed. The rest of it goes on as it was. */
function jolt(figure: FigureState, world: CastWorld, speed: number): void {
  const { locomotion } = figure;
  const change = { x: locomotion.drift - speed, y: 0 };
  locomotion.drift = speed;
  takeBlow(figure, world, { change, at: locomotion.joints.neck });
}

/** Before the physics steps. */
export function weighOnFloor(figure: FigureState, world: CastWorld): void {
  const { physics } = world;
  const { locomotion, colliders, rider: before } = figure;
  if (!colliders) return;
  const { standingOn, position, drift, flight } = locomotion;
  const under = standingOn === undefined ? undefined : looseBody(physics, standingOn);
  const floor = under && !isCarried(under) ? under : undefined;
  if (before && (before.floor !== floor || before.weight.b.mass !== massOf(figure))) {
    removeBodies(physics, [before.weight.b]);
    figure.rider = undefined;
  }
  if (!floor) return drift && !flight ? jolt(figure, world, 0) : undefined;
  const rider = (figure.rider ??= mount(figure, floor, physics));
  const { weight } = rider;
  const at = bearingOn(floor, locomotion);
  rider.seat = toLocal(floor, position);
  rider.from = toWorld(floor, rider.seat);
  if (floor.isSleeping && distance(toWorld(floor, weight.onA), at) < 1) return;
  weight.onA = toLocal(floor, at);
  placeBody(physics, weight.b, add(at, DROP), 0);
  setVelocity(physics, weight.b, { x: 0, y: velocityOf(weight.b).y });
}

/** Figure and floor share their sideways momentum through its feet. */
function shareSpeed(figure: FigureState, floor: Body, physics: Physics): void {
  const { locomotion } = figure;
  const slip = velocityOf(floor).x - locomotion.drift;
  if (floor.isSleeping || Math.abs(slip) < 1) return void (locomotion.drift += slip);
  const [own, other] = [massOf(figure), looseMassOf(floor)];
  const gained = clamp((slip * other) / (own + other), -FOOTING, FOOTING);
  for (const part of loosePartsOf(floor))
    applyImpulse(physics, part, { x: (-gained * own * part.mass) / other, y: 0 });
  locomotion.drift += gained;
}

/** After it has. */
export function rideFloor(figure: FigureState, world: CastWorld): void {
  const { physics } = world;
  const { locomotion, rider } = figure;
  const moved = rider ? subtract(toWorld(rider.floor, rider.seat), rider.from) : ORIGIN;
  const isSnatchedAway = length(moved) > BLOWS.fastest * TICK;
  const shift = isSnatchedAway ? ORIGIN : moved;
  const carried = beltShiftOf(figure, world);
  keepBalance(locomotion, add(shift, carried));
  if (carried !== ORIGIN) ride(locomotion, carried);
  if (!rider) return;
  const { floor, weight } = rider;
  ride(locomotion, shift);
  shareSpeed(figure, floor, physics);
  const turned = floor.angle - rider.angle;
  const rise = -velocityOf(weight.b).y;
  const bearing = toWorld(floor, weight.onA);
  const { x } = velocityOf(floor);
  if (rise >= THROW.least && rise + velocityAt(floor, bearing).y >= THROW.ahead) {
    const risen = Math.max(0, bearing.y + DROP.y - positionOf(weight.b).y);
    const up = THROW.boost * Math.sqrt(rise * rise + 2 * physics.gravity * risen);
    takeOff(locomotion, -up, { sprung: true, startled: true });
    world.cue({ type: 'bounce', id: floor.tag.id, at: locomotion.position });
  } else if (Math.abs(turned) > ROLLS_OVER) {
    // If it climbed on to each face that came up, its weight would roll the thing for ever.
    takeOff(locomotion, HOP_OFF.y, { startled: true });
    locomotion.speed = Math.sign(turned) * HOP_OFF.x;
    passBy(figure, floor.tag.id);
  } else if (Math.abs(x - locomotion.drift) >= BLOWS.staggers) jolt(figure, world, x);
}
