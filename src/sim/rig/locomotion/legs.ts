/** Puts the hip and the feet as near to where they are wanted as bones, ground and speed allow. */
import { smooth } from '../../../maths/easing.ts';
import { clamp, mix } from '../../../maths/number.ts';
import { add, between, distance, samePoint, subtract, type Point } from '../../../maths/point.ts';
import type { Side } from '../../frame.ts';
import { floorAt, isInside, type Solid } from '../../terrain/solid.ts';
import { FIGURE, TICK, type Gait } from '../../tuning.ts';
import { kneeBetween, LEG_LENGTH, LIMBS, SIDES, withinReach } from '../skeleton.ts';
import { mirrorOf, type Stance } from '../stance.ts';
import { highestHip } from './standing.ts';
import type { LocomotionState } from './state.ts';
import { phaseOf } from './stride.ts';
import type { Moment } from './surroundings.ts';
import { levelOf } from './swing.ts';
import { groundAt } from './way.ts';

/** px in a tick. */
const HIP_SPEED = 13;
/** px short of straight at which a leg is kept, so that its knee never snaps. */
const SOFT_KNEE = 0.6;
const SHARES = [1, 0.8, 0.6, 0.45, 0.3, 0.15, 0];

/** How far the knee or the foot would jump, seen from the hip. */
function jumpOf(state: LocomotionState, side: Side, hip: Point, foot: Point): number {
  const { joints, knees, scale } = state;
  const moved = subtract(hip, joints.hip);
  const knee = kneeBetween(hip, foot, knees[side], scale);
  return Math.max(
    distance(knee, add(joints[LIMBS[side].knee], moved)),
    distance(foot, add(joints[LIMBS[side].foot], moved)),
  );
}

export function hipFor(
  state: LocomotionState,
  stance: Stance,
  gait: Gait,
  solids: readonly Solid[],
): Point {
  const { feet, position, scale, hip, phase } = state;
  const reach = (LEG_LENGTH - SOFT_KNEE) * scale;
  const level = phase === undefined ? position.y : (levelOf(feet.left) + levelOf(feet.right)) / 2;
  const wantedX = position.x + stance.hipX * mirrorOf(state.facing) * scale;
  const x = hip.x + clamp((wantedX - hip.x) * 0.4, -HIP_SPEED, HIP_SPEED);
  const seat = state.flight
    ? Infinity
    : (groundAt(solids, x, position.y)?.y ?? Infinity) - 12 * scale;
  let y = Math.min(level + stance.hipY * scale, seat < position.y - 100 ? Infinity : seat);
  for (const side of SIDES) {
    // Sinks in good time for a foot that is about to land.
    const { swing } = feet[side];
    if (!swing) continue;
    const seconds = phase === undefined ? 0 : (1 - phaseOf(phase, side)) * gait.cycle;
    const hipThen = x + state.speed * (swing.progress < 1 ? Math.min(seconds, 20 * TICK) : 0);
    const needed = Math.min(highestHip(hipThen, swing.to, reach - 3), swing.to.y - reach / 2);
    y = Math.max(y, mix(y, needed, smooth(swing.progress * 2.2 - 1)));
  }
  return { x, y: hip.y + clamp((y - hip.y) * 0.6, -HIP_SPEED, HIP_SPEED) };
}

/** A foot that is down holds the hip within its leg's reach, or else lets go. */
function holdHip(state: LocomotionState, wanted: Point): Point {
  const reach = (LEG_LENGTH - (state.pivot ? 0 : SOFT_KNEE)) * state.scale;
  const from = state.hip;
  let lowest = -Infinity;
  for (const side of SIDES) {
    const foot = state.feet[side];
    if (!foot.planted) continue;
    const y = highestHip(wanted.x, foot.at, reach);
    if (
      y < Math.max(from.y, wanted.y) + HIP_SPEED &&
      Math.abs(wanted.x - foot.at.x) < reach * 0.95
    ) {
      lowest = Math.max(lowest, y);
    } else
      Object.assign(foot, { planted: false, swing: { from: foot.at, to: foot.at, progress: 0 } });
  }
  let hip = wanted;
  for (const share of SHARES) {
    const tried = (hip = { x: wanted.x, y: Math.max(lowest, mix(from.y, wanted.y, share)) });
    const jolts = (side: Side) =>
      state.feet[side].planted &&
      jumpOf(state, side, tried, state.feet[side].at) > FIGURE.jointStep;
    if (!SIDES.some(jolts)) break;
  }
  return hip;
}

/** Out of the terrain and within reach, by the shortest way that can be found. */
function clearOf(
  solids: readonly Solid[],
  hip: Point,
  goal: Point,
  was: Point,
  reach: number,
): Point {
  const foot = withinReach(hip, goal, reach);
  const top = floorAt(solids, foot.x, foot.y)?.y ?? Infinity;
  if (top >= foot.y - 0.01) return foot;
  const ways = [{ x: foot.x, y: top }, { x: was.x, y: foot.y }, was];
  for (let share = 0.04; share < 1; share += 0.04) {
    const drawnIn = between(foot, hip, share);
    if (isInside(solids, drawnIn)) continue;
    ways.push(drawnIn);
    break;
  }
  const open = ways.filter((way) => distance(hip, way) <= reach + 1e-6 && !isInside(solids, way));
  return open.sort((a, b) => distance(a, foot) - distance(b, foot))[0] ?? foot;
}

function moveFoot(
  state: LocomotionState,
  side: Side,
  goal: Point,
  solids: readonly Solid[],
): Point {
  const { hip, joints, scale } = state;
  const was = joints[LIMBS[side].foot];
  const carried = add(was, subtract(hip, joints.hip));
  const reach = LEG_LENGTH * scale;
  const near = withinReach(hip, goal, reach);
  let best = { foot: carried, jump: Infinity };
  for (const share of SHARES) {
    const foot = clearOf(
      solids,
      hip,
      share === 1 ? near : between(carried, near, share),
      was,
      reach,
    );
    const jump = jumpOf(state, side, hip, foot);
    if (jump <= FIGURE.jointStep) return foot;
    if (jump < best.jump) best = { foot, jump };
  }
  return best.foot;
}

export function placeLegs(
  state: LocomotionState,
  hip: Point,
  goals: Record<Side, Point>,
  solids: readonly Solid[],
  moments: Moment[],
): void {
  state.hip = holdHip(state, hip);
  for (const side of SIDES) {
    const foot = state.feet[side];
    if (foot.planted) continue;
    foot.at = moveFoot(state, side, goals[side], solids);
    const { swing } = foot;
    if (!swing || swing.progress < 1 || !samePoint(foot.at, swing.to)) continue;
    if (distance(swing.from, swing.to) > 24) moments.push({ type: 'footstep', side });
    foot.planted = true;
    foot.swing = undefined;
  }
}

/** A planted foot follows a prop that settles under it, and lets go of one that has gone. */
export function checkFootholds({ feet }: LocomotionState, solids: readonly Solid[]): void {
  for (const side of SIDES) {
    const foot = feet[side];
    if (!foot.planted) continue;
    const y = floorAt(solids, foot.at.x, foot.at.y - 12)?.y ?? Infinity;
    if (Math.abs(y - foot.at.y) <= 0.25) continue;
    if (Math.abs(y - foot.at.y) < 12) foot.at = { x: foot.at.x, y };
    else
      Object.assign(foot, { planted: false, swing: { from: foot.at, to: foot.at, progress: 0 } });
  }
}
