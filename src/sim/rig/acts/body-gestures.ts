/** Gestures that take the whole body. */
import { radians } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { isArmGesture, type ArmGesture, type Gesture } from '../../../scene/choices.ts';
import { TICK, ticksIn } from '../../tuning.ts';
import { FOUR_ROUTINES } from '../four-legs/gestures.ts';
import { onAllFours } from '../four-legs/stance.ts';
import { arm, armTo, blendInto, type Stance } from '../stance.ts';
import type { Act } from './act.ts';
import { beat } from './clip.ts';
import { fallAsleep } from './sleeping.ts';

interface Routine {
  /** Ticks to go into it, and to come out. */
  readonly fade: number;
  stance(seconds: number, forward: boolean): Partial<Stance>;
}

function dance(seconds: number): Partial<Stance> {
  const sway = beat(seconds, 1);
  const dip = beat(seconds - 0.125, 2);
  // Two bars of arms in the air, then two of elbows out.
  const high = smooth(0.5 + 3 * beat(seconds, 0.25));
  const low = { ...arm('left', 48 + 26 * sway, 84), ...arm('right', -48 + 26 * sway, -84) };
  const raised = {
    ...arm('left', 116 + 22 * sway, 30 + 20 * sway),
    ...arm('right', -116 + 22 * sway, -30 + 20 * sway),
  };
  const kick = (side: number) => smooth((sway * side - 0.25) / 0.75);
  return {
    ...blendInto(low as Stance, raised, high),
    hipX: -15 * sway,
    hipY: -124 - 9 * dip,
    torso: radians(11) * sway,
    head: radians(-13) * sway,
    leftX: 24 + 30 * kick(1),
    leftY: -34 * kick(1),
    rightX: -24 - 30 * kick(-1),
    rightY: -34 * kick(-1),
  };
}

function sit(_: number, forward: boolean): Partial<Stance> {
  const trunk = forward
    ? { hipX: 0, hipY: -13, torso: 0 }
    : { hipX: -46, hipY: -13, torso: radians(-13) };
  const hands = forward
    ? { ...arm('left', 22, 34), ...arm('right', -22, -34) }
    : { ...armTo('left', { x: 4, y: -74 }, trunk), ...armTo('right', { x: -102, y: -6 }, trunk) };
  return {
    ...trunk,
    ...hands,
    head: -trunk.torso * 0.7,
    leftX: forward ? 122 : 44,
    rightX: forward ? -122 : 68,
  };
}

/** From the front a bow would be a lean to one side, so it is a curtsy. */
const bow = (_: number, forward: boolean): Partial<Stance> =>
  forward
    ? { hipY: -104, head: radians(10), ...arm('left', 62, 22), ...arm('right', -62, -22) }
    : {
        hipX: -24,
        hipY: -133,
        torso: radians(72),
        head: radians(14),
        ...arm('left', -62, 10),
        ...arm('right', 48, -96),
      };

const ROUTINES: Readonly<Record<Exclude<Gesture, ArmGesture | 'sleep'>, Routine>> = {
  dance: { fade: 10, stance: dance },
  sit: { fade: 30, stance: sit },
  bow: { fade: 26, stance: bow },
};

export const gesture: Act<'gesture'> = {
  hits: true,
  phases: [
    {
      doneAt: 0,
      direct(task, figure, world) {
        const [{ action, tick }, { rest, facing }] = [task, figure.locomotion];
        if (action.gesture === 'sleep') return fallAsleep.direct(task, figure, world);
        if (isArmGesture(action.gesture)) return {};
        const routine = ROUTINES[action.gesture];
        const ticks = ticksIn(action.duration);
        const weight = smooth(Math.min(tick, ticks - tick) / routine.fade);
        const lies = action.gesture === 'sit';
        if (figure.locomotion.fours) {
          const fours = blendInto(onAllFours(), FOUR_ROUTINES[action.gesture](tick * TICK), weight);
          return { wish: { stance: {}, fours, lies } };
        }
        const stance = routine.stance(tick * TICK, facing === 'forward');
        return {
          wish: {
            stance: blendInto({ ...rest }, stance, weight),
            sliding: lies,
            lies,
          },
        };
      },
      review(task, figure, world) {
        if (task.action.gesture === 'sleep') return fallAsleep.review(task, figure, world);
        return task.tick < ticksIn(task.action.duration) ? 'running' : 'next';
      },
    },
  ],
};
