/** Gestures that leave the legs free, laid over whatever else the body does. */
import { radians } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { TICK } from '../../tuning.ts';
import { fourGesture } from '../four-legs/gestures.ts';
import type { FourStance } from '../four-legs/stance.ts';
import { arm, blendInto, type Stance } from '../stance.ts';
import type { FigureState } from '../state.ts';
import { beat } from './clip.ts';
import { cry, laugh } from './feelings.ts';

type Name = NonNullable<FigureState['gesture']>['name'];

// The head is wide, so a raised arm goes out past it and not straight up.
const GESTURES: Readonly<
  Record<Name, (seconds: number, under: Stance, front: boolean) => Partial<Stance>>
> = {
  wave: (seconds, { torso, head }) => ({
    ...arm('left', 108 + 7 * beat(seconds + 0.06, 2.4), 38 + 30 * beat(seconds, 2.4)),
    torso: torso - radians(3),
    head: head - radians(6),
  }),
  cheer: (seconds, { hipY, torso }) => {
    const pump = beat(seconds, 2.2);
    return {
      ...arm('left', 118 + 17 * pump, 36 - 26 * pump),
      ...arm('right', -118 - 17 * pump, -36 + 26 * pump),
      hipY: hipY + 6 * (1 - pump),
      torso: torso - radians(3),
      head: radians(-12),
    };
  },
  point: (seconds, { torso }) => {
    const jab = Math.max(0, beat(seconds, 1.4));
    return {
      ...arm('left', 100 - 7 * jab, 2 + 16 * jab),
      torso: torso + radians(5),
      head: radians(-5),
    };
  },
  laugh,
  cry,
  shrug: (_, { torso }) => ({
    ...arm('left', 32, 88),
    ...arm('right', -32, -88),
    torso: torso - radians(5),
    head: radians(-13),
  }),
};

/** Ticks to come in and to go out. */
const GESTURE_FADE = 9;

export function layGesture(figure: FigureState, stance: Stance, fours?: FourStance): void {
  const { gesture } = figure;
  if (!gesture) return;
  const age = ++gesture.age;
  const weight = smooth(Math.min(age, gesture.ticks + GESTURE_FADE - age) / GESTURE_FADE);
  const { right_arm, right_forearm } = stance;
  if (fours) blendInto(fours, fourGesture(gesture.name, age * TICK, figure.locomotion), weight);
  else
    blendInto(
      stance,
      GESTURES[gesture.name](age * TICK, stance, figure.locomotion.facing === 'forward'),
      weight,
    );
  // A thing is lifted in a cheer, but not swung about in a shrug or a fit of feeling.
  if (figure.load && ['shrug', 'laugh', 'cry'].includes(gesture.name))
    blendInto(stance, { right_arm, right_forearm });
  if (age >= gesture.ticks + GESTURE_FADE) figure.gesture = undefined;
}
