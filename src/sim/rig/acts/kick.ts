import { radians } from '../../../maths/angle.ts';
import { clamp } from '../../../maths/number.ts';
import { times } from '../../../maths/point.ts';
import { joinedMassOf } from '../../physics/linkage.ts';
import { bucking } from '../four-legs/clips.ts';
import { passBy, sendOff } from '../load.ts';
import { arm, mirrorOf } from '../stance.ts';
import type { Act } from './act.ts';
import { APPROACH, isInReach, kicksBehind, propOf } from './approach.ts';
import { stanceAt, ticksOf, type Key } from './clip.ts';
import { takeAim } from './sending.ts';

/** px/s for a kick that is aimed at nothing, and the mass above which a thing goes less far. */
const PUNT = { x: 900, y: -560 };
const LIGHT = 3;

const BACKSWING: readonly Key[] = [
  [
    14,
    {
      hipX: 12,
      hipY: -130,
      torso: radians(15),
      head: radians(14),
      rightX: -78,
      rightY: -62,
      ...arm('left', -38, 30),
      ...arm('right', 52, 40),
    },
  ],
  [2, {}],
];
const STRIKE: readonly Key[] = [
  [7, { hipY: -128, torso: radians(2), rightX: 48, rightY: -14 }],
  [
    7,
    {
      hipX: 10,
      hipY: -134,
      torso: radians(-18),
      head: radians(4),
      rightX: 132,
      rightY: -84,
      ...arm('left', 62, 40),
      ...arm('right', -66, 16),
    },
  ],
  [5, {}],
];
const KEYS = [...BACKSWING, ...STRIKE];
const CONTACT = ticksOf(BACKSWING) + 7;
const RETURN = 16;

export const kick: Act<'kick'> = {
  hits: true,
  travels: true,
  phases: [
    ...APPROACH,
    {
      doneAt: CONTACT,
      direct({ tick, action }, figure) {
        const { rest, fours } = figure.locomotion;
        if (tick <= CONTACT) passBy(figure, action.prop_id);
        if (fours) return { wish: { stance: {}, fours: bucking(CONTACT, tick) } };
        return { wish: { stance: stanceAt(rest, [...KEYS, [RETURN, rest]], tick) } };
      },
      review(task, figure, world) {
        const { id, locomotion } = figure;
        const body = task.tick === CONTACT ? propOf(task, world) : undefined;
        if (body && isInReach(task, body, locomotion, world)) {
          const { target } = task.action;
          const way = mirrorOf(locomotion.facing) * (kicksBehind(task, locomotion) ? -1 : 1);
          const punt = times(
            { x: PUNT.x * way, y: PUNT.y },
            clamp(Math.sqrt(LIGHT / joinedMassOf(body)), 0.2, 1),
          );
          body.tag.heldBy = undefined;
          sendOff(
            world.physics,
            body,
            target ? takeAim(figure, body, target, world) : punt,
            3 * way,
          );
          world.cue({ type: 'kick', id, at: locomotion.joints.right_foot });
        }
        return task.tick < ticksOf(KEYS) + RETURN ? 'running' : 'next';
      },
    },
  ],
};
