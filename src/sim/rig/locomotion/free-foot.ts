/** Moves a foot that bears no weight: never into the terrain, out of reach, or with a jump. */
import { unwind } from '../../../maths/angle.ts';
import { mix } from '../../../maths/number.ts';
import { add, between, distance, ORIGIN, subtract, type Point } from '../../../maths/point.ts';
import type { Side } from '../../frame.ts';
import { floorAt, isInside, type Solid } from '../../terrain/solid.ts';
import { FIGURE } from '../../tuning.ts';
import { angleTo, hang, LIMBS, withinReach } from '../skeleton.ts';
import { foldsOf, kneeOf, reachOf, socketOf } from './proportions.ts';
import type { LocomotionState } from './state.ts';

/** Less and less of a move, to be tried in turn. */
export const SHARES = [1, 0.8, 0.6, 0.45, 0.3, 0.15, 0.06, 0];

/** Small moves in every direction, for feeling a way round a corner. */
const feelersOf = (reaches: readonly number[], length: number): Point[] =>
  reaches.flatMap((reach) =>
    Array.from({ length }, (_, index) => hang(ORIGIN, (index * 2 * Math.PI) / length, reach)),
  );
const FEELERS = feelersOf([26, 18, 10, 4], 16);
/** For a narrow way, as a long leg has when it is nearly straight. */
const FINE_FEELERS = feelersOf([29, 26, 23, 20, 16, 12, 8, 4], 64);

/** How far the knee or the foot would jump, seen from the hip. */
export function jumpOf(state: LocomotionState, side: Side, hip: Point, foot: Point): number {
  const { joints } = state;
  const moved = subtract(hip, joints.hip);
  const knee = kneeOf(state, side, hip, foot);
  return Math.max(
    distance(knee, add(joints[LIMBS[side].knee], moved)),
    distance(foot, add(joints[LIMBS[side].foot], moved)),
  );
}

/** Round the hip and not through it, where the knee would whirl. */
export function swungAbout(hip: Point, from: Point, to: Point, share: number): Point {
  const start = angleTo(hip, from);
  const angle = mix(start, unwind(angleTo(hip, to), start), share);
  return hang(hip, angle, mix(distance(hip, from), distance(hip, to), share));
}

function onTop(solids: readonly Solid[], point: Point): Point {
  const top = floorAt(solids, point.x, point.y)?.y ?? Infinity;
  return top < point.y - 0.01 ? { x: point.x, y: top } : point;
}

export function moveFoot(
  state: LocomotionState,
  side: Side,
  goal: Point,
  solids: readonly Solid[],
): Point {
  const { joints } = state;
  const [hip, reach] = [socketOf(state, side, state.hip), reachOf(state, side)];
  const carried = add(joints[LIMBS[side].foot], subtract(state.hip, joints.hip));
  const near = withinReach(hip, goal, reach);
  const { flat, tight } = foldsOf(state, side);
  const jump = (foot: Point) => {
    const span = distance(hip, foot);
    if (span > reach + 1e-6 || span < flat) return Infinity;
    // Too tight a fold counts as the least of jumps, so that it is a last resort.
    return Math.max(jumpOf(state, side, state.hip, foot), span < tight ? FIGURE.jointStep + 1 : 0);
  };
  const direct = onTop(solids, near);
  if (jump(direct) <= FIGURE.jointStep) return direct;
  const apart = distance(carried, near);
  for (const share of SHARES.slice(1, -1)) {
    for (const wanted of [between(carried, near, share), swungAbout(hip, carried, near, share)]) {
      const foot = onTop(solids, wanted);
      const gains = foot === wanted || distance(foot, near) < apart * (1 - share / 2);
      if (gains && jump(foot) <= FIGURE.jointStep) return foot;
    }
  }

  // A prop that has come to rest around the foot is climbed out of, not leapt out of.
  if (isInside(solids, joints[LIMBS[side].foot])) {
    const rising = SHARES.map((share) =>
      withinReach(hip, add(carried, { x: 0, y: -16 * share }), reach),
    );
    return rising.find((foot) => jump(foot) <= FIGURE.jointStep) ?? carried;
  }

  // Something is in the way. A foot goes over things, so higher is better.
  const over = { x: near.x, y: Math.min(near.y, carried.y) - 30 };
  const cost = (foot: Point) =>
    distance(foot, over) + 1000 * Math.max(0, jump(foot) - FIGURE.jointStep);
  const felt = (feeler: Point) => withinReach(hip, add(carried, feeler), reach);
  let best = { foot: carried, cost: Infinity };
  const consider = (foot: Point) => {
    if (cost(foot) < best.cost && !isInside(solids, foot)) best = { foot, cost: cost(foot) };
  };
  FEELERS.map(felt).forEach(consider);
  SHARES.map((share) => between(hip, carried, share)).forEach(consider);
  if (jump(best.foot) > FIGURE.jointStep) FINE_FEELERS.map(felt).forEach(consider);
  // Wedged under a prop, it comes out through the prop sooner than jump.
  const terrain = solids.filter(({ propId }) => propId === undefined);
  const isWedged = jump(best.foot) > FIGURE.jointStep && terrain.length < solids.length;
  return isWedged ? moveFoot(state, side, over, terrain) : best.foot;
}
