/** How a figure would like to hold its back, head and arms, and the bends that get it there. */
import { radians } from '../../maths/angle.ts';
import { clamp } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import { BODY } from '../../scene/body.ts';
import type { UpperBody } from '../rig/stance.ts';
import { FIGURE } from '../tuning.ts';
import { FREE, type Freedom } from './freedom.ts';
import { noBends, type Actor } from './state.ts';

/** Degrees: raised forward from hanging, and bent forward at the elbow. */
type Arm = readonly [raised: number, bent: number];

/** In radians, for a figure that faces right. The back and the head are added to its own. */
export type Shape = Readonly<UpperBody>;

export const shape = (by: { front: Arm; back: Arm; torso: number; head: number }): Shape => ({
  torso: radians(by.torso),
  head: radians(by.head),
  left_arm: -radians(by.front[0]),
  left_forearm: -radians(by.front[1]),
  right_arm: -radians(by.back[0]),
  right_forearm: -radians(by.back[1]),
});

export interface Bearing {
  shape: Shape | undefined;
  /** From 0 to 1: how much of the shape shows. */
  weight: number;
  /** Degrees by which the forearms, and the head, dip. */
  chop: number;
  nod: number;
  /** From -1 for up to 1 for down: where the head points, and the eyes. */
  slope: number;
  gaze: number;
}

export const atEase = (): Bearing => ({
  shape: undefined,
  weight: 0,
  chop: 0,
  nod: 0,
  slope: 0,
  gaze: 0,
});

/** Radians by which the head and the back tip to look straight up or down. */
const TIPS = { head: radians(30), torso: radians(9) };
/** A free hand goes up by this much, to be seen over what the other one holds. */
const OVER_LOAD = radians(48);
/** The arms swing this many times as far as the back lurches. */
const SWINGS = 2.2;

const goal = noBends();

/** The bends to add, in one record that serves every figure in turn. */
export function bendsFor(actor: Actor, bearing: Bearing, freedom: Freedom): UpperBody {
  const { upper, facing, running, striding } = actor.figure.locomotion;
  const { shape, weight, slope } = bearing;
  const isFront = facing === 'forward';
  const way = isFront ? 1 : actor.turn;
  const own = 1 - 2 * actor.mirrored;
  const chop = radians(bearing.chop);
  const lurch = freedom === FREE.arms ? actor.lurch.value : 0;
  const headWay = actor.headTurn || 0.5;

  goal.head = (radians(bearing.nod) + TIPS.head * slope) * headWay + 0.5 * lurch;
  goal.torso = freedom === FREE.arms ? (TIPS.torso * slope + 0.12 * chop) * actor.headTurn : 0;
  goal.torso += lurch;
  goal.left_arm = goal.right_arm = -SWINGS * lurch;
  goal.left_forearm = goal.right_forearm = 0;
  if (!shape || freedom === FREE.nothing) return goal;

  goal.head += shape.head * weight * headWay;
  if (freedom === FREE.head) return goal;
  const raised = shape.left_arm - (freedom === FREE.oneArm ? OVER_LOAD : 0);
  const front = Math.max(raised, -radians(125)) + 0.3 * chop;
  goal.left_arm += (front * way - upper.left_arm * own) * weight;
  goal.left_forearm = ((shape.left_forearm + chop) * way - upper.left_forearm * own) * weight;
  if (freedom === FREE.oneArm) return goal;

  // From the front, an arm that would go forward goes out to its own side. A walker's swings on.
  const backWay = isFront && shape.right_arm < 0 ? -1 : way;
  const back = weight * (1 - striding * (0.7 + 0.3 * running));
  const backChop = -0.6 * chop * Math.sign(shape.right_forearm);
  goal.torso += shape.torso * weight * actor.turn;
  goal.right_arm += (shape.right_arm * backWay - upper.right_arm * own) * back;
  goal.right_forearm =
    ((shape.right_forearm + backChop) * backWay - upper.right_forearm * own) * back;
  return goal;
}

/** px that a hand moves for a radian of each bone, at most. */
const reachOf = (torso: number, arm: number, forearm: number): number =>
  Math.abs(torso) * BODY.torso +
  Math.abs(torso + arm) * BODY.upperArm +
  Math.abs(torso + arm + forearm) * BODY.forearm;

/** px that the body's own hands and head moved on this tick, seen from its hip. */
function ownStep({ figure: { before, locomotion, ragdoll } }: Actor): number {
  if (ragdoll) return ragdoll.age < 2 ? FIGURE.jointStep : 0;
  const { joints } = locomotion;
  const [x, y] = [joints.hip.x - before.hip.x, joints.hip.y - before.hip.y];
  const squared = (now: Point, then: Point) =>
    (now.x - then.x - x) * (now.x - then.x - x) + (now.y - then.y - y) * (now.y - then.y - y);
  return Math.sqrt(
    Math.max(
      squared(joints.left_hand, before.left_hand),
      squared(joints.right_hand, before.right_hand),
      squared(joints.head, before.head),
    ),
  );
}

/** The share of the way that a bone goes in a tick. Forearms trail, and an act takes over quickly. */
const EAGER = { trunk: 0.2, arm: 0.24, forearm: 0.2, yielding: 1.7 };
const MIRRORS_IN = 10;
/** Radians too few to see. */
const TINY = 0.002;

/** Eases toward the bends, never so fast that a joint seems to jump. */
export function easeBends(actor: Actor, to: UpperBody, isYielding: boolean): void {
  const { added, figure } = actor;
  const { upper, scale } = figure.locomotion;
  const haste = isYielding ? EAGER.yielding : 1;
  const step = (from: number, until: number, eager: number) =>
    Math.abs(until - from) < TINY ? until - from : (until - from) * eager * haste;
  const torso = step(added.torso, to.torso, EAGER.trunk);
  const head = step(added.head, to.head, EAGER.trunk);
  const left = step(added.left_arm, to.left_arm, EAGER.arm);
  const leftFore = step(added.left_forearm, to.left_forearm, EAGER.forearm);
  const right = step(added.right_arm, to.right_arm, EAGER.arm);
  const rightFore = step(added.right_forearm, to.right_forearm, EAGER.forearm);
  const toMirror = (actor.way ? 1 : 0) - actor.mirrored;
  const mirror = clamp(toMirror, -haste / MIRRORS_IN, haste / MIRRORS_IN);

  const flip = -2 * mirror;
  const trunk = torso + flip * upper.torso;
  const farthest = Math.max(
    reachOf(trunk, left + flip * upper.left_arm, leftFore + flip * upper.left_forearm),
    reachOf(trunk, right + flip * upper.right_arm, rightFore + flip * upper.right_forearm),
  );
  // An arm that acting has straightened sweeps farther than the body's own.
  const room = Math.max(1, FIGURE.jointStep - 1.25 * ownStep(actor));
  const share = Math.min(1, room / (farthest * scale));
  added.torso += torso * share;
  added.head += head * share;
  added.left_arm += left * share;
  added.left_forearm += leftFore * share;
  added.right_arm += right * share;
  added.right_forearm += rightFore * share;
  actor.mirrored =
    share === 1 && mirror === toMirror ? (actor.way ? 1 : 0) : actor.mirrored + mirror * share;
  actor.isAdding = actor.mirrored !== 0 || isBent(added);
}

export const isBent = (by: UpperBody): boolean =>
  by.torso !== 0 ||
  by.head !== 0 ||
  by.left_arm !== 0 ||
  by.left_forearm !== 0 ||
  by.right_arm !== 0 ||
  by.right_forearm !== 0;
