/** The feet of a figure on the move. Each is down for its share of the cycle, then swings ahead. */
import type { Point } from '../../../maths/point.ts';
import type { Side } from '../../frame.ts';
import type { Solid } from '../../terrain/solid.ts';
import { TICK, type Gait } from '../../tuning.ts';
import { bySide, LEG_LENGTH, otherSide, SIDES } from '../skeleton.ts';
import { mirrorOf } from '../stance.ts';
import { legScaleOf, offsetOf, socketOf } from './proportions.ts';
import type { LocomotionState } from './state.ts';
import { lift, swingTo } from './swing.ts';
import { footholdNear } from './way.ts';

/** As a share of the leg: how far behind the hip a foot stays down, if the other can bear weight. */
const TRAIL = 0.6;
/** The same if the other is late, as after a shove. It skips sooner than do the splits. */
const SPLITS = 0.74;
/** px that a last step lands past the stopping place, which is where it will stand. */
const LAST_STEP = 18;
/** px by which the feet stay behind while it pushes, so that it leans into the prop. */
const PUSH_SETBACK = 78;

/** From 0 to 1, from this foot's landing. */
export const phaseOf = (phase: number, side: Side): number =>
  side === 'left' ? phase : (phase + 0.5) % 1;

/** The foot that is behind leaves first, already part of the way through its swing's time. */
export function beginStride(state: LocomotionState): void {
  const { left, right } = state.feet;
  const leftBehind = (left.at.x - right.at.x) * mirrorOf(state.facing) <= 0;
  const first = left.planted === right.planted ? leftBehind : right.planted;
  state.phase = first ? 0.66 : 0.16;
  for (const foot of [left, right]) if (!foot.planted) lift(foot, foot.swing?.to ?? foot.at);
}

function landingFor(
  state: LocomotionState,
  side: Side,
  seconds: number,
  gait: Gait,
  aim: Aim,
  solids: readonly Solid[],
): Point {
  const [{ position, pushing }, scale] = [state, legScaleOf(state)];
  const direction = mirrorOf(state.facing);
  const { speed } = aim;
  const lead = speed * gait.cycle * gait.contact * gait.lead - pushing * PUSH_SETBACK * scale;
  const farthest =
    aim.stopAt === undefined ? Infinity : (aim.stopAt - position.x) * direction + LAST_STEP * scale;
  return footholdNear(
    solids,
    position,
    position.x + offsetOf(state, side).x + direction * Math.min(speed * seconds + lead, farthest),
  );
}

export interface Aim {
  /** px/s that it will have reached by the time a foot lands. */
  readonly speed: number;
  readonly stopAt?: number;
}

/** Where each foot should be after this tick. */
export function stride(
  state: LocomotionState,
  before: number,
  gait: Gait,
  aim: Aim,
  solids: readonly Solid[],
): Record<Side, Point> {
  const [{ feet, running }, scale] = [state, legScaleOf(state)];
  const advance = TICK / gait.cycle;
  const lands = (side: Side) => phaseOf(before, side) + advance >= 1 - 1e-9;
  const phase = (state.phase = lands('left')
    ? Math.max(0, before + advance - 1)
    : before + advance);

  for (const side of SIDES) {
    const foot = feet[side];
    const behind =
      ((socketOf(state, side, state.hip).x - foot.at.x) * mirrorOf(state.facing)) /
      (LEG_LENGTH * scale);
    const isSpared = feet[otherSide(side)].planted || running > 0.5 || behind > SPLITS;
    if (!foot.planted || !isSpared) continue;
    const trails = behind > TRAIL;
    const due = phaseOf(phase, side) >= gait.contact && phaseOf(phase, side) < 0.9;
    if ((due || trails) && !lands(side)) lift(foot, foot.at);
  }

  return bySide((side) => {
    const foot = feet[side];
    const { swing } = foot;
    if (!swing) return foot.at;
    const under = state.position.x + offsetOf(state, side).x;
    if (swing.progress >= 1) {
      // It was held up on its way: it comes down as soon as it can, or else waits for the next beat.
      if (phaseOf(phase, side) > gait.contact && feet[otherSide(side)].planted) lift(foot, foot.at);
      else if ((swing.to.x - under) * mirrorOf(state.facing) < -LAST_STEP * scale) {
        swing.to = footholdNear(solids, state.position, under + state.speed * 3 * TICK);
      }
      return swing.to;
    }
    const left = 1 - phaseOf(before, side);
    const seconds = Math.max(0, left * gait.cycle - TICK);
    if (swing.progress < 0.7) swing.to = landingFor(state, side, seconds, gait, aim, solids);
    const progress = lands(side) ? 1 : swing.progress + ((1 - swing.progress) * advance) / left;
    const length = Math.abs(swing.to.x - swing.from.x) / (gait.pace * gait.cycle);
    const height = gait.lift * scale * Math.min(1, 0.25 + length);
    return swingTo(foot, swing, progress, { height, heel: running }, solids);
  });
}
