/** What an animal makes of each gesture. */
import { smooth } from '../../../maths/easing.ts';
import { mix } from '../../../maths/number.ts';
import type { ArmGesture } from '../../../scene/choices.ts';
import { beat } from '../acts/clip.ts';
import type { LocomotionState } from '../locomotion/state.ts';
import { blendInto } from '../stance.ts';
import { BOWING, LYING, SITTING, type FourKey } from './poses.ts';
import { onAllFours, fronts, head, hinds, paw, rearing, type Posed } from './stance.ts';

type Gesture = (seconds: number, isStill: boolean) => Posed;

/** On the move it keeps its back to the gait, and at least three legs. */
const GESTURES: Readonly<Record<ArmGesture | 'shrug', Gesture>> = {
  wave: (seconds, isStill) => ({
    ...(isStill && { ...rearing(22), rump: 0.36, ...paw('left_front', 0.1, 0.12) }),
    ...paw('right_front', 0.95, 0.8 + 0.42 * beat(seconds, 2.4)),
    ...head(-22, 24 + 5 * beat(seconds, 1.2)),
  }),
  cheer(seconds, isStill) {
    const pump = beat(seconds, 2.2);
    if (!isStill) return head(-26 + 10 * pump, -14);
    return {
      ...rearing(48 + 6 * pump),
      ...fronts(0.6, 0.72, 0.22 * beat(seconds + 0.1, 2.2)),
      ...head(10, 6),
    };
  },
  // With its nose and one paw.
  point: (seconds, isStill) => ({
    ...(isStill && {
      shift: 0.16 + 0.05 * Math.max(0, beat(seconds, 1.4)),
      rump: 0.06,
      chest: 0.1,
    }),
    ...(isStill && paw('right_front', 0.95, 0.5)),
    ...head(6, -10),
  }),
  laugh(seconds, isStill) {
    const [shake, doubled] = [beat(seconds, 5.5), smooth(0.35 - 2.2 * beat(seconds + 0.1, 0.6))];
    const thump = 0.36 * doubled * Math.max(0, beat(seconds, 2.75));
    return {
      ...(isStill && { rump: mix(0.3, 0.06, doubled), chest: 0.38 * doubled + 0.05 * (1 + shake) }),
      ...(isStill && paw('right_front', 0.5 * doubled, thump)),
      ...head(mix(-28, 10, doubled) + 5 * shake, mix(-18, -6, doubled) + 7 * shake),
    };
  },
  // It sits and hangs its head, and then howls at the sky.
  cry(seconds, isStill) {
    const [sob, howl] = [beat(seconds, 4), smooth(0.2 - 2.4 * beat(seconds + 0.02, 0.42))];
    return {
      ...(isStill && blendInto(onAllFours(), SITTING, smooth(seconds / 0.45))),
      ...head(mix(52, -14, howl) + 4 * sob, mix(10, -34, howl) + 3 * sob),
    };
  },
  // A shake of the head.
  shrug: (seconds) => head(-16, 12 * beat(seconds, 3.3)),
};

export const fourGesture = (
  name: keyof typeof GESTURES,
  seconds: number,
  { striding, flight, stagger }: LocomotionState,
): Posed => GESTURES[name](seconds, !striding && !flight && !stagger);

/** Two bars of prancing on diagonal pairs, then two up on its hind legs. */
function dance(seconds: number): Posed {
  const [sway, dip] = [beat(seconds, 1), beat(seconds - 0.125, 2)];
  const kick = (side: number) => smooth((sway * side - 0.25) / 0.75);
  const prancing = {
    ...onAllFours(),
    ...{ shift: 0.08 * sway, rump: 0.14 + 0.1 * dip, chest: 0.12 - 0.08 * dip },
    ...paw('left_front', 0.42 * kick(1), 0.5 * kick(1)),
    ...paw('right_hind', -0.3 * kick(1), 0.3 * kick(1)),
    ...paw('right_front', 0.42 * kick(-1), 0.5 * kick(-1)),
    ...paw('left_hind', -0.3 * kick(-1), 0.3 * kick(-1)),
    ...head(-6 + 14 * dip, 10 * sway),
  };
  const upright = {
    ...onAllFours(),
    ...rearing(58 + 7 * sway),
    ...fronts(0.58, 0.7, 0.26 * sway),
    ...hinds(0.1),
    ...{ rump: 0.2 + 0.09 * dip, ...head(28 + 8 * dip, 18 - 9 * sway) },
  };
  return blendInto(prancing, upright, smooth(0.5 - 3 * beat(seconds, 0.25)));
}

export const FOUR_ROUTINES = {
  dance,
  sit: (): Posed => SITTING,
  bow: (): Posed => ({ ...BOWING, ...head(24, 16) }),
};

/** A long stretch and a yawn, down behind, down in front, and its chin on its paws. */
export const SETTLING_DOWN: readonly FourKey[] = [
  [22, { ...BOWING, ...head(-34, -22) }],
  [14, {}],
  [20, { ...LYING, shift: 0 }],
  [16, {}],
  [28, head(62, -26)],
];
