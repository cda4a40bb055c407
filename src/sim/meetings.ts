/** Turns touches of limbs and bodies into one `collided` for each meeting of two things. */
import { isIdle } from './physics/bodies.ts';
import type { Body } from './physics/matter.ts';
import { ticksIn } from './tuning.ts';
import type { World } from './world.ts';

/** When each two things last touched, and with which of their bodies, by their ids. */
export type Meetings = Map<string, { tick: number; readonly a: Body; readonly b: Body }>;

const APART = ticksIn(0.5);
/** px/s: the gentlest knock that is heard. */
const AUDIBLE = 140;

const lies = (body: Body): boolean => body.tag.kind === 'prop' && isIdle(body);

export function noteMeetings(meetings: Meetings, tick: number, world: World): void {
  const heard = new Set<number>();
  for (const { a, b, at, speed, solid } of world.physics.touches) {
    const mover = a.isStatic ? b.tag.id : a.tag.id;
    if (solid && speed > AUDIBLE && !heard.has(mover)) {
      heard.add(mover);
      world.cue({ type: 'impact', id: mover, at, speed });
    }
    if (a.tag.kind === 'terrain' || b.tag.kind === 'terrain') continue;
    const [id, other_id] = [Math.min(a.tag.id, b.tag.id), Math.max(a.tag.id, b.tag.id)];
    const key = `${id} ${other_id}`;
    if (!meetings.has(key)) {
      world.emit({ type: 'collided', id, other_id });
      world.emit({ type: 'collided', id: other_id, other_id: id });
    }
    meetings.set(key, { tick, a, b });
  }
  for (const [key, meeting] of meetings) {
    // Two that fell asleep against each other are no longer tested, but have not parted.
    if (meeting.tick === tick - 1 && lies(meeting.a) && lies(meeting.b)) meeting.tick = tick;
    else if (tick - meeting.tick >= APART) meetings.delete(key);
  }
}
