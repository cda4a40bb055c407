/** Growing and shrinking, one size at a time. */
import { radians } from '../../../../maths/angle.ts';
import { arch } from '../../../../maths/easing.ts';
import type { TaskStatus } from '../../../runner/performer.ts';
import { TICK } from '../../../tuning.ts';
import type { World } from '../../../world.ts';
import { arm, type Stance } from '../../stance.ts';
import { beginResizing, RESIZE_TICKS } from '../../size.ts';
import type { FigureState } from '../../state.ts';
import type { Act } from '../act.ts';
import { beat, stanceAt, type Key } from '../clip.ts';
import { standFacing } from '../turn.ts';

/** Ticks: winding up, showing what has come of it, and standing easy again. */
const [WIND_UP, SHOW, RETURN] = [18, 26, 12];

const arms = (raised: number, bent: number): Partial<Stance> => ({
  ...arm('left', raised, bent),
  ...arm('right', -raised, -bent),
});
const CLENCHED = { hipY: -98, head: radians(12), ...arms(14, -70) };
const STRETCHED = { hipY: -140, head: radians(-10), ...arms(112, 26) };

const CLIPS: Readonly<Record<'grow' | 'shrink', readonly Key[]>> = {
  grow: [
    [WIND_UP, CLENCHED],
    [RESIZE_TICKS - 14, STRETCHED],
    [14, {}],
    [10, { hipY: -128, head: radians(-4), ...arms(88, 84) }],
    [SHOW - 10, {}],
  ],
  shrink: [
    [WIND_UP, STRETCHED],
    [RESIZE_TICKS - 14, CLENCHED],
    [14, {}],
    [10, { hipY: -138, head: radians(-20), ...arms(36, 62) }],
    [SHOW - 10, {}],
  ],
};

export const resize: Act<'resize'> = {
  phases: [
    standFacing((_, { locomotion }) => locomotion.facing),
    {
      doneAt: WIND_UP,
      direct({ tick, action }, { locomotion: { rest }, resizing }) {
        const share = (tick - WIND_UP) / RESIZE_TICKS;
        const stance = stanceAt(rest, [...CLIPS[action.size], [RETURN, rest]], tick);
        stance.torso += radians(3) * beat(tick * TICK, 7) * arch(share);
        const after = action.size === 'grow' ? 'happy' : 'surprised';
        return {
          wish: { stance, sliding: resizing !== undefined },
          face: share < 0.6 ? 'effort' : after,
        };
      },
      review({ tick, action }, figure, world) {
        if (tick === WIND_UP && !beginResizing(figure, world, action.size)) return 'blocked';
        return tick < WIND_UP + RESIZE_TICKS + SHOW + RETURN ? 'running' : 'next';
      },
    },
  ],
};

/** A game's fighter who is being steered changes size on the run. Nothing, for anybody else. */
export function resizeOnTheRun(figure: FigureState, world: World): TaskStatus | undefined {
  const { task, drive } = figure;
  if (!drive?.direction || task?.action.type !== 'resize') return undefined;
  const hasBegun = task.phase > 0 && task.tick >= WIND_UP;
  return hasBegun || beginResizing(figure, world, task.action.size) ? 'finished' : 'blocked';
}
