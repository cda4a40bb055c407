/** A yawn, down on its back, and asleep. It sleeps on after its card, until something wants it up. */
import { radians } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { acos, atan2 } from '../../../maths/exact.ts';
import { clamp } from '../../../maths/number.ts';
import type { Solid } from '../../terrain/solid.ts';
import { TICK, ticksIn } from '../../tuning.ts';
import type { World } from '../../world.ts';
import type { Playing } from '../doings.ts';
import { SETTLING_DOWN } from '../four-legs/gestures.ts';
import { onAllFours } from '../four-legs/stance.ts';
import type { LocomotionState, Wish } from '../locomotion/state.ts';
import { follow } from '../locomotion/way.ts';
import { keepAboveGround } from '../ragdoll/above-ground.ts';
import { groundBetween } from '../senses.ts';
import { arm, armTo, mirrorOf, type Stance } from '../stance.ts';
import type { FigureState } from '../state.ts';
import type { Task } from '../task.ts';
import type { Phase } from './act.ts';
import { beat, stanceAt, ticksOf, type Key } from './clip.ts';
import { standFacing } from './turn.ts';

const YAWN: readonly Key[] = [
  [
    22,
    {
      ...{ hipX: 8, hipY: -140, torso: radians(-13), head: radians(-16) },
      ...{ ...arm('left', 104, 56), ...arm('right', -98, -60) },
    },
  ],
  [14, { ...arm('left', 122, 6), ...arm('right', -112, -6) }],
];
const SEATED = { hipX: -14, hipY: -13, torso: radians(-10) };
const SIT_DOWN: readonly Key[] = [
  [
    20,
    {
      ...{ hipX: -20, hipY: -66, torso: radians(30), head: radians(4) },
      ...{ ...arm('left', 66, 22), ...arm('right', 0, 14), leftX: 24, rightX: 4 },
    },
  ],
  [16, { ...SEATED, ...armTo('right', { x: -72, y: -6 }, SEATED), leftX: 62, rightX: 84 }],
];
const LIE_BACK = 28;
const STILL_UP = ticksOf(YAWN);
const LYING_DOWN = STILL_UP + ticksOf(SIT_DOWN) + LIE_BACK;

/** px at scale 1 from the hip to the middle and the crown of the head. */
const [TO_HEAD, TO_CROWN] = [116, 158];
/** A head is thicker than a hip, so the back slopes up to it. */
const PILLOW = radians(12);
/** Ticks from one snore to the next. */
export const BREATH = 150;

/** Radians back from upright: along the ground behind it, or propped against a wall. */
function reclineOf({ position, facing, scale }: LocomotionState, solids: readonly Solid[]): number {
  const behind = (px: number) =>
    follow(solids, position, position.x - mirrorOf(facing) * px * scale);
  const { end } = behind(TO_HEAD);
  const run = Math.max(Math.abs(end.x - position.x), 40 * scale);
  const along = atan2(run, position.y - end.y) - PILLOW;
  const crown = behind(TO_CROWN);
  if (crown.stop !== 'wall') return along;
  const room = Math.abs(crown.end.x - position.x) / scale - 56;
  return Math.min(along, Math.PI / 2 - acos(clamp(room / TO_HEAD, 0, 1)));
}

/** On a slope its feet are not level with its seat, and its knees are kept clear from where they are. */
function layOnGround(stance: Stance, locomotion: LocomotionState, solids: readonly Solid[]): void {
  const { feet, position, scale } = locomotion;
  stance.leftY = (feet.left.at.y - position.y) / scale;
  stance.rightY = (feet.right.at.y - position.y) / scale;
  keepAboveGround(stance, locomotion, solids);
  stance.leftY = stance.rightY = 0;
}

function onItsBack(locomotion: LocomotionState, age: number, breath: number, world: World): Wish {
  const { position, scale, rest } = locomotion;
  const solids = groundBetween(world, position.x - 200 * scale, position.x + 200 * scale);
  const lying = {
    ...{ hipX: 0, hipY: -13, torso: -reclineOf(locomotion, solids), head: radians(4) },
    ...{ ...arm('left', -6, 62), ...arm('right', -16, 50), leftX: 104, rightX: 138 },
  };
  const stance = stanceAt(rest, [...YAWN, ...SIT_DOWN, [LIE_BACK, lying]], age);
  stance.head -= radians(5) * breath;
  stance.left_forearm -= radians(9) * breath;
  stance.right_forearm -= radians(9) * breath;
  if (age > STILL_UP) layOnGround(stance, locomotion, solids);
  return { stance, sliding: age > STILL_UP, lies: age > STILL_UP };
}

function onItsBelly(age: number, breath: number): Wish {
  const fours = stanceAt(onAllFours(), SETTLING_DOWN, age);
  fours.nod -= radians(5) * breath;
  return { stance: {}, fours, lies: true };
}

/** One tick of a figure that has begun to go to sleep. */
export function slumber(figure: FigureState, world: World): Playing | undefined {
  const { id, sleep, locomotion } = figure;
  if (!sleep) return undefined;
  const { scale, joints, fours } = locomotion;
  const age = ++sleep.age;
  const asleep = age - LYING_DOWN;
  const breath = smooth(asleep / 30) * beat(asleep * TICK, 1 / (BREATH * TICK));
  const wish = fours ? onItsBelly(age, breath) : onItsBack(locomotion, age, breath, world);
  const cue = age === 4 ? 'yawn' : asleep >= 0 && asleep % BREATH === 0 ? 'snore' : undefined;
  if (cue) world.cue({ type: cue, id, at: joints.head, size: scale });
  const face = asleep < -LIE_BACK / 2 ? 'yawning' : 'asleep';
  return { wish, face };
}

export const isSleep = ({ action }: Task): boolean =>
  action.type === 'gesture' && action.gesture === 'sleep';

export const isLyingDown = ({ sleep }: FigureState): boolean => (sleep?.age ?? 0) > STILL_UP + 8;

/** It dreams, waits and makes magic in its sleep, and while its own card lasts it only talks in it. */
export function isRoused(figure: FigureState): boolean {
  const { task, gesture, answering, drive, smarting, locomotion, runner } = figure;
  const { flight, stagger } = locomotion;
  if (flight || stagger || smarting || answering !== undefined || drive?.direction) return true;
  if (task) return !isSleep(task);
  const speaks = runner.bubble?.action.type === 'speak' && runner.bubble.ticks <= 1;
  return speaks || gesture !== undefined || !isLyingDown(figure);
}

const sideOn = standFacing((_, { locomotion: { facing } }) =>
  facing === 'forward' ? 'right' : facing,
);

/** The card's time is the time asleep. */
export const fallAsleep: Required<Pick<Phase<'gesture'>, 'direct' | 'review'>> = {
  direct: (task, figure, world) =>
    slumber(figure, world) ?? sideOn.direct?.(task, figure, world) ?? {},
  review(task, figure, world) {
    const { sleep } = figure;
    if (!sleep) {
      const status = sideOn.review(task, figure, world);
      if (status !== 'next') return status;
      figure.sleep = { age: 0 };
    }
    if (!sleep || sleep.age <= LYING_DOWN) task.tick = 0;
    return task.tick > 0 && task.tick >= ticksIn(task.action.duration) ? 'next' : 'running';
  },
};
