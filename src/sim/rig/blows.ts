/** What a blow does to an upright figure. Whatever shoves one comes through here. */
import { approach } from '../../maths/easing.ts';
import { clamp } from '../../maths/number.ts';
import { add, dot, length, subtract, times, type Point } from '../../maths/point.ts';
import { velocityOf } from '../physics/bodies.ts';
import type { Physics, Touch } from '../physics/state.ts';
import { BLOWS, TICK } from '../tuning.ts';
import type { World } from '../world.ts';
import { flop } from './changes.ts';
import type { Collider } from './colliders.ts';
import { flinchFrom } from './flinch.ts';
import { takeOff } from './locomotion/flight.ts';
import { beginStagger } from './locomotion/stagger.ts';
import { trailLimbs } from './ragdoll/trailing.ts';
import type { FigureState } from './state.ts';
import { upsetTask } from './upright.ts';

export interface Blow {
  /** The px/s that it gives the whole figure. */
  readonly change: Point;
  readonly at: Point;
}

/** px/s: the least that counts as a blow. */
const FELT = 12;
/** px/s upward at which its feet leave the ground. */
const LIFT_OFF = 170;
/** A figure that is knocked down is also lifted by this share of the blow, as in any cartoon. */
const LOFT = 0.65;
/** rad/s of tumble, at most. */
const TUMBLE = 5;

/**
 * What the last tick's physics did to the trunk. Whatever only slowed the figure's own way into a
 * thing is no blow: its legs are braced for that.
 */
function blowOn({ body, sent }: Collider, { touches }: Physics): Blow | undefined {
  const velocity = velocityOf(body);
  const got = subtract(velocity, sent);
  if (length(got) < FELT) return undefined;
  const way = times(got, 1 / length(got));
  const speed = dot(velocity, way) - Math.max(0, dot(sent, way));
  if (speed < FELT) return undefined;
  let hardest: Touch | undefined;
  for (const touch of touches)
    if ((touch.a === body || touch.b === body) && touch.impulse > (hardest?.impulse ?? 0))
      hardest = touch;
  return hardest && { change: times(way, speed), at: hardest.at };
}

function knockDown(figure: FigureState, world: World, { change, at }: Blow): void {
  const { flight, joints, scale } = figure.locomotion;
  // Hit above the hip it goes over head first, and below it has its legs swept away.
  const lever = clamp((joints.hip.y - at.y) / (60 * scale), -1, 1);
  const spin = clamp(
    (change.x / 160) * (Math.sign(lever) || 1) * Math.max(0.5, Math.abs(lever)),
    -TUMBLE,
    TUMBLE,
  );
  const loft = flight ? 0 : -LOFT * Math.abs(change.x);
  const push = add(
    { x: change.x, y: flight ? change.y : Math.min(0, change.y) },
    { x: 0, y: loft },
  );
  flop(figure, world, push, Math.abs(spin) > 0.5 ? spin : 0);
  if (figure.ragdoll) trailLimbs(world.physics, figure.ragdoll, change);
}

export function takeBlow(figure: FigureState, world: World, { change, at }: Blow): void {
  const { locomotion, topples, drive, gettingUp } = figure;
  const { flight, stagger, speed } = locomotion;
  const size = length(change);
  if (size >= BLOWS.flinches) {
    const force = Math.min(1, size / (2 * BLOWS.staggers));
    flinchFrom(figure.flinch, locomotion, { at, way: times(change, 1 / size), force });
  }
  // A game has its own ways of hurting its fighters.
  if (drive || size === 0) return;
  // Shoves add up until its feet have taken them. One that is reeling has nothing to brace with.
  const blow = { x: change.x + figure.unbraced, y: change.y };
  const reeling = stagger && speed * blow.x > 0 ? speed : 0;
  const total = { x: blow.x + reeling, y: blow.y };
  figure.unbraced = 0;
  if (topples && length(blow) >= BLOWS.staggers && length(total) >= BLOWS.topples)
    return knockDown(figure, world, { change: blow, at });
  if (gettingUp) return;
  const reels = Math.abs(total.x) >= BLOWS.staggers;
  const lifts = blow.y < -LIFT_OFF;
  if (!reels && !reeling && !lifts) return void (figure.unbraced = blow.x);
  locomotion.speed = blow.x + (speed * blow.x > 0 ? speed : 0);
  if (flight) locomotion.flight = { ...flight, fall: flight.fall + blow.y, aim: undefined };
  else if (lifts) takeOff(locomotion, blow.y);
  else if (reels) {
    if (!stagger) upsetTask(figure);
    beginStagger(locomotion, total.x, topples);
  }
}

/** After the physics has stepped. */
export function feelBlows(figure: FigureState, world: World): void {
  const blow = figure.colliders && blowOn(figure.colliders.trunk, world.physics);
  figure.unbraced = approach(figure.unbraced, 0, BLOWS.bracing * TICK);
  if (blow) takeBlow(figure, world, blow);
}
