/** Turns touches of limbs and bodies into one `collided` for each meeting of two things. */
import { ticksIn } from './tuning.ts';
import type { World } from './world.ts';

/** The tick on which each two things last touched, by their ids. */
export type Meetings = Map<string, number>;

const APART = ticksIn(0.5);
/** px/s: the gentlest knock that is heard. */
const AUDIBLE = 140;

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
    meetings.set(key, tick);
  }
  const asleep = new Set<number>();
  for (const { isSleeping, isStatic, tag } of world.physics.bodies) {
    if (isSleeping || (isStatic && tag.kind === 'prop')) asleep.add(tag.id);
  }
  for (const [key, last] of meetings) {
    if (last === tick) continue;
    // Two that fell asleep against each other are no longer tested, but have not parted.
    if (last === tick - 1 && key.split(' ').every((id) => asleep.has(+id))) meetings.set(key, tick);
    else if (tick - last >= APART) meetings.delete(key);
  }
}
