/** A somersault: backward on the spot, and forward to a place. */
import { radians } from '../../../../maths/angle.ts';
import { TICK } from '../../../tuning.ts';
import { somersaultTicks } from '../../locomotion/somersault.ts';
import { roomAbove } from '../../locomotion/way.ts';
import { groundBetween } from '../../senses.ts';
import { arm } from '../../stance.ts';
import type { Act } from '../act.ts';
import { stanceAt, ticksOf, type Key } from '../clip.ts';
import { COMING_DOWN, FACE_TARGET, leap, WALK_THE_REST, WIND_UP } from '../jump.ts';
import { performing } from '../performing.ts';

const UP_ON_TOES = { hipY: -141, torso: radians(-5), head: radians(-10) };

const SWING: readonly Key[] = [
  [10, { ...UP_ON_TOES, ...arm('left', 122, 14), ...arm('right', 108, 18) }],
  ...WIND_UP,
];
const TA_DA: readonly Key[] = [
  [10, { ...UP_ON_TOES, ...arm('left', 116, 12), ...arm('right', -116, -12) }],
  [16, {}],
];

/** Ticks in the air besides those of the turn: for leaving the ground and for reaching for it. */
const AROUND_THE_TURN = 6;
/** px over its head that it needs, at scale 1. */
const LEAST_CLEARANCE = 110;

export const flip: Act<'flip'> = {
  travels: true,
  phases: [
    FACE_TARGET,
    {
      direct: ({ tick }, { locomotion }) => ({
        wish: { stance: stanceAt(locomotion.rest, SWING, tick) },
      }),
      review({ tick, action: { target } }, { id, locomotion }, world) {
        const { position: at, scale } = locomotion;
        const room = roomAbove(groundBetween(world, at.x, at.x), at);
        if (room < (locomotion.skeleton.headroom + LEAST_CLEARANCE) * scale) return 'blocked';
        if (tick < ticksOf(SWING)) return 'running';
        const aloft = (somersaultTicks(locomotion) + AROUND_THE_TURN) * TICK;
        const ticks = leap(locomotion, target, world, aloft) - AROUND_THE_TURN;
        const way = locomotion.speed ? 1 : -1;
        if (locomotion.flight) locomotion.flight.somersault = { way, ticks, age: 0 };
        world.cue({ type: 'jump', id, at });
        world.cue({ type: 'flip', id, at });
        return 'next';
      },
    },
    COMING_DOWN,
    WALK_THE_REST,
    performing(TA_DA, 'happy'),
  ],
};
