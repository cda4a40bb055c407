/** A figure's answer to a poke. It is laid over whatever the figure does, and holds up no card. */
import { radians } from '../../maths/angle.ts';
import { arch, smooth } from '../../maths/easing.ts';
import type { Expression } from '../frame.ts';
import { wake } from '../physics/bodies.ts';
import { TICK } from '../tuning.ts';
import type { World } from '../world.ts';
import { beat } from './acts/clip.ts';
import { relax, struggle } from './ragdoll/struggle.ts';
import { arm, blendInto, mirrorOf, type Stance } from './stance.ts';
import type { FigureState } from './state.ts';

interface Answer {
  readonly ticks: number;
  /** Ticks in which it comes on. */
  readonly attack: number;
  readonly cue: 'giggle' | 'yelp' | 'huh';
  readonly face: Expression;
  /** What is added to the stance. */
  bends(age: number): Partial<Stance>;
  /** Where arms that are free go. */
  arms(age: number, front: boolean): Partial<Stance>;
}

const shake = (age: number, perSecond: number): number => beat(age * TICK, perSecond);

/** Ticks for which it looks behind it, before it looks ahead. */
const LOOKS_BACK = 34;

const ANSWERS = {
  // It doubles up, hugs its tummy and squirms.
  giggle: {
    ...{ ticks: 66, attack: 6, cue: 'giggle', face: 'laughing' },
    bends: (age) => ({
      hipX: -12 + 7 * shake(age, 3),
      hipY: 26 + 7 * shake(age, 6),
      torso: radians(34 + 8 * shake(age, 3)),
      head: radians(-32 + 9 * shake(age, 6)),
    }),
    arms: (age, front) => ({
      ...arm('left', front ? 34 : -8, (front ? -100 : 92) + 12 * shake(age, 6)),
      ...arm('right', -34, 100 - 12 * shake(age, 6)),
    }),
  },
  // Its arms fly up, and it rears back and quivers.
  flinch: {
    ...{ ticks: 44, attack: 4, cue: 'yelp', face: 'surprised' },
    bends: (age) => ({
      hipX: 16,
      hipY: 22 * arch((age - 8) / 30),
      torso: radians(-22 + 3 * shake(age, 9)),
      head: radians(-10),
    }),
    arms: (age) => ({
      ...arm('left', 122 + 9 * shake(age, 7), 26),
      ...arm('right', -104 + 9 * shake(age, 7), -30),
    }),
  },
  // Who did that? A hand on its hip, a look behind, a look ahead, and a scratch of the head.
  look: {
    ...{ ticks: 84, attack: 9, cue: 'huh', face: 'cross' },
    bends: (age) => {
      const ahead = smooth((age - LOOKS_BACK) / 10);
      return { hipY: 5, torso: radians(-11 + 24 * ahead), head: radians(-8) };
    },
    arms: (age) => ({
      ...arm('left', 112, 92 + 14 * shake(age, 5)),
      ...arm('right', -54, 98),
    }),
  },
  // A sleeper swats at the fly, and a limp figure twitches.
  stir: {
    ...{ ticks: 56, attack: 10, cue: 'huh', face: 'yawning' },
    bends: (age) => ({ torso: radians(9), head: radians(14 + 10 * shake(age, 2)) }),
    arms: (age) => arm('left', 88 + 22 * shake(age, 3), 30 + 30 * shake(age + 4, 3)),
  },
} as const satisfies Record<string, Answer>;

const IN_TURN = ['giggle', 'flinch', 'look'] as const;
/** Ticks in which an answer fades, and for which a limp figure twitches. */
const [FADES, TWITCHES] = [14, 24];

/** `count` is how often it has been poked before. Neighbours answer differently, and nobody the same twice. */
export function poke(figure: FigureState, count: number, world: World): void {
  const { id, ragdoll, sleep, face, detour, locomotion } = figure;
  const isDown =
    ragdoll !== undefined || (sleep ?? figure.perch?.nap) !== undefined || face === 'asleep';
  const inTurn = IN_TURN[(id + count) % IN_TURN.length] ?? 'giggle';
  // One that dangles from another finger is being tickled.
  const answer = detour?.phase === 'held' ? 'giggle' : isDown ? 'stir' : inTurn;
  const at = { ...(ragdoll?.parts.head.position ?? locomotion.joints.head) };
  figure.poked = { answer, age: 0 };
  world.cue({ type: ANSWERS[answer].cue, id, at, size: locomotion.scale });
}

/** Once in each tick. */
export function feelPoke(figure: FigureState, { physics }: World): void {
  const { poked, ragdoll, detour } = figure;
  if (!poked) return;
  if (++poked.age >= ANSWERS[poked.answer].ticks) figure.poked = undefined;
  if (!ragdoll || (detour && detour.phase !== 'down')) return;
  if (poked.age > TWITCHES) return relax(ragdoll);
  wake(physics, ragdoll.parts.torso);
  struggle(ragdoll, poked.age);
}

export const faceOfPoke = ({ poked }: FigureState): Expression | undefined =>
  poked && ANSWERS[poked.answer].face;

/** The side that it looks to for whoever poked it, or 0. */
export function sideOfPoke({ poked, locomotion }: FigureState): number {
  if (poked?.answer !== 'look') return 0;
  return mirrorOf(locomotion.facing) * (poked.age < LOOKS_BACK ? -1 : 1);
}

/** `posed` is what its act or its pose asks for. Of that, only the head and a little of the back give way. */
export function layPoke(figure: FigureState, stance: Stance, posed: Partial<Stance> = {}): void {
  const { poked, load, sleep, locomotion } = figure;
  if (!poked) return;
  const answer: Answer = ANSWERS[poked.answer];
  const { age } = poked;
  const weight = smooth(age / answer.attack) * smooth((answer.ticks - age) / FADES);
  const front = locomotion.facing === 'forward';
  const { torso = 0, head = 0, hipX = 0, hipY = 0 } = answer.bends(age);
  const isBusy = load !== undefined || posed.right_arm !== undefined;
  stance.head += head * weight;
  stance.torso += torso * weight * (front || load ? 0.3 : isBusy ? 0.6 : 1);
  if (posed.hipY === undefined && !locomotion.flight) {
    stance.hipX += hipX * weight * (1 - locomotion.striding);
    stance.hipY += hipY * weight * (1 - locomotion.striding);
  }
  const { left_arm, left_forearm, ...right } = answer.arms(age, front);
  if (posed.left_arm === undefined || sleep || !figure.task)
    blendInto(stance, { left_arm, left_forearm }, weight);
  if (!load && (!isBusy || !figure.task)) blendInto(stance, right, weight);
}
