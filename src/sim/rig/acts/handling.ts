/** Picking a prop up, throwing it and putting it down. */
import { radians } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { clamp, mix } from '../../../maths/number.ts';
import type { Point } from '../../../maths/point.ts';
import type { Body } from '../../physics/body.ts';
import { isMoored } from '../../physics/linkage.ts';
import type { Playing } from '../doings.ts';
import { tossing } from '../four-legs/clips.ts';
import { mouthTo } from '../four-legs/poses.ts';
import { onAllFours, head, type FourStance } from '../four-legs/stance.ts';
import { CARRYING, grasp, holderOf, letGo, passBy } from '../load.ts';
import { stanceNow } from '../locomotion/anchor.ts';
import type { LocomotionState } from '../locomotion/state.ts';
import { arm, armTo, mirrorOf, type Stance } from '../stance.ts';
import type { Task } from '../task.ts';
import type { Act, Phase } from './act.ts';
import { APPROACH, isInReach, propOf } from './approach.ts';
import { stanceAt, ticksOf, type Key } from './clip.ts';
import { takeAim } from './sending.ts';
import { facingToward, standFacing } from './turn.ts';

/** Ticks to bend down, and to straighten. */
const STOOP = 18;
const RISE = 20;

/** Both hands at a place, with the knees and back bent as far as that needs. */
function reachingFor(x: number, y: number): Partial<Stance> {
  const low = smooth((y + 150) / 130);
  const trunk = {
    hipX: mix(0, -20, low),
    hipY: mix(-136, -66, low),
    torso: radians(mix(4, 58, low)),
  };
  return {
    ...trunk,
    head: radians(mix(y < -220 ? -20 : 6, -8, low)),
    ...armTo('left', { x: x + 16, y: y - 10 }, trunk),
    ...armTo('right', { x, y }, trunk),
  };
}

function reachingForProp(
  body: Body,
  { position, facing, scale }: LocomotionState,
): Partial<Stance> {
  const x = ((body.position.x - position.x) * mirrorOf(facing)) / scale;
  return reachingFor(
    clamp(x - 18, 30, 84),
    Math.min(-12, (body.position.y - position.y) / scale + 8),
  );
}

/** A little in from its near side, and above its middle. */
function biteOf({ position, bounds }: Body, { facing }: LocomotionState): Point {
  const near = (facing === 'left' ? bounds.max : bounds.min).x;
  return { x: mix(near, position.x, 0.4), y: mix(position.y, bounds.min.y, 0.4) };
}

function stooping(task: Task, stoop: FourStance): Playing {
  task.stoop = stoop;
  return { wish: { stance: {}, fours: stanceAt(onAllFours(), [[STOOP - 4, stoop]], task.tick) } };
}

const straighten: Phase<'pick_up' | 'drop'> = {
  doneAt: 0,
  direct(task, { locomotion, load }) {
    const { rest, fours } = locomotion;
    if (fours)
      return {
        wish: {
          stance: {},
          fours: task.stoop && stanceAt(task.stoop, [[RISE, onAllFours()]], task.tick),
        },
      };
    return {
      wish: {
        stance: stanceAt(
          (task.from ??= stanceNow(locomotion)),
          [[RISE, { ...rest, ...(load && CARRYING) }]],
          task.tick,
        ),
      },
    };
  },
  review: ({ tick }) => (tick < RISE ? 'running' : 'next'),
};

export const pickUp: Act<'pick_up'> = {
  travels: true,
  phases: [
    ...APPROACH,
    {
      direct(task, figure, world) {
        const { locomotion } = figure;
        const body = propOf(task, world);
        if (!body) return {};
        passBy(figure, body.tag.id);
        if (locomotion.fours) return stooping(task, mouthTo(locomotion, biteOf(body, locomotion)));
        return {
          wish: {
            stance: stanceAt(
              locomotion.rest,
              [[STOOP - 3, reachingForProp(body, locomotion)]],
              task.tick,
            ),
          },
        };
      },
      review(task, figure, world) {
        const body = propOf(task, world);
        if (!body) return 'missing';
        if (task.tick < STOOP) return 'running';
        if (isMoored(body)) return 'blocked';
        if (isInReach(task, body, figure.locomotion, world)) {
          grasp(figure, body);
          return 'next';
        }
        if (!world.isToyedWith(body.tag.id)) return 'blocked';
        Object.assign(task, { phase: 0, tick: 0 });
        return 'running';
      },
    },
    straighten,
  ],
};

export const drop: Act<'drop'> = {
  phases: [
    {
      direct(task, { locomotion, load }) {
        const { tick } = task;
        if (load && locomotion.fours)
          return stooping(task, { ...onAllFours(), chest: 0.2, ...head(40) });
        const lowered: Key = [STOOP - 4, reachingFor(70, -90)];
        return load
          ? { wish: { stance: stanceAt({ ...locomotion.rest, ...CARRYING }, [lowered], tick) } }
          : {};
      },
      review({ tick }, figure, world) {
        if (!figure.load) return 'finished';
        if (tick < STOOP) return 'running';
        letGo(figure, world.physics);
        return 'next';
      },
    },
    straighten,
  ],
};

const WIND_UP: readonly Key[] = [
  [
    20,
    {
      hipX: -14,
      hipY: -128,
      torso: radians(-17),
      head: radians(8),
      ...arm('left', 66, 14),
      ...arm('right', 196, 52),
    },
  ],
  [4, {}],
  [
    5,
    {
      hipX: 14,
      torso: radians(16),
      head: radians(-14),
      ...arm('left', 10, 50),
      ...arm('right', 128, 8),
    },
  ],
];
const FOLLOW_THROUGH: readonly Key[] = [
  [
    7,
    {
      hipX: 20,
      hipY: -124,
      torso: radians(30),
      head: radians(-24),
      ...arm('left', -20, 44),
      ...arm('right', 66, 12),
    },
  ],
  [5, {}],
];
const RELEASE = ticksOf(WIND_UP) + 1;

export const throwLoad: Act<'throw'> = {
  hits: true,
  phases: [
    { review: (_, { load }) => (load ? 'next' : 'missing') },
    standFacing(({ action }, figure) => facingToward(figure, action.target.x)),
    {
      doneAt: RELEASE,
      direct({ tick }, { locomotion: { rest, fours } }) {
        if (fours) return { wish: { stance: {}, fours: tossing(RELEASE, tick) } };
        const keys: Key[] = [...WIND_UP, ...FOLLOW_THROUGH, [RISE, rest]];
        const stance = stanceAt({ ...rest, ...CARRYING }, keys, tick);
        // The front foot steps out at once, and back at the end.
        return { wish: { stance: { ...stance, leftX: tick < RELEASE + RISE ? 52 : rest.leftX } } };
      },
      review({ tick, action }, figure, world) {
        const { id, load, locomotion } = figure;
        if (tick === RELEASE && load) {
          const velocity = takeAim(figure, load.body, action.target, world);
          letGo(figure, world.physics, velocity, 4 * mirrorOf(locomotion.facing));
          world.cue({ type: 'throw', id, at: holderOf(locomotion) });
        }
        return tick < RELEASE + ticksOf(FOLLOW_THROUGH) + RISE ? 'running' : 'next';
      },
    },
  ],
};
