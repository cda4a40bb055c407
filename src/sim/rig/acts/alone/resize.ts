/** Growing and shrinking, one size at a time. */
import { radians } from '../../../../maths/angle.ts';
import { arch, smooth } from '../../../../maths/easing.ts';
import { mix } from '../../../../maths/number.ts';
import { TICK } from '../../../tuning.ts';
import { arm, type Stance } from '../../stance.ts';
import { nextSize, roomToGrow, setSize } from '../../size.ts';
import type { Act } from '../act.ts';
import { beat } from '../arm-gestures.ts';
import { stanceAt, type Key } from '../clip.ts';
import { standFacing } from '../turn.ts';

/** Ticks: winding up, changing, showing what has come of it, and standing easy again. */
const [WIND_UP, CHANGE, SHOW, RETURN] = [18, 46, 26, 12];
/** The share of the change by which it goes too far, and springs back. */
const OVERSHOOT = 0.14;

const arms = (raised: number, bent: number): Partial<Stance> => ({
  ...arm('left', raised, bent),
  ...arm('right', -raised, -bent),
});
const CLENCHED = { hipY: -98, head: radians(12), ...arms(14, -70) };
const STRETCHED = { hipY: -140, head: radians(-10), ...arms(112, 26) };

const CLIPS: Readonly<Record<'grow' | 'shrink', readonly Key[]>> = {
  grow: [
    [WIND_UP, CLENCHED],
    [CHANGE - 14, STRETCHED],
    [14, {}],
    [10, { hipY: -128, head: radians(-4), ...arms(88, 84) }],
    [SHOW - 10, {}],
  ],
  shrink: [
    [WIND_UP, STRETCHED],
    [CHANGE - 14, CLENCHED],
    [14, {}],
    [10, { hipY: -138, head: radians(-20), ...arms(36, 62) }],
    [SHOW - 10, {}],
  ],
};

const sprung = (share: number): number =>
  smooth(share / 0.7) + OVERSHOOT * smooth(arch((share - 0.4) / 0.6));

export const resize: Act<'resize'> = {
  parts: [
    standFacing((_, { locomotion }) => locomotion.facing),
    {
      doneAt: WIND_UP,
      direct(task, figure, world) {
        const { tick, action } = task;
        const { rest, scale } = figure.locomotion;
        const { from, to } = (task.size ??= { from: scale, to: nextSize(figure, action.size) });
        const share = (tick - WIND_UP) / CHANGE;
        const isChanging = share > 0 && share <= 1;
        if (isChanging) {
          const wanted = share === 1 ? to : mix(from, to, sprung(share));
          setSize(figure, world, to > from ? roomToGrow(figure, world, wanted) : wanted);
        }
        const stance = stanceAt(rest, [...CLIPS[action.size], [RETURN, rest]], tick);
        stance.torso += radians(3) * beat(tick * TICK, 7) * arch(share);
        const after = action.size === 'grow' ? 'happy' : 'surprised';
        return { wish: { stance, sliding: isChanging }, face: share < 0.6 ? 'effort' : after };
      },
      review({ tick, action, size }, figure, world) {
        if (tick === WIND_UP && size) {
          const most = size.to > size.from ? roomToGrow(figure, world, size.to) : size.to;
          if (Math.abs(most / size.from - 1) < 0.02) return 'blocked';
          world.cue({ type: action.size, id: figure.id, at: figure.locomotion.joints.hip });
        }
        return tick < WIND_UP + CHANGE + SHOW + RETURN ? 'running' : 'next';
      },
    },
  ],
};
