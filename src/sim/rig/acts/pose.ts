import { unwind } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { mix } from '../../../maths/number.ts';
import { ticksIn } from '../../tuning.ts';
import { stanceNow } from '../locomotion/anchor.ts';
import { needsPivot } from '../locomotion/pivot.ts';
import type { LocomotionState } from '../locomotion/state.ts';
import { blendInto, kneeBends, stanceOf } from '../stance.ts';
import type { Act, Task } from './act.ts';

/** The pose as a stance, each bone turned the short way round from where it sets out. */
function goalOf(task: Task<'pose'>, locomotion: LocomotionState) {
  const { pose } = task.action;
  const { facing } = locomotion;
  const bends = { ...locomotion.bends, ...pose.bends };
  const from = (task.from ??= stanceNow(locomotion));
  const stance = stanceOf(pose, facing, bends);
  for (const bone of ['torso', 'left_arm', 'right_arm'] as const)
    stance[bone] = unwind(stance[bone], from[bone]);
  return { from, stance, knees: kneeBends(facing, bends) };
}

export const pose: Act<'pose'> = [
  {
    direct(task, { locomotion }) {
      const { from, stance, knees } = goalOf(task, locomotion);
      const share = Math.min(1, task.tick / Math.max(1, ticksIn(task.action.duration)));
      // Only half eased, so that one pose flows into the next without stopping.
      const between = blendInto({ ...from }, stance, mix(share, smooth(share), 0.5));
      if (needsPivot(locomotion, locomotion.facing, knees)) task.from = undefined;
      return { wish: { stance: between, knees, sliding: true } };
    },
    review(task, figure) {
      if (task.tick < ticksIn(task.action.duration)) return 'running';
      const { stance, knees } = goalOf(task, figure.locomotion);
      figure.held = { stance, knees, sliding: true };
      return 'next';
    },
  },
];
