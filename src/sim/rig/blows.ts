/** What a blow does to an upright figure. Whatever shoves one comes through here. */
import { clamp } from '../../maths/number.ts';
import { add, length, times, type Point } from '../../maths/point.ts';
import { BLOWS } from '../tuning.ts';
import type { World } from '../world.ts';
import { flop } from './changes.ts';
import { flinchFrom } from './flinch.ts';
import { takeOff } from './locomotion/flight.ts';
import { beginStagger } from './locomotion/stagger.ts';
import type { FigureState } from './state.ts';
import { upsetTask } from './upright.ts';

export interface Blow {
  /** The px/s that it gives the whole figure. */
  readonly change: Point;
  readonly at: Point;
}

/** px/s upward at which its feet leave the ground. */
const LIFT_OFF = 120;
/** A figure that is knocked down is also lifted by this share of the blow, as in any cartoon. */
const LOFT = 0.55;
/** rad/s of tumble, at most. */
const TUMBLE = 5;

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
}

export function takeBlow(figure: FigureState, world: World, blow: Blow): void {
  const { locomotion, topples, drive, gettingUp } = figure;
  const { change, at } = blow;
  const size = length(change);
  if (size === 0) return;
  // A game has its own ways of hurting its fighters.
  if (topples && !drive && size >= BLOWS.topples) return knockDown(figure, world, blow);
  const force = Math.min(1, size / (2 * BLOWS.staggers));
  flinchFrom(figure.flinch, locomotion, { at, way: times(change, 1 / size), force });
  if (gettingUp) return;
  const { flight } = locomotion;
  const reels = Math.abs(change.x) >= BLOWS.staggers;
  if (flight || reels || change.y < -LIFT_OFF) locomotion.speed += change.x;
  if (flight) locomotion.flight = { ...flight, fall: flight.fall + change.y, aim: undefined };
  else if (change.y < -LIFT_OFF) takeOff(locomotion, change.y);
  else if (reels && !drive) {
    if (!locomotion.stagger) upsetTask(figure);
    beginStagger(locomotion, change.x, topples);
  }
}
