import { unwind } from '../../../maths/angle.ts';
import { distance } from '../../../maths/point.ts';
import { FIGURE } from '../../tuning.ts';
import { mirrorOf, type Stance, type UpperBody } from '../stance.ts';
import { upperJoints } from './standing.ts';
import type { LocomotionState } from './state.ts';

/** Each bone goes its own share of the way in a tick. Those farther out trail a little. */
function toward(upper: UpperBody, stance: Stance, mirror: number, share: number): UpperBody {
  const ease = (from: number, to: number, eagerness: number) =>
    from + (to * mirror - from) * eagerness * share;
  return {
    torso: ease(upper.torso, stance.torso, 0.42),
    head: ease(upper.head, stance.head, 0.34),
    left_arm: ease(upper.left_arm, stance.left_arm, 0.5),
    left_forearm: ease(upper.left_forearm, stance.left_forearm, 0.44),
    right_arm: ease(upper.right_arm, stance.right_arm, 0.5),
    right_forearm: ease(upper.right_forearm, stance.right_forearm, 0.44),
  };
}

/** Eases the torso, head and arms toward a stance, never so fast that a joint seems to jump. */
export function easeUpperBody(state: LocomotionState, stance: Stance): void {
  const { upper, joints } = state;
  const mirror = mirrorOf(state.facing);
  upper.torso = unwind(upper.torso, stance.torso * mirror);
  let next = upper;
  for (let share = 1, tries = 0; tries < 4; tries++) {
    next = toward(upper, stance, mirror, share);
    const moved = upperJoints(joints.hip, next, state);
    const jump = Math.max(
      distance(moved.head, joints.head),
      distance(moved.left_hand, joints.left_hand),
      distance(moved.right_hand, joints.right_hand),
      distance(moved.left_elbow, joints.left_elbow),
      distance(moved.right_elbow, joints.right_elbow),
    );
    if (jump <= FIGURE.jointStep) break;
    share *= (0.9 * FIGURE.jointStep) / jump;
  }
  state.upper = next;
}
