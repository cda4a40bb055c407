/** A shoved figure reels the way it was shoved, with a quick step under each lurch, and steadies itself. */
import { radians } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { sin } from '../../../maths/exact.ts';
import { clamp, mix } from '../../../maths/number.ts';
import type { Point } from '../../../maths/point.ts';
import type { Side } from '../../frame.ts';
import type { Solid } from '../../terrain/solid.ts';
import { BLOWS, SURFACES, TICK } from '../../tuning.ts';
import { bySide, otherSide, SIDES } from '../skeleton.ts';
import { arm, blendInto, mirrorOf, type Stance } from '../stance.ts';
import { legScaleOf, offsetOf } from './proportions.ts';
import type { LocomotionState, Stagger } from './state.ts';
import { lift, swingTo } from './swing.ts';
import { footholdNear } from './way.ts';

/** Ticks to steady itself, and to do so at the very edge of a drop. */
const STEADYING = 26;
const TEETERING = 56;
/** px past its stopping place at which the last step lands. */
const BRACE = 42;
/** Even on ice, flailing feet have this share of their hold. */
const LEAST_TRACTION = 0.3;

/** It has just been given `change` px/s, which is in its speed already. */
export function beginStagger(state: LocomotionState, change: number, reckless: boolean): void {
  const force = clamp(Math.abs(change) / BLOWS.topples, state.stagger?.force ?? 0, 1);
  const age = state.stagger?.age ?? 0;
  state.stagger = { way: Math.sign(change), force, reckless, age, steadying: STEADYING };
  state.phase = state.pivot = state.landing = undefined;
}

export const teeter = (stagger: Stagger): void => void (stagger.steadying = TEETERING);

/** px/s². */
export function brakeOf({ speed, material }: LocomotionState, fast = Math.abs(speed)): number {
  const brake = fast > BLOWS.steps ? BLOWS.skidBrake : BLOWS.stepBrake + BLOWS.stepDrag * fast;
  return brake * Math.max(LEAST_TRACTION, SURFACES[material].traction);
}

export function ageStagger(state: LocomotionState, stagger: Stagger): void {
  stagger.age++;
  if (state.speed !== 0 || --stagger.steadying > 0) return;
  const { left, right } = state.feet;
  state.swapped = (right.at.x - left.at.x) * mirrorOf(state.facing) > 0;
  state.stagger = undefined;
}

/** px that it has still to go, near enough. */
function runsOn(state: LocomotionState): number {
  const speed = Math.abs(state.speed);
  return (speed * speed) / (2 * brakeOf(state, (speed * 2) / 3));
}

/**
 * Where each foot should be after this tick. The one that is left behind goes next, at once, until
 * one stands short of the stopping place and the other has lunged past it.
 */
export function staggeringFeet(
  state: LocomotionState,
  stagger: Stagger,
  solids: readonly Solid[],
): Record<Side, Point> {
  const [{ feet, position }, scale] = [state, legScaleOf(state)];
  const [speed, way] = [Math.abs(state.speed), Math.sign(state.speed) || stagger.way];
  const ticks = mix(13, 8, smooth(speed / BLOWS.steps)) * Math.sqrt(scale);
  const [stop, brace] = [runsOn(state), BRACE * scale];
  const under = (side: Side) => position.x + offsetOf(state, side).x;
  const pastStop = (side: Side) => (feet[side].at.x - under(side)) * way - stop;
  const behind = pastStop('left') < pastStop('right') ? 'left' : 'right';
  const isCaught = pastStop(otherSide(behind)) > brace / 2 && pastStop(behind) > -1.5 * brace;
  for (const side of SIDES)
    if (!feet[side].planted && !feet[side].swing) lift(feet[side], position);
  if (feet.left.planted && feet.right.planted && !isCaught && speed > 0)
    lift(feet[behind], position);

  return bySide((side) => {
    const foot = feet[side];
    const { swing } = foot;
    if (!swing) return foot.at;
    if (swing.progress < 0.75) {
      const other = pastStop(otherSide(side));
      const lunges = other > -1.5 * brace && other < brace / 2;
      const lead = speed * TICK * ticks * (1.4 - swing.progress) + 12 * scale;
      const ahead = lunges ? stop + brace : Math.min(lead, stop - brace / 2);
      swing.to = footholdNear(solids, position, under(side) + way * ahead);
    }
    const height = Math.min(34 * scale, 8 + Math.abs(swing.to.x - swing.from.x) / 3);
    return swingTo(foot, swing, swing.progress + 1 / ticks, { height, heel: 0 }, solids);
  });
}

/** Bent back with its chin down, or pitched forward with its chin up. The arms paddle the air. */
function reeling(forward: boolean, age: number): Partial<Stance> {
  const [paddle, trailing] = [sin(age * 0.42), sin(age * 0.42 - 1.1)];
  const torso = forward ? 30 : -24;
  return {
    hipX: forward ? 4 : -6,
    hipY: -123,
    torso: radians(torso + 3 * trailing),
    head: radians(forward ? -26 : 14),
    ...arm('left', torso + 98 + 42 * paddle, 24 + 26 * trailing),
    ...arm('right', torso - 92 + 42 * paddle, -24 + 26 * trailing),
  };
}

export function layStagger(stance: Stance, state: LocomotionState, stagger: Stagger): void {
  const { way, force, age, steadying } = stagger;
  const forward = way * mirrorOf(state.facing) > 0;
  const size = mix(0.45, 1, force);
  const steadied = 1 - Math.min(1, steadying / STEADYING);
  blendInto(stance, reeling(forward, age), size * (1 - smooth(steadied * 1.25)));
  // It rights itself a little too far, and comes back.
  const overshoot = size * sin(Math.PI * smooth(steadied)) * (forward ? -1 : 1);
  stance.torso += radians(15) * overshoot;
  stance.head += radians(8) * overshoot;
}
