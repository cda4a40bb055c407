import { samePoint } from '../../maths/point.ts';
import type { PropFrame } from '../frame.ts';
import { KINDS } from './kinds.ts';
import { placeOf } from './presence.ts';
import type { PropState } from './state.ts';

/** What is seen of a prop: `before` itself, if that is still true. */
export function frameOf(prop: PropState, before?: PropFrame): PropFrame {
  const { placed, bodies, hidden } = prop;
  const motion = hidden ? 0 : (KINDS[placed.kind].motion?.(prop) ?? 0) + 0;
  const heldBy = bodies[0]?.tag.heldBy;
  const { position, rotation } = placeOf(prop);
  const isSame =
    before?.rotation === rotation &&
    samePoint(before.position, position) &&
    before.motion === motion &&
    before.hidden === hidden &&
    before.heldBy === heldBy;
  if (isSame) return before;
  const frame = { id: placed.id, position, rotation, motion, hidden };
  return heldBy ? Object.assign(frame, { heldBy }) : frame;
}
