/** The figure on its own legs. This is the only writer of its position. */
import { approach } from '../../../maths/easing.ts';
import type { Point } from '../../../maths/point.ts';
import type { Facing } from '../../../scene/body.ts';
import type { Side } from '../../frame.ts';
import { FIGURE, GAITS, SURFACES, TICK, type Gait } from '../../tuning.ts';
import { SIDES } from '../skeleton.ts';
import { blendInto, kneeBends, mirrorOf, type Stance } from '../stance.ts';
import { carriageOf } from './carriage.ts';
import { fly, hoist } from './flight.ts';
import { footwork } from './footwork.ts';
import { gaitOf, paceAcross } from './gait.ts';
import { flipKnees } from './knee-flip.ts';
import { easeLean } from './lean.ts';
import { checkFootholds, hipFor, placeLegs } from './legs.ts';
import { easeTurn, finishPivot, needsPivot, pivotLegs, tryPivot } from './pivot.ts';
import { rollShoes } from './shoes.ts';
import { ageStagger, staggeringFeet } from './stagger.ts';
import { assemble } from './standing.ts';
import type { LocomotionState, Steering, Wish } from './state.ts';
import { beginStride, stride } from './stride.ts';
import type { Moment, Surroundings } from './surroundings.ts';
import { travel } from './travel.ts';
import { easeUpperBody } from './upper-body.ts';

export const STAND_STILL: Steering = { direction: 0, style: 'walk' };

/** Changes a stance last of all: a wave, a load in the arms, a flinch. */
export type Layer = (stance: Stance) => void;

const facingFor = ({ direction }: Steering): Facing | undefined =>
  direction === 0 ? undefined : direction > 0 ? 'right' : 'left';

function keepBeat(state: LocomotionState, steering: Steering): void {
  const { feet, flight, skidding, pivot, stagger } = state;
  const moving = state.speed * mirrorOf(state.facing) > 0 || state.straining > 0;
  const strides = moving && !flight && !skidding && !pivot && !stagger;
  if (strides && state.phase === undefined) {
    if (state.striding === 0) {
      state.running = steering.style === 'run' ? 0.4 : 0;
      state.sneaking = steering.style === 'sneak' ? 1 : 0;
    }
    if (SIDES.some((side) => feet[side].planted)) beginStride(state);
  } else if (!strides && state.phase !== undefined) {
    state.phase = undefined;
    const aheadOf = (side: Side) =>
      (feet[side].swing?.to ?? feet[side].at).x * mirrorOf(state.facing);
    const farther = aheadOf('right') > aheadOf('left');
    // With one foot down, that one keeps whichever place it is nearer to.
    const down = SIDES.filter((side) => feet[side].planted);
    const [only] = down.length === 1 ? down : [];
    const inFront = only && (feet[only].at.x - state.position.x) * mirrorOf(state.facing) > 0;
    state.swapped = only ? inFront === (only === 'right') : farther;
  }
  const step = TICK / FIGURE.blend;
  state.striding = approach(state.striding, state.phase === undefined ? 0 : 1, step);
  if (!steering.direction) return;
  state.running = approach(state.running, steering.style === 'run' ? 1 : 0, step);
  state.sneaking = approach(state.sneaking, steering.style === 'sneak' ? 1 : 0, step);
}

function stridingFeet(
  state: LocomotionState,
  phase: number,
  steering: Steering,
  gait: Gait,
  around: Surroundings,
): Record<Side, Point> {
  const free =
    steering.direction &&
    !state.pushing &&
    !around.tether &&
    SURFACES[state.material].traction === 1;
  const speed = free ? paceAcross(state, GAITS[steering.style].pace * (steering.pace ?? 1), 0) : 0;
  const stopAt = steering.direction ? steering.stopAt : state.position.x + state.speed * 0.07;
  return stride(state, phase, gait, { speed, stopAt }, around.solids);
}

/** One tick. A game can call this with its own steering, and `takeOff` to jump. */
export function stepLocomotion(
  state: LocomotionState,
  around: Surroundings,
  asked: Steering,
  wish?: Wish,
  layer?: Layer,
): Moment[] {
  const moments: Moment[] = [];
  const { solids } = around;
  state.age++;
  state.blocked = false;
  if (state.landing && --state.landing.left <= 0) state.landing = undefined;

  const facing = facingFor(asked) ?? wish?.facing ?? state.facing;
  const knees = wish?.knees ?? kneeBends(facing, state.bends);
  const turns = facing !== state.facing || asked.direction !== 0;
  const isFree = !state.flight && !state.stagger;
  const turning =
    isFree && (state.pivot !== undefined || (turns && needsPivot(state, facing, knees)));
  const crouched = state.landing?.hard === true;
  const steering =
    turning || crouched || state.stagger ? { ...STAND_STILL, style: asked.style } : asked;
  if (wish?.hangsAt) hoist(state, wish.hangsAt);
  else if (state.flight) {
    state.pushing = approach(state.pushing, 0, 0.2);
    fly(state, state.flight, steering, around, moments);
  } else travel(state, steering, around);
  checkFootholds(state, solids);
  if (turning && !crouched && !state.pivot && !state.flight) tryPivot(state, facing, knees);
  keepBeat(state, steering);
  easeTurn(state);
  easeLean(state, around);

  const gait = gaitOf(state);
  const { pivot, phase, stagger } = state;
  const striding =
    phase === undefined ? undefined : stridingFeet(state, phase, steering, gait, around);
  const stance = carriageOf(state, gait, around);
  const acting = wish && !turning && (!state.flight || wish.hangsAt) && !stagger ? wish : undefined;
  if (acting) blendInto(stance, acting.stance);
  if (acting?.stance.leftX !== undefined) state.swapped = false;
  layer?.(stance);

  if (pivot) {
    const { hip, feet } = pivotLegs(state, pivot, solids);
    placeLegs(state, hip, feet, solids, moments);
    finishPivot(state, pivot);
  } else {
    const feet =
      striding ??
      (stagger && !state.skidding
        ? staggeringFeet(state, stagger, solids)
        : footwork(state, stance, state.skidding || acting?.sliding === true, solids));
    const hip = hipFor(state, stance, gait, solids);
    if (isFree && !turning && !striding) flipKnees(state, knees, hip, feet, solids);
    placeLegs(state, hip, feet, solids, moments);
  }
  if (stagger) ageStagger(state, stagger);
  easeUpperBody(state, stance);
  state.joints = assemble(state);
  rollShoes(state, gait, solids);
  return moments;
}
