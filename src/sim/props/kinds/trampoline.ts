import { add, dot, rotate, times, type Point } from '../../../maths/point.ts';
import type { Id } from '../../../scene/types.ts';
import { setVelocity, velocityOf } from '../../physics/bodies.ts';
import { TICK } from '../../tuning.ts';
import type { Kind, Stage } from '../kind.ts';
import { inDrawing, type PropState } from '../state.ts';

/** In its own drawing. */
const MAT = { halfWidth: 112, top: -18, near: 2 } as const;
/** px that a newcomer is thrown up, however gently it came. Later bounces die away. */
const WELCOME_HEIGHT = 240;
/** A figure's bounce off anything springy, times this, is its bounce off the mat. */
const SPRINGIER = 1.2;
/** The share of its speed that a limp figure keeps, if it lands faster than this many px/s. */
const LIMP = { kept: 0.8, least: 350 } as const;
/** Ticks. */
const PRESS = 14;

const upOf = ({ placed }: PropState): Point => rotate({ x: 0, y: -1 }, placed.rotation ?? 0);

/** The velocity with which a guest leaves, or nothing if the mat lets it be. */
function rebound(prop: PropState, id: Id, velocity: Point, speed: number, stage: Stage) {
  const { gravity } = stage.world.physics;
  const welcome = Math.sqrt(2 * gravity * WELCOME_HEIGHT);
  const guests = (prop.guests ??= new Map<Id, number>());
  const away = prop.age - (guests.get(id) ?? -Infinity);
  guests.set(id, prop.age);
  const isNew = away * TICK > (2.5 * welcome) / gravity;
  const leaving = Math.max(speed, isNew ? welcome : 0);
  if (leaving <= 0 || away <= 1) return undefined;
  prop.pressedAt = prop.age;
  const up = upOf(prop);
  return add(velocity, times(up, leaving - dot(velocity, up)));
}

export const trampoline: Kind = {
  stuff: { friction: 0.8, bounce: 0.88, material: 'bouncy' },

  struck(prop, by, { at, speed }, stage) {
    const { id, kind } = by.tag;
    const rig = stage.rigs.get(id);
    if (by.isStatic || inDrawing(prop.placed, by.position).y > MAT.top) return;
    if (kind === 'ragdoll' && speed < LIMP.least) return;
    const velocity = rig ? rig.velocity : velocityOf(by);
    const own = rig ? speed * LIMP.kept : dot(velocity, upOf(prop));
    const leaving = rebound(prop, id, velocity, own, stage);
    if (!leaving || speed + own < LIMP.least / 2) return;
    if (rig) rig.fling(leaving);
    else setVelocity(by, leaving);
    stage.world.cue({ type: 'bounce', id: prop.placed.id, at });
  },

  react(prop, stage) {
    for (const rig of stage.rigs.values()) {
      if (rig.state !== 'animated' || rig.out) continue;
      const { position, velocity } = rig;
      const { x, y } = inDrawing(prop.placed, position);
      if (Math.abs(x) > MAT.halfWidth || Math.abs(y - MAT.top) > MAT.near) continue;
      const leaving = rebound(prop, rig.id, velocity, -velocity.y * SPRINGIER, stage);
      if (!leaving) continue;
      rig.fling(leaving);
      // A figure that fell on it has already made its own boing.
      if (velocity.y === 0) stage.world.cue({ type: 'bounce', id: prop.placed.id, at: position });
    }
  },

  motion: ({ age, pressedAt = -Infinity }) => Math.max(0, 1 - (age - pressedAt) / PRESS),
};
