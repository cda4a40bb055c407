/** Laughing and crying. They leave the legs free, and are seen and heard even in a limp figure. */
import { radians } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { mix } from '../../../maths/number.ts';
import type { Expression } from '../../frame.ts';
import type { World } from '../../world.ts';
import { arm, blendInto, type Stance } from '../stance.ts';
import type { FigureState } from '../state.ts';
import { beat } from './clip.ts';

/** From the front, a lean would be a sway to one side, so there is less of it, and the arms match. */
export function laugh(seconds: number, { torso, hipY, hipX }: Stance, front: boolean) {
  const shake = beat(seconds, 5.5);
  // Thrown back, then doubled up and slapping a knee.
  const doubled = smooth(0.35 - 2.2 * beat(seconds + 0.1, 0.6));
  const slap = beat(seconds, 2.75);
  const back = front
    ? { ...arm('left', 34, -96), ...arm('right', -34, 96) }
    : { ...arm('left', -14, 78 + 5 * shake), ...arm('right', -36, 92 + 5 * shake) };
  const bent = front
    ? { ...arm('left', 52 - 24 * slap, -10 - 20 * slap), ...arm('right', -30, 92) }
    : { ...arm('left', 56 + 22 * slap, 24 + 22 * slap), ...arm('right', -14, 96) };
  const lean = front ? 0.2 : 1;
  return {
    ...blendInto(back as Stance, bent, doubled),
    hipX: hipX + lean * mix(9, -16, doubled),
    hipY: hipY + mix(7, 18, doubled) + 4 * shake,
    torso: torso + radians(lean * mix(-17, 34, doubled) + 3 * shake),
    head: radians(lean * mix(-20, -8, doubled) + 6 * shake),
  };
}

export function cry(seconds: number, { torso, hipY }: Stance, front: boolean) {
  const sob = beat(seconds, 4);
  const rub = 9 * beat(seconds, 2.5);
  // Fists in its eyes, and then a howl at the sky.
  const howl = smooth(0.2 - 2.4 * beat(seconds + 0.02, 0.42));
  const fists = front
    ? { ...arm('left', 62, 138 + rub), ...arm('right', -62, -138 + rub) }
    : { ...arm('left', 92, 98 + rub), ...arm('right', 62, 118 - rub) };
  const flung = {
    ...arm('left', 34 + 6 * sob, 14),
    ...arm('right', -34 - 6 * sob, front ? -14 : 8),
  };
  const lean = front ? 0.15 : 1;
  return {
    ...blendInto(fists as Stance, flung, howl),
    hipY: hipY + 8 + 3 * sob,
    torso: torso + radians(lean * mix(13, -9, howl) + 2 * sob),
    head: radians(lean * mix(14, -24, howl) + 3 * sob),
  };
}

/** `every` is the ticks from one noise to the next. */
const FEELINGS = {
  laugh: { face: 'laughing', cue: 'laugh', every: 60 },
  cry: { face: 'crying', cue: 'sob', every: 72 },
} as const;

function feelingOf({ gesture }: FigureState) {
  const isFelt = gesture?.name === 'laugh' || gesture?.name === 'cry';
  return isFelt && gesture.age <= gesture.ticks ? FEELINGS[gesture.name] : undefined;
}

export const faceOfFeeling = (figure: FigureState): Expression | undefined =>
  feelingOf(figure)?.face;

export function voiceFeeling(figure: FigureState, world: World): void {
  const [feeling, { id, gesture, ragdoll, locomotion }] = [feelingOf(figure), figure];
  if (!feeling || !gesture) return;
  // No gesture is laid on a limp body, so nothing else counts its time.
  if (ragdoll && ++gesture.age >= gesture.ticks) figure.gesture = undefined;
  const hasTime = gesture.age === 1 || gesture.ticks - gesture.age > feeling.every / 2;
  if (gesture.age % feeling.every !== 1 || !hasTime) return;
  const { x, y } = ragdoll?.parts.head.position ?? locomotion.joints.head;
  world.cue({ type: feeling.cue, id, at: { x, y }, size: locomotion.scale });
}
