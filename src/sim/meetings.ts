/** Turns touches of limbs and bodies into one `collided` for each meeting of two things. */
import type { Id } from '../scene/types.ts';
import { isAtRest, isIdle } from './physics/bodies.ts';
import type { Body } from './physics/body.ts';
import type { StickmanRig } from './rig/rig.ts';
import { ticksIn } from './tuning.ts';
import type { World } from './world.ts';

interface Meeting {
  /** When the two last touched, and with which of their bodies. */
  tick: number;
  a?: Body;
  b?: Body;
  /** Neither was limp when it began. */
  readonly beganUpright: boolean;
}

/** The figures, by id. */
type Figures = ReadonlyMap<Id, Pick<StickmanRig, 'state' | 'out' | 'isAtRest'>>;

/** By the lesser id, and then the greater. */
export type Meetings = Map<Id, Map<Id, Meeting>>;

const APART = ticksIn(0.5);
/** px/s: the gentlest knock that is heard. */
const AUDIBLE = 140;

const lies = (body?: Body): boolean => body !== undefined && isIdle(body);

function isDown(figures: Figures, id: Id): boolean {
  const figure = figures.get(id);
  return figure !== undefined && !figure.out && figure.state !== 'animated';
}

const isTumbling = (figures: Figures, id: Id): boolean =>
  isDown(figures, id) && !figures.get(id)?.isAtRest;

/** Begins a meeting, or keeps it going. */
export function meet(
  meetings: Meetings,
  one: Id,
  other: Id,
  tick: number,
  world: World,
  figures: Figures,
): Meeting {
  const id = Math.min(one, other);
  const other_id = Math.max(one, other);
  let others = meetings.get(id);
  if (!others) meetings.set(id, (others = new Map<Id, Meeting>()));
  let meeting = others.get(other_id);
  if (!meeting || tick - meeting.tick > APART) {
    const beganUpright = !isDown(figures, id) && !isDown(figures, other_id);
    others.set(other_id, (meeting = { tick, a: undefined, b: undefined, beganUpright }));
    world.emit({ type: 'collided', id, other_id });
    world.emit({ type: 'collided', id: other_id, other_id: id });
  }
  meeting.tick = tick;
  return meeting;
}

const isMoving = (body?: Body): boolean => body?.tag.kind === 'prop' && !isAtRest(body);

/**
 * Falling back on what tripped a figure, getting up against it, or lying there while it rolls off
 * and settles, is still the same meeting.
 */
function prolongFalls(meetings: Meetings, tick: number, figures: Figures): void {
  meetings.forEach((others, id) => {
    others.forEach((meeting, otherId) => {
      if (!meeting.beganUpright || !(isDown(figures, id) || isDown(figures, otherId))) return;
      const settles = meeting.tick === tick - 1 && (isMoving(meeting.a) || isMoving(meeting.b));
      if (settles || isTumbling(figures, id) || isTumbling(figures, otherId)) meeting.tick = tick;
    });
  });
}

export function noteMeetings(
  meetings: Meetings,
  tick: number,
  world: World,
  figures: Figures,
): void {
  prolongFalls(meetings, tick, figures);
  const heard = new Set<Id>();
  for (const { a, b, at, speed } of world.physics.blows) {
    const mover = a.isStatic || a.tag.kind === 'figure' ? b.tag.id : a.tag.id;
    if (speed <= AUDIBLE || heard.has(mover)) continue;
    heard.add(mover);
    world.cue({ type: 'impact', id: mover, at, speed });
  }
  for (const { a, b } of world.physics.touches) {
    if (a.tag.kind === 'terrain' || b.tag.kind === 'terrain') continue;
    const meeting = meet(meetings, a.tag.id, b.tag.id, tick, world, figures);
    meeting.a = a;
    meeting.b = b;
  }
  meetings.forEach((others, id) => {
    others.forEach((meeting, otherId) => {
      // Two that fell asleep against each other are no longer tested, but have not parted.
      if (meeting.tick === tick - 1 && lies(meeting.a) && lies(meeting.b)) meeting.tick = tick;
      else if (
        tick - meeting.tick >= APART &&
        !(meeting.beganUpright && (isDown(figures, id) || isDown(figures, otherId)))
      )
        others.delete(otherId);
    });
    if (others.size === 0) meetings.delete(id);
  });
}
