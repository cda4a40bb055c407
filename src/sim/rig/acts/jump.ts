import { radians } from '../../../maths/angle.ts';
import { clamp } from '../../../maths/number.ts';
import type { Point } from '../../../maths/point.ts';
import { EARTH_GRAVITY, TICK } from '../../tuning.ts';
import type { World } from '../../world.ts';
import { takeOff } from '../locomotion/flight.ts';
import type { LocomotionState } from '../locomotion/state.ts';
import { arm } from '../stance.ts';
import type { Act, Phase } from './act.ts';
import { stanceAt, ticksOf, type Key } from './clip.ts';
import { isOnLevelOf, levelOf, reviewJourney, steerTo } from './journey.ts';
import { facingToward, standFacing } from './turn.ts';

/** px on Earth: a jump on the spot, and the highest and farthest that one can land. */
const HOP = 130;
const HIGHEST = 640;
const FARTHEST = 1600;

export const WIND_UP: readonly Key[] = [
  [
    11,
    {
      hipX: -18,
      hipY: -86,
      torso: radians(34),
      head: radians(-26),
      ...arm('left', -25, 18),
      ...arm('right', -38, 14),
    },
  ],
  [2, {}],
  [
    4,
    {
      hipX: 0,
      hipY: -141,
      torso: radians(8),
      head: radians(-12),
      ...arm('left', 110, 25),
      ...arm('right', 90, 30),
    },
  ],
];

/** To a place or on the spot, and in the air for at least `aloft` seconds. Gives the ticks that it takes. */
export function leap(
  locomotion: LocomotionState,
  target: Point | undefined,
  world: World,
  aloft = 0,
): number {
  const { position, scale } = locomotion;
  const { gravity } = world.physics;
  const to = target ? { x: target.x, y: levelOf(target, locomotion, world) ?? target.y } : position;
  // A hop on a moving cart comes down on the cart, and an aimed jump at its place.
  if (target) locomotion.drift = 0;
  const lightness = Math.sqrt(EARTH_GRAVITY / gravity);
  const across = clamp(to.x - position.x, -FARTHEST * lightness, FARTHEST * lightness);
  const rise = Math.min(position.y - to.y, HIGHEST * lightness);
  const arc =
    across === 0 && rise === 0 ? HOP * scale * lightness : clamp(Math.abs(across) * 0.3, 80, 300);
  const top = Math.max(0, rise) + Math.max(arc, (gravity * aloft * aloft) / 8);
  const up = Math.sqrt(2 * gravity * top);
  // A whole number of ticks, and a hair short, so that it is over the place when it lands.
  const ticks = Math.floor((up + Math.sqrt(2 * gravity * (top - rise))) / gravity / TICK);
  takeOff(locomotion, -up, { aim: position.x + across });
  locomotion.speed = across / (ticks * TICK);
  return ticks;
}

type Leap = 'jump' | 'flip';

export const FACE_TARGET = standFacing<Leap>(({ action: { target } }, figure) =>
  target ? facingToward(figure, target.x) : figure.locomotion.facing,
);

export const COMING_DOWN: Phase<Leap> = {
  doneAt: 0,
  review({ action: { type, target } }, { locomotion }, world) {
    const { flight, landing } = locomotion;
    if (flight?.sprung) return 'finished';
    if (flight || (landing && landing.left > landing.ticks / 3)) return 'running';
    if (target && !isOnLevelOf(target, locomotion, world)) return 'blocked';
    const isThere = !target || locomotion.position.x === target.x;
    return isThere && type === 'jump' ? 'finished' : 'next';
  },
};

/** It came down short, as it does after scraping over an edge. */
export const WALK_THE_REST: Phase<Leap> = {
  doneAt: 0,
  direct: ({ action }, { locomotion }) =>
    steerTo(locomotion, (action.target ?? locomotion.position).x, 'walk'),
  review: (task, { locomotion }) =>
    reviewJourney(task, locomotion, (task.action.target ?? locomotion.position).x),
};

export const jump: Act<'jump'> = {
  travels: true,
  phases: [
    FACE_TARGET,
    {
      direct: ({ tick }, { locomotion }) => ({
        wish: { stance: stanceAt(locomotion.rest, WIND_UP, tick) },
      }),
      review({ tick, action: { target } }, { id, locomotion }, world) {
        if (tick < ticksOf(WIND_UP)) return 'running';
        leap(locomotion, target, world);
        world.cue({ type: 'jump', id, at: locomotion.position });
        return 'next';
      },
    },
    COMING_DOWN,
    WALK_THE_REST,
  ],
};
