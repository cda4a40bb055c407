import { samePoint } from '../../maths/point.ts';
import type { PropFrame } from '../frame.ts';
import { holdsIn } from '../physics/body.ts';
import { placeOf, type PropState } from './state.ts';

/** Radians in a tick, and ticks. */
const BLADE_TURN = 0.35;
const PRESS = 14;

function motionOf(prop: PropState): number {
  const { kind, bodies, placed, age, pressedAt, travel } = prop;
  const [first, second] = bodies;
  // A flipped prop's clockwise is the world's anticlockwise.
  const hand = placed.flip ? -1 : 1;
  if (!kind.shows || !first) return (first && holdsIn(first)[0]?.flood) ?? 0;
  if (kind.shows === 'blades') return placed.stopped ? 0 : age * BLADE_TURN;
  if (kind.shows === 'field') return placed.stopped || age === 0 ? 0 : 1;
  if (kind.shows === 'belt' || kind.shows === 'cap') return travel;
  if (kind.shows === 'press' || kind.shows === 'recoil')
    return Math.max(0, 1 - (age - pressedAt) / PRESS);
  return hand * (kind.shows === 'wheels' && second ? second.angle - first.angle : first.angle) + 0;
}

/** What is seen of a prop: `before` itself, if that is still true. */
export function frameOf(prop: PropState, before?: PropFrame): PropFrame {
  const { placed, bodies, hidden } = prop;
  const motion = motionOf(prop);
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
