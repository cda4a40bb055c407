/** A thing that a poke cannot move rocks on the spot. It is only drawn so, and disturbs nothing. */
import { boxAround } from '../../maths/box.ts';
import { sin } from '../../maths/exact.ts';
import { rotate } from '../../maths/point.ts';
import { propCorners } from '../../scene/geometry/outlines.ts';
import { bodyOf } from '../../scene/props.ts';
import type { Prop } from '../../scene/types.ts';
import type { PropFrame } from '../frame.ts';

export const WOBBLE_TICKS = 42;
/** Radians and px, at most; and the rocks from side to side. */
const MOST = { angle: 0.2, sway: 30, rocks: 3 };

export function wobbled(frame: PropFrame, prop: Prop, age: number): PropFrame {
  const { position, rotation } = frame;
  const { left, top, right, bottom } = boxAround(propCorners({ ...prop, position, rotation }));
  const share = age / WOBBLE_TICKS;
  const widest = Math.min(MOST.angle, MOST.sway / Math.max(right - left, bottom - top));
  const angle = widest * (1 - share) * sin(2 * Math.PI * MOST.rocks * share);
  // Scenery sways on its foot, and a solid thing tips on to a corner.
  const x = bodyOf(prop) === 'scenery' ? position.x : angle > 0 ? right : left;
  return {
    ...frame,
    position: rotate(position, angle, { x, y: bottom }),
    rotation: rotation + angle,
  };
}
