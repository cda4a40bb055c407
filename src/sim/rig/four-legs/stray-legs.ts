/** A leg can be caught behind a corner when its animal has got up. It then steps home from there. */
import { add, distance, subtract } from '../../../maths/point.ts';
import type { JointName, Joints } from '../../frame.ts';
import type { Solid } from '../../terrain/solid.ts';
import { FIGURE } from '../../tuning.ts';
import type { LocomotionState } from '../locomotion/state.ts';
import { hasFours, trunkOf } from './animal.ts';
import { flexFor } from './joints.ts';
import { legsOf } from './legs.ts';
import { withFeetFree } from './limits.ts';
import { takeUp } from './standing.ts';

/** `last` is the pose that was shown on the tick before. */
export function takeUpStrayLegs(
  state: LocomotionState,
  last: Joints,
  solids: readonly Solid[],
): void {
  if (!hasFours(state)) return;
  const trunk = trunkOf(state);
  const was = (name: JointName) => add(last[name], subtract(trunk.hip, last.hip));
  const isFar = (name: JointName) => distance(was(name), state.joints[name]) > FIGURE.jointStep;
  const strays = legsOf(state.skeleton).filter(({ foot, knee }) => isFar(foot) || isFar(knee));
  for (const leg of strays) {
    const flex = flexFor(state, trunk, leg, was(leg.foot));
    Object.assign(state.fours.paws[leg.name], { flex, planted: false, swing: undefined });
  }
  if (strays.length > 0) takeUp(state, withFeetFree(state, trunk, solids));
}
