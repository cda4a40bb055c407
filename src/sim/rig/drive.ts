/** A game's hold on a figure: the same legs as ever, but steered afresh on each tick. */
import { approach } from '../../maths/easing.ts';
import { mix } from '../../maths/number.ts';
import type { Facing } from '../../scene/body.ts';
import type { Id } from '../../scene/types.ts';
import { GAITS, GAME, HERO, TICK } from '../tuning.ts';
import type { Direction } from './acts/act.ts';
import type { LocomotionState } from './locomotion/state.ts';
import { kneeBends, mirrorOf, standingStance, UPPER_BONES, type Stance } from './stance.ts';

export interface Drive {
  /** Overrules the figure's cards, which wait. They go on when it is absent. */
  readonly direction?: Direction;
  /** Laid over whatever the legs are doing, on the ground and in the air. */
  readonly stance?: Partial<Stance>;
  /** The arms and back get there faster than they otherwise could. */
  readonly whips?: boolean;
  /** A thumb is steering: it turns on the spot, steers in the air and is never winded. */
  readonly nimble?: boolean;
  /** Figures that fly through it, because they are out of the game. */
  readonly passes?: readonly Id[];
  /** It stays down after a flop. */
  readonly down?: boolean;
}

function whirl(state: LocomotionState, facing: Facing): void {
  if (state.facing === facing) return;
  state.facing = facing;
  state.rest = standingStance(facing, state.bends);
  state.knees = kneeBends(facing, state.bends);
  state.pivot = state.phase = undefined;
}

function whip({ upper, facing }: LocomotionState, { stance }: Drive): void {
  for (const bone of UPPER_BONES) {
    const angle = stance?.[bone];
    if (angle !== undefined) upper[bone] = mix(upper[bone], angle * mirrorOf(facing), GAME.whip);
  }
}

function beNimble(state: LocomotionState, { direction }: Drive): void {
  const { flight, position } = state;
  if (flight) flight.peak = Math.max(flight.peak, position.y - HERO.softFall);
  const way = direction?.steering?.direction;
  if (way === undefined) return;
  if (way !== 0) whirl(state, way > 0 ? 'right' : 'left');
  if (flight && !flight.sliding)
    state.speed = approach(state.speed, way * GAITS.run.pace, HERO.airSteering * TICK);
}

/** Before the legs move. */
export function heed(state: LocomotionState, drive: Drive): void {
  if (drive.nimble) beNimble(state, drive);
  if (drive.whips) whip(state, drive);
}
