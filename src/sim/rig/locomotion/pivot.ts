/** Turning round: up on one straight leg, the other foot drawn in, and the knees change sides. */
import { approach, smooth } from '../../../maths/easing.ts';
import { between, distance, type Point } from '../../../maths/point.ts';
import type { Facing } from '../../../scene/body.ts';
import type { Side } from '../../frame.ts';
import type { Solid } from '../../terrain/solid.ts';
import { FIGURE, TICK } from '../../tuning.ts';
import { bySide, LEG_LENGTH, SIDES, type Bend } from '../skeleton.ts';
import { mirrorOf, standingStance, TURNS, type Stance } from '../stance.ts';
import { stepTo } from './footwork.ts';
import { stretched } from './knee-flip.ts';
import type { LocomotionState, Pivot } from './state.ts';

const TICKS = 7;
/** Ticks after which a foot that has not come down is caught on something. */
const CAUGHT = 3 * TICKS;
/** px from its middle within which a foot can be turned on. */
const UNDERNEATH = 34;

type Knees = Readonly<Record<Side, Bend>>;

export function needsPivot(state: LocomotionState, facing: Facing, knees: Knees): boolean {
  if (state.pelvis) return facing !== state.facing;
  return facing !== state.facing || SIDES.some((side) => knees[side] !== state.knees[side]);
}

/** Begins once the figure has stopped with a foot underneath it. */
export function tryPivot(state: LocomotionState, facing: Facing, knees: Knees): void {
  const away = (side: Side) =>
    state.feet[side].planted ? Math.abs(state.feet[side].at.x - state.position.x) : Infinity;
  const on = away('left') <= away('right') ? 'left' : 'right';
  if (state.speed !== 0 || (!state.pelvis && away(on) > UNDERNEATH * state.scale)) return;
  state.pivot = { tick: 0, on, knees, fromHip: state.hip };
  state.facing = facing;
  state.rest = standingStance(facing, state.bends);
  state.phase = undefined;
  for (const side of SIDES) state.feet[side].swing = undefined;
}

export function pivotLegs(state: LocomotionState, pivot: Pivot, solids: readonly Solid[]) {
  const spot = state.feet[pivot.on].at;
  const top = { x: spot.x, y: spot.y - LEG_LENGTH * state.scale };
  const feet = bySide((side): Point => {
    const foot = state.feet[side];
    const there = side === pivot.on || (foot.planted && distance(foot.at, spot) < 0.5);
    if (there) return foot.at;
    if (pivot.tick < CAUGHT) return stepTo(state, foot, spot, solids, 1 / TICKS);
    // Its knee can still change sides unseen, once the leg is held out straight.
    Object.assign(foot, { planted: false, swing: undefined });
    return stretched(
      top,
      { x: top.x + state.knees[side], y: top.y },
      LEG_LENGTH * state.scale,
      solids,
    );
  });
  return { feet, hip: between(pivot.fromHip, top, smooth(++pivot.tick / TICKS)) };
}

export function finishPivot(state: LocomotionState, pivot: Pivot): void {
  const reach = LEG_LENGTH * state.scale;
  const straight = SIDES.every((side) => distance(state.hip, state.feet[side].at) > reach - 0.2);
  // A foot that is caught on something must not hold the turn up for ever.
  if (pivot.tick < TICKS || (!straight && pivot.tick < 6 * TICKS)) return;
  state.knees = pivot.knees;
  state.pivot = undefined;
  const inFront = (state.feet[pivot.on].at.x - state.position.x) * mirrorOf(state.facing) > 0;
  state.swapped = state.facing !== 'forward' && inFront === (pivot.on === 'right');
}

/** A figure with proportions of its own cannot stand on one straight leg. It flips over in a little hop. */
export function layFlip(stance: Stance, state: LocomotionState, pivot: Pivot): void {
  const across = state.breadth * mirrorOf(state.facing);
  const up = 16 * (1 - across * across);
  stance.hipY -= up;
  stance.leftY = stance.rightY = -up;
  stance.leftX *= across;
  stance.rightX *= across;
  [state.knees, state.swapped] = [pivot.knees, false];
  if (++pivot.tick >= TICKS && across === 1) state.pivot = undefined;
}

/** With no foot to turn on, it comes upright and swings round. */
export function turnAfloat(state: LocomotionState, facing: Facing): void {
  if (facing === state.facing || (state.afloat?.stroking ?? 0) > 0.3) return;
  state.facing = facing;
  state.rest = standingStance(facing, state.bends);
  state.swapped = false;
}

export function easeTurn(state: LocomotionState): void {
  state.turn = approach(state.turn, TURNS[state.facing], (2 * TICK) / FIGURE.turn);
}
