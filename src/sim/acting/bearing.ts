/** How a figure would like to hold its back, head and arms, and the bends that get it there. */
import { radians } from '../../maths/angle.ts';
import type { UpperBody } from '../rig/stance.ts';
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
