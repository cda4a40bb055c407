/** How a figure would like to hold its back, head and arms, and the bends that get it there. */
import { radians } from '../../maths/angle.ts';
import type { Side } from '../frame.ts';
import { LIMBS, otherSide } from '../rig/skeleton.ts';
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
const TIPS = { head: radians(32), torso: radians(10) };
/** A free hand goes up by this much, to be seen beside what the other one holds, and no higher. */
const OVER_LOAD = { by: radians(36), most: radians(84), bent: radians(64) };
/** The arms swing this many times as far as the back lurches. */
const SWINGS = 2.2;

const goal = noBends();

/** Sends an arm to two angles on screen, from wherever the body itself has it. */
function reach(actor: Actor, side: Side, arm: number, forearm: number, weight: number): void {
  const { upper } = actor.figure.locomotion;
  const [own, bones] = [1 - 2 * actor.mirrored, LIMBS[side]];
  goal[bones.arm] += (arm - upper[bones.arm] * own) * weight;
  goal[bones.forearm] = (forearm - upper[bones.forearm] * own) * weight;
}

/** The bends to add, in one record that serves every figure in turn. */
export function bendsFor(actor: Actor, bearing: Bearing, freedom: Freedom): UpperBody {
  const { turn, headTurn, figure } = actor;
  const { facing, running, striding } = figure.locomotion;
  const { shape, weight, slope } = bearing;
  const isFront = facing === 'forward';
  const way = isFront ? Math.sign(headTurn) || 1 : turn;
  const chop = radians(bearing.chop);
  const lurch = freedom === FREE.arms ? actor.lurch.value : 0;
  const headWay = headTurn || 0.5;

  goal.head = (radians(bearing.nod) + TIPS.head * slope) * headWay + 0.5 * lurch;
  goal.torso = freedom === FREE.arms ? (TIPS.torso * slope + 0.12 * chop) * headTurn + lurch : 0;
  goal.left_arm = goal.right_arm = -SWINGS * lurch;
  goal.left_forearm = goal.right_forearm = 0;
  if (!shape || freedom === FREE.nothing) return goal;

  goal.head += shape.head * weight * headWay;
  if (freedom === FREE.head) return goal;
  if (freedom === FREE.oneArm) {
    const raised = Math.max(shape.left_arm - OVER_LOAD.by, -OVER_LOAD.most) + 0.3 * chop;
    const bent = Math.max(shape.left_forearm, -OVER_LOAD.bent) + chop;
    reach(actor, 'left', raised * way, bent * way, weight);
    return goal;
  }

  // The far arm leads, so as not to hide the face. A walker's other arm swings on.
  const lead = way < 0 ? 'right' : 'left';
  const backWeight = weight * (1 - striding * (0.7 + 0.3 * running));
  // From the front, an arm that would go forward goes out to its own side.
  const backWay = isFront && shape.right_arm < 0 ? -way : way;
  const backForearm = shape.right_forearm - 0.6 * chop * Math.sign(shape.right_forearm);
  reach(
    actor,
    lead,
    (shape.left_arm + 0.3 * chop) * way,
    (shape.left_forearm + chop) * way,
    weight,
  );
  reach(actor, otherSide(lead), shape.right_arm * backWay, backForearm * backWay, backWeight);
  goal.torso += shape.torso * weight * turn;
  return goal;
}
