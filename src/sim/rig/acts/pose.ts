import { unwind } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { mix } from '../../../maths/number.ts';
import { between, distance, type Point } from '../../../maths/point.ts';
import type { Side } from '../../frame.ts';
import { ticksIn } from '../../tuning.ts';
import { stanceNow } from '../locomotion/anchor.ts';
import type { LocomotionState } from '../locomotion/state.ts';
import { LEG_LENGTH, SIDES } from '../skeleton.ts';
import { blendInto, footOf, kneeBends, stanceOf, type Stance } from '../stance.ts';
import type { Task } from '../task.ts';
import type { Act } from './act.ts';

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

/** Moves a foot part of the way to where its leg would be straight: outward, or along the ground. */
function straighten(stance: Stance, side: Side, share: number, way: number): void {
  const [hip, foot] = [{ x: stance.hipX, y: stance.hipY }, footOf(stance, side)];
  let straight: Point = between(hip, foot, LEG_LENGTH / Math.max(1, distance(hip, foot)));
  if (straight.y > 0) {
    const across = Math.sqrt(Math.max(0, LEG_LENGTH * LEG_LENGTH - hip.y * hip.y));
    straight = { x: hip.x + way * across, y: 0 };
  }
  const { x, y } = between(foot, straight, share);
  Object.assign(stance, side === 'left' ? { leftX: x, leftY: y } : { rightX: x, rightY: y });
}

export const pose: Act<'pose'> = {
  hits: true,
  phases: [
    {
      doneAt: 0,
      direct(task, { locomotion }) {
        const { from, stance, knees } = goalOf(task, locomotion);
        const before = (task.knees ??= locomotion.knees);
        const share = Math.min(1, task.tick / Math.max(1, ticksIn(task.action.duration)));
        // Only half eased, so that one pose flows into the next without stopping.
        const partWay = blendInto({ ...from }, stance, mix(share, smooth(share), 0.5));
        // A knee that is to change sides does so half way, when its leg is straight.
        for (const side of SIDES.filter((each) => before[each] !== knees[each])) {
          const out = footOf(from, side).x - from.hipX + footOf(stance, side).x - stance.hipX;
          straighten(partWay, side, smooth(1 - Math.abs(2 * share - 1)), Math.sign(out) || 1);
        }
        return { wish: { stance: partWay, knees: share < 0.5 ? before : knees, sliding: true } };
      },
      review(task, figure) {
        if (task.tick < ticksIn(task.action.duration)) return 'running';
        const { stance, knees } = goalOf(task, figure.locomotion);
        figure.held = { stance, knees, sliding: true };
        return 'next';
      },
    },
  ],
};
