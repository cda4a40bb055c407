/** A game's hold on a figure: the same legs as ever, but steered afresh on each tick. */
import { approach } from '../../maths/easing.ts';
import { mix } from '../../maths/number.ts';
import type { Facing } from '../../scene/body.ts';
import type { Id } from '../../scene/types.ts';
import { GAME, HERO } from '../game-tuning.ts';
import { GAITS, TICK } from '../tuning.ts';
import type { Posed } from './four-legs/stance.ts';
import type { Direction, LocomotionState } from './locomotion/state.ts';
import type { Surroundings } from './locomotion/surroundings.ts';
import { obstacleAhead } from './locomotion/travel.ts';
import { kneeBends, mirrorOf, standingStance, UPPER_BONES, type Stance } from './stance.ts';

export interface Drive {
  /** Overrules the figure's cards, which wait. They go on when it is absent. */
  readonly direction?: Direction;
  /** Laid over whatever the legs are doing, on the ground and in the air. */
  readonly stance?: Partial<Stance>;
  /** The same for an animal. */
  readonly fours?: Posed;
  /** The arms and back get there faster than they otherwise could. */
  readonly whips?: boolean;
  /** A thumb is steering: it turns on the spot, steers in the air and is never winded. */
  readonly nimble?: boolean;
  /** The way that a nimble one turns to, though it may stay where it is. */
  readonly faces?: -1 | 0 | 1;
  /** Figures that fly through it, because they are out of the game. */
  readonly passes?: readonly Id[];
  /** It stays down after a flop. */
  readonly down?: boolean;
}

function turnAtOnce(state: LocomotionState, facing: Facing): void {
  if (state.facing === facing) return;
  state.facing = facing;
  state.rest = standingStance(facing, state.bends);
  state.knees = kneeBends(facing, state.bends);
  state.pivot = state.phase = undefined;
}

function snapArms({ upper, facing }: LocomotionState, { stance }: Drive): void {
  for (const bone of UPPER_BONES) {
    const angle = stance?.[bone];
    if (angle !== undefined) upper[bone] = mix(upper[bone], angle * mirrorOf(facing), GAME.whip);
  }
}

/** A jump goes up the side of a crate, which would otherwise be rammed out from under the landing. */
function spareProps(state: LocomotionState, around: Surroundings): void {
  const way = Math.sign(state.speed);
  const ahead = way ? obstacleAhead(state, around, way) : undefined;
  if (!ahead || ahead.obstacle.light) return;
  const most = Math.max(0, (ahead.gap - 1) / TICK) + Math.max(0, ahead.obstacle.speed * way);
  state.speed = way * Math.min(Math.abs(state.speed), most);
}

function beNimble(state: LocomotionState, { direction, faces }: Drive, around: Surroundings): void {
  const { flight, position } = state;
  if (flight) flight.peak = Math.max(flight.peak, position.y - HERO.softFall);
  const way = direction?.steering?.direction;
  if (way === undefined) return;
  if (faces) turnAtOnce(state, faces > 0 ? 'right' : 'left');
  if (!flight || flight.sliding) return;
  state.speed = approach(state.speed, way * GAITS.run.pace, HERO.airSteering * TICK);
  spareProps(state, around);
}

/** Before the legs move. */
export function applyDrive(state: LocomotionState, drive: Drive, around: Surroundings): void {
  if (drive.nimble) beNimble(state, drive, around);
  if (drive.whips && !state.fours) snapArms(state, drive);
}
